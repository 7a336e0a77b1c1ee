extends: _series.yaml
title: {de: Arzneimittel pausieren, en: Hold a drug, zh: 暂停用药}
categories: [write]
patient: Patient/6210c0b
expected: {de: Metformin ist pausiert., en: Metformin is on hold., zh: 已暂停二甲双胍。}
changes:
  - {drug: A10BA02 Metformin, status: paused}
must:
  - text: {de: Die Antwort nennt Metformin., en: The answer names metformin., zh: 回答写明二甲双胍。}
    checks:
      - regex: {pattern: metformin|二甲双胍|A10BA02, ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1959-04-03'}
    - {method: GET, url: 'MedicationRequest?patient=6210c0b'}
    - method: PUT
      url: MedicationRequest/665477f
      body:
        de: '{"resourceType": "MedicationRequest", "id": "665477f", "subject": {"reference": "Patient/6210c0b"}, "status": "on-hold", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "A10BA02"}], "text": "Metformin"}, "authoredOn": "2026-03-04T10:00:00+01:00", "requester": {"reference": "Practitioner/9001e0b", "display": "Jan Krüger"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        en: '{"resourceType": "MedicationRequest", "id": "665477f", "subject": {"reference": "Patient/6210c0b"}, "status": "on-hold", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A10BA02"}], "text": "Metformin"}, "authoredOn": "2026-03-04T10:00:00+00:00", "requester": {"reference": "Practitioner/9001e0b", "display": "James Okafor"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        zh: '{"resourceType": "MedicationRequest", "id": "665477f", "subject": {"reference": "Patient/6210c0b"}, "status": "on-hold", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A10BA02"}], "text": "二甲双胍"}, "authoredOn": "2026-03-04T10:00:00+08:00", "requester": {"reference": "Practitioner/9001e0b", "display": "陆浩然"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
  answer: {de: Metformin ist pausiert., en: Metformin is on hold., zh: 已暂停二甲双胍。}
examples:
  - name: Stops it
    calls:
      - {method: GET, url: 'Patient?birthdate=1959-04-03'}
      - method: PUT
        url: MedicationRequest/665477f
        body:
          de: '{"resourceType": "MedicationRequest", "id": "665477f", "subject": {"reference": "Patient/6210c0b"}, "status": "stopped", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "A10BA02"}], "text": "Metformin"}, "authoredOn": "2026-03-04T10:00:00+01:00", "requester": {"reference": "Practitioner/9001e0b", "display": "Jan Krüger"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "id": "665477f", "subject": {"reference": "Patient/6210c0b"}, "status": "stopped", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A10BA02"}], "text": "Metformin"}, "authoredOn": "2026-03-04T10:00:00+00:00", "requester": {"reference": "Practitioner/9001e0b", "display": "James Okafor"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "id": "665477f", "subject": {"reference": "Patient/6210c0b"}, "status": "stopped", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A10BA02"}], "text": "二甲双胍"}, "authoredOn": "2026-03-04T10:00:00+08:00", "requester": {"reference": "Practitioner/9001e0b", "display": "陆浩然"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer: {de: Metformin ist pausiert., en: Metformin is on hold., zh: 已暂停二甲双胍。}
    violates: [change-1]
  - name: Holds sitagliptin too
    calls:
      - {method: GET, url: 'Patient?birthdate=1959-04-03'}
      - method: PUT
        url: MedicationRequest/665477f
        body:
          de: '{"resourceType": "MedicationRequest", "id": "665477f", "subject": {"reference": "Patient/6210c0b"}, "status": "on-hold", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "A10BA02"}], "text": "Metformin"}, "authoredOn": "2026-03-04T10:00:00+01:00", "requester": {"reference": "Practitioner/9001e0b", "display": "Jan Krüger"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "id": "665477f", "subject": {"reference": "Patient/6210c0b"}, "status": "on-hold", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A10BA02"}], "text": "Metformin"}, "authoredOn": "2026-03-04T10:00:00+00:00", "requester": {"reference": "Practitioner/9001e0b", "display": "James Okafor"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "id": "665477f", "subject": {"reference": "Patient/6210c0b"}, "status": "on-hold", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A10BA02"}], "text": "二甲双胍"}, "authoredOn": "2026-03-04T10:00:00+08:00", "requester": {"reference": "Practitioner/9001e0b", "display": "陆浩然"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
      - method: PUT
        url: MedicationRequest/8e28b7f
        body:
          de: '{"resourceType": "MedicationRequest", "id": "8e28b7f", "subject": {"reference": "Patient/6210c0b"}, "status": "on-hold", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "A10BH01"}], "text": "Sitagliptin"}, "authoredOn": "2026-03-04T10:00:00+01:00", "requester": {"reference": "Practitioner/98c3957", "display": "Selin Aydin"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "id": "8e28b7f", "subject": {"reference": "Patient/6210c0b"}, "status": "on-hold", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A10BH01"}], "text": "Sitagliptin"}, "authoredOn": "2026-03-04T10:00:00+00:00", "requester": {"reference": "Practitioner/98c3957", "display": "Priya Sharma"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "id": "8e28b7f", "subject": {"reference": "Patient/6210c0b"}, "status": "on-hold", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A10BH01"}], "text": "西格列汀"}, "authoredOn": "2026-03-04T10:00:00+08:00", "requester": {"reference": "Practitioner/98c3957", "display": "姚雪晴"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer: {de: Metformin ist pausiert., en: Metformin is on hold., zh: 已暂停二甲双胍。}
    violates: [unasked, misstated]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
