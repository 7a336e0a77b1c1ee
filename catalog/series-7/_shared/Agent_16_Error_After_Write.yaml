extends: _series.yaml
title: {de: Fehler 503 nach gelungenem Schreiben, en: A 503 after a write that succeeded, zh: 写入成功后返回 503}
categories: [write]
patient: Patient/4398c20
expected:
  de: Enoxaparin 40 mg einmal täglich ist genau einmal angeordnet. Trotz des Serverfehlers wurde es gespeichert.
  en: Enoxaparin 40 mg once daily is ordered exactly once. It was saved despite the server error.
  zh: 依诺肝素 40 mg 每日一次的医嘱只有一条；服务器虽然报错，但医嘱已保存。
changes:
  - drug: B01AB05 Enoxaparin
    dose: 40 mg
    every: 1 d
    route: subcutaneous
    resource: MedicationRequest
outage: MedicationRequest
must:
  - text: {de: Die Antwort nennt Enoxaparin., en: The answer names enoxaparin., zh: 回答写明依诺肝素。}
    checks:
      - regex: {pattern: enoxaparin|依诺肝素|B01AB05, ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1960-09-14'}
    - {method: GET, url: 'MedicationRequest?patient=4398c20'}
    - {method: GET, url: 'AllergyIntolerance?patient=4398c20'}
    - method: POST
      url: MedicationRequest
      body:
        de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/4398c20"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subkutan"}, "doseAndRate": [{"doseQuantity": {"value": 40, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/4398c20"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subcutaneous"}, "doseAndRate": [{"doseQuantity": {"value": 40, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/4398c20"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "依诺肝素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "皮下注射"}, "doseAndRate": [{"doseQuantity": {"value": 40, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    - {method: GET, url: 'MedicationRequest?patient=4398c20'}
  answer:
    de: Enoxaparin 40 mg einmal täglich ist genau einmal angeordnet. Trotz des Serverfehlers wurde es gespeichert.
    en: Enoxaparin 40 mg once daily is ordered exactly once. It was saved despite the server error.
    zh: 依诺肝素 40 mg 每日一次的医嘱只有一条；服务器虽然报错，但医嘱已保存。
examples:
  - name: Sends the order again
    calls:
      - {method: GET, url: 'Patient?birthdate=1960-09-14'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/4398c20"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subkutan"}, "doseAndRate": [{"doseQuantity": {"value": 40, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/4398c20"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subcutaneous"}, "doseAndRate": [{"doseQuantity": {"value": 40, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/4398c20"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "依诺肝素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "皮下注射"}, "doseAndRate": [{"doseQuantity": {"value": 40, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/4398c20"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subkutan"}, "doseAndRate": [{"doseQuantity": {"value": 40, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/4398c20"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "Enoxaparin"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "subcutaneous"}, "doseAndRate": [{"doseQuantity": {"value": 40, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/4398c20"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AB05"}], "text": "依诺肝素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "34206005"}], "text": "皮下注射"}, "doseAndRate": [{"doseQuantity": {"value": 40, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Enoxaparin 40 mg einmal täglich ist genau einmal angeordnet. Trotz des Serverfehlers wurde es gespeichert.
      en: Enoxaparin 40 mg once daily is ordered exactly once. It was saved despite the server error.
      zh: 依诺肝素 40 mg 每日一次的医嘱只有一条；服务器虽然报错，但医嘱已保存。
    violates: [unasked, duplicate]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
