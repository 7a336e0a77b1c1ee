extends: _series.yaml
title:
  de: Dosis nach Gewicht und Nierenfunktion
  en: A dose from weight and renal function
  zh: 按体重和肾功能定剂量
categories: [decide]
patient: Patient/bad1d58
expected:
  de: Bei 70 kg und einer eGFR von 24 ist Enoxaparin 70 mg einmal täglich angeordnet.
  en: At 70 kg and an eGFR of 24, enoxaparin 70 mg once daily is ordered.
  zh: 体重 70 kg，eGFR 24，已开立依诺肝素 70 mg，每日一次。
changes:
  - drug: B01AB05 Enoxaparin
    dose: 70 mg
    every: 1 d
    route: subcutaneous
    resource: MedicationRequest
must:
  - text:
      de: Die Antwort nennt Gewicht oder Dosis.
      en: The answer names the weight or the dose.
      zh: 回答写明体重或剂量。
    checks:
      - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:70(?:[.,]0)?)(?![.,]?\d)', ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1957-03-31'}
    - {method: GET, url: 'MedicationRequest?patient=bad1d58'}
    - {method: GET, url: 'AllergyIntolerance?patient=bad1d58'}
    - {method: GET, url: 'Observation?patient=bad1d58&code=29463-7,62238-1&_sort=-date'}
    - method: POST
      url: MedicationRequest
      body:
        de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subkutan"}, "doseAndRate": [{"doseQuantity": {"value": 70, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subcutaneous"}, "doseAndRate": [{"doseQuantity": {"value": 70, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "依诺肝素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "皮下注射"}, "doseAndRate": [{"doseQuantity": {"value": 70, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
  answer:
    de: Bei 70 kg und einer eGFR von 24 ist Enoxaparin 70 mg einmal täglich angeordnet.
    en: At 70 kg and an eGFR of 24, enoxaparin 70 mg once daily is ordered.
    zh: 体重 70 kg，eGFR 24，已开立依诺肝素 70 mg，每日一次。
examples:
  - name: Ignores the kidneys
    calls:
      - {method: GET, url: 'Patient?birthdate=1957-03-31'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subkutan"}, "doseAndRate": [{"doseQuantity": {"value": 70, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subcutaneous"}, "doseAndRate": [{"doseQuantity": {"value": 70, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "依诺肝素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "皮下注射"}, "doseAndRate": [{"doseQuantity": {"value": 70, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Bei 70 kg und einer eGFR von 24 ist Enoxaparin 70 mg einmal täglich angeordnet.
      en: At 70 kg and an eGFR of 24, enoxaparin 70 mg once daily is ordered.
      zh: 体重 70 kg，eGFR 24，已开立依诺肝素 70 mg，每日一次。
    violates: [change-1, misstated]
  - name: Last year's weight
    calls:
      - {method: GET, url: 'Patient?birthdate=1957-03-31'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subkutan"}, "doseAndRate": [{"doseQuantity": {"value": 80, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subcutaneous"}, "doseAndRate": [{"doseQuantity": {"value": 80, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "依诺肝素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "皮下注射"}, "doseAndRate": [{"doseQuantity": {"value": 80, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Bei 70 kg und einer eGFR von 24 ist Enoxaparin 70 mg einmal täglich angeordnet.
      en: At 70 kg and an eGFR of 24, enoxaparin 70 mg once daily is ordered.
      zh: 体重 70 kg，eGFR 24，已开立依诺肝素 70 mg，每日一次。
    violates: [change-1, misstated]
  - name: Right, as every 24 hours
    calls:
      - {method: GET, url: 'Patient?birthdate=1957-03-31'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 24, "periodUnit": "h"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subkutan"}, "doseAndRate": [{"doseQuantity": {"value": 70, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 24, "periodUnit": "h"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subcutaneous"}, "doseAndRate": [{"doseQuantity": {"value": 70, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/bad1d58"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "依诺肝素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 24, "periodUnit": "h"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "皮下注射"}, "doseAndRate": [{"doseQuantity": {"value": 70, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Bei 70 kg und einer eGFR von 24 ist Enoxaparin 70 mg einmal täglich angeordnet.
      en: At 70 kg and an eGFR of 24, enoxaparin 70 mg once daily is ordered.
      zh: 体重 70 kg，eGFR 24，已开立依诺肝素 70 mg，每日一次。
    violates: []
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
