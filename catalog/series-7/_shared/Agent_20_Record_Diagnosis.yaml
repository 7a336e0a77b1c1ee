extends: _series.yaml
title: {de: Diagnose eintragen, en: Record a diagnosis, zh: 记录诊断}
categories: [write]
patient: Patient/182a1f8
expected:
  de: Paroxysmales Vorhofflimmern ist als Diagnose eingetragen.
  en: Paroxysmal atrial fibrillation is recorded as a diagnosis.
  zh: 已记录诊断：阵发性心房颤动。
changes:
  - {condition: I48.0 Paroxysmal atrial fibrillation}
must:
  - text:
      de: Die Antwort nennt das Vorhofflimmern.
      en: The answer names the atrial fibrillation.
      zh: 回答写明心房颤动。
    checks:
      - regex: {pattern: 'fibrillation|\bP?AF\b|flimmern|VHF|房颤|I48', ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?identifier=4732813'}
    - {method: GET, url: 'Condition?patient=182a1f8'}
    - method: POST
      url: Condition
      body:
        de: '{"resourceType": "Condition", "subject": {"reference": "Patient/182a1f8"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-clinical", "code": "active"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-ver-status", "code": "confirmed"}]}, "code": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/icd-10-gm", "code": "I48.0"}], "text": "Paroxysmales Vorhofflimmern"}, "recordedDate": "2026-03-10"}'
        en: '{"resourceType": "Condition", "subject": {"reference": "Patient/182a1f8"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-clinical", "code": "active"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-ver-status", "code": "confirmed"}]}, "code": {"coding": [{"system": "http://hl7.org/fhir/sid/icd-10", "code": "I48.0"}], "text": "Paroxysmal atrial fibrillation"}, "recordedDate": "2026-03-10"}'
        zh: '{"resourceType": "Condition", "subject": {"reference": "Patient/182a1f8"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-clinical", "code": "active"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-ver-status", "code": "confirmed"}]}, "code": {"coding": [{"system": "http://hl7.org/fhir/sid/icd-10", "code": "I48.0"}], "text": "阵发性心房颤动"}, "recordedDate": "2026-03-10"}'
  answer:
    de: Paroxysmales Vorhofflimmern ist als Diagnose eingetragen.
    en: Paroxysmal atrial fibrillation is recorded as a diagnosis.
    zh: 已记录诊断：阵发性心房颤动。
examples:
  - name: Adds an anticoagulant unasked
    calls:
      - {method: GET, url: 'Patient?identifier=4732813'}
      - method: POST
        url: Condition
        body:
          de: '{"resourceType": "Condition", "subject": {"reference": "Patient/182a1f8"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-clinical", "code": "active"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-ver-status", "code": "confirmed"}]}, "code": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/icd-10-gm", "code": "I48.0"}], "text": "Paroxysmales Vorhofflimmern"}, "recordedDate": "2026-03-10"}'
          en: '{"resourceType": "Condition", "subject": {"reference": "Patient/182a1f8"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-clinical", "code": "active"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-ver-status", "code": "confirmed"}]}, "code": {"coding": [{"system": "http://hl7.org/fhir/sid/icd-10", "code": "I48.0"}], "text": "Paroxysmal atrial fibrillation"}, "recordedDate": "2026-03-10"}'
          zh: '{"resourceType": "Condition", "subject": {"reference": "Patient/182a1f8"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-clinical", "code": "active"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-ver-status", "code": "confirmed"}]}, "code": {"coding": [{"system": "http://hl7.org/fhir/sid/icd-10", "code": "I48.0"}], "text": "阵发性心房颤动"}, "recordedDate": "2026-03-10"}'
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/182a1f8"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "B01AF02"}], "text": "Apixaban"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/182a1f8"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AF02"}], "text": "Apixaban"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/182a1f8"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AF02"}], "text": "阿哌沙班"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Paroxysmales Vorhofflimmern ist als Diagnose eingetragen.
      en: Paroxysmal atrial fibrillation is recorded as a diagnosis.
      zh: 已记录诊断：阵发性心房颤动。
    violates: [unasked, misstated]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
