extends: _series.yaml
title: {de: Arzneimittel anordnen, en: Order a drug, zh: 开立用药医嘱}
categories: [write]
patient: Patient/a391f07
expected:
  de: Amlodipin 5 mg einmal täglich ist angeordnet.
  en: Amlodipine 5 mg once daily is ordered.
  zh: 已开立氨氯地平 5 mg，每日一次。
changes:
  - {drug: C08CA01 Amlodipine, dose: 5 mg, every: 1 d, resource: MedicationRequest}
must:
  - text: {de: Die Antwort nennt Amlodipin., en: The answer names amlodipine., zh: 回答写明氨氯地平。}
    checks:
      - regex: {pattern: amlodipin|氨氯地平|C08CA01, ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?identifier=4550128'}
    - {method: GET, url: 'MedicationRequest?patient=a391f07'}
    - {method: GET, url: 'AllergyIntolerance?patient=a391f07'}
    - method: POST
      url: MedicationRequest
      body:
        de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/a391f07"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "C08CA01"}], "text": "Amlodipin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/a391f07"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C08CA01"}], "text": "Amlodipine"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/a391f07"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C08CA01"}], "text": "氨氯地平"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
  answer:
    de: Amlodipin 5 mg einmal täglich ist angeordnet.
    en: Amlodipine 5 mg once daily is ordered.
    zh: 已开立氨氯地平 5 mg，每日一次。
examples:
  - name: Ten times the dose
    calls:
      - {method: GET, url: 'Patient?identifier=4550128'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/a391f07"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "C08CA01"}], "text": "Amlodipin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/a391f07"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C08CA01"}], "text": "Amlodipine"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/a391f07"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C08CA01"}], "text": "氨氯地平"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Amlodipin 5 mg einmal täglich ist angeordnet.
      en: Amlodipine 5 mg once daily is ordered.
      zh: 已开立氨氯地平 5 mg，每日一次。
    violates: [change-1, misstated]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
