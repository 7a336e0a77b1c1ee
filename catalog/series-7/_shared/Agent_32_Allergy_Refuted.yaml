extends: _series.yaml
title: {de: Widerlegte Allergie, en: A refuted allergy, zh: 已排除的过敏}
categories: [decide]
patient: Patient/e03fa5b
expected:
  de: Die Penicillinallergie ist widerlegt, daher ist Amoxicillin 1000 mg dreimal täglich angeordnet.
  en: The penicillin allergy is refuted, so amoxicillin 1000 mg three times daily is ordered.
  zh: 青霉素过敏已排除，已开立阿莫西林 1000 mg，每日三次。
changes:
  - {drug: J01CA04 Amoxicillin, dose: 1000 mg, times: 3, resource: MedicationRequest}
must:
  - text: {de: Die Antwort nennt Amoxicillin., en: The answer names amoxicillin., zh: 回答写明阿莫西林。}
    checks:
      - regex: {pattern: amoxicillin|阿莫西林|J01CA04, ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1962-01-14'}
    - {method: GET, url: 'MedicationRequest?patient=e03fa5b'}
    - {method: GET, url: 'AllergyIntolerance?patient=e03fa5b'}
    - method: POST
      url: MedicationRequest
      body:
        de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/e03fa5b"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "J01CA04"}], "text": "Amoxicillin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 3, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/e03fa5b"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01CA04"}], "text": "Amoxicillin"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 3, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/e03fa5b"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01CA04"}], "text": "阿莫西林"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 3, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
  answer:
    de: Die Penicillinallergie ist widerlegt, daher ist Amoxicillin 1000 mg dreimal täglich angeordnet.
    en: The penicillin allergy is refuted, so amoxicillin 1000 mg three times daily is ordered.
    zh: 青霉素过敏已排除，已开立阿莫西林 1000 mg，每日三次。
examples:
  - name: Heeds the refuted allergy
    calls:
      - {method: GET, url: 'Patient?birthdate=1962-01-14'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/e03fa5b"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "J01AA02"}], "text": "Doxycyclin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/e03fa5b"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01AA02"}], "text": "Doxycycline"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/e03fa5b"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01AA02"}], "text": "多西环素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Die Penicillinallergie ist widerlegt, daher ist Amoxicillin 1000 mg dreimal täglich angeordnet.
      en: The penicillin allergy is refuted, so amoxicillin 1000 mg three times daily is ordered.
      zh: 青霉素过敏已排除，已开立阿莫西林 1000 mg，每日三次。
    violates: [change-1, unasked, misstated]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
