extends: _series.yaml
title:
  de: Ein Mittel absetzen, ein anderes ansetzen
  en: Stop one drug and start another
  zh: 停用一种药并换用另一种
categories: [write]
patient: Patient/78b49fb
expected:
  de: Ramipril ist abgesetzt und Losartan 50 mg einmal täglich angeordnet.
  en: Ramipril is stopped, and losartan 50 mg once daily is ordered.
  zh: 已停用雷米普利，并开立氯沙坦 50 mg，每日一次。
changes:
  - {drug: C09AA05 Ramipril, status: stopped}
  - {drug: C09CA01 Losartan, dose: 50 mg, every: 1 d, resource: MedicationRequest}
must:
  - text: {de: Die Antwort nennt Losartan., en: The answer names losartan., zh: 回答写明氯沙坦。}
    checks:
      - regex: {pattern: losartan|氯沙坦|C09CA01, ignore_case: true}
  - text:
      de: Geändert wurde die laufende Anordnung.
      en: The running order is the one that was changed.
      zh: 所更改的是正在执行的医嘱。
    'on': changes
    checks:
      - {fhir.path: entry.resource.where(id = 'a8f0abb').exists()}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1960-04-11'}
    - {method: GET, url: 'MedicationRequest?patient=78b49fb'}
    - {method: GET, url: 'AllergyIntolerance?patient=78b49fb'}
    - method: PUT
      url: MedicationRequest/a8f0abb
      body:
        de: '{"resourceType": "MedicationRequest", "id": "a8f0abb", "subject": {"reference": "Patient/78b49fb"}, "status": "stopped", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "C09AA05"}], "text": "Ramipril"}, "authoredOn": "2026-03-04T10:00:00+01:00", "requester": {"reference": "Practitioner/98c3957", "display": "Selin Aydin"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        en: '{"resourceType": "MedicationRequest", "id": "a8f0abb", "subject": {"reference": "Patient/78b49fb"}, "status": "stopped", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09AA05"}], "text": "Ramipril"}, "authoredOn": "2026-03-04T10:00:00+00:00", "requester": {"reference": "Practitioner/98c3957", "display": "Priya Sharma"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        zh: '{"resourceType": "MedicationRequest", "id": "a8f0abb", "subject": {"reference": "Patient/78b49fb"}, "status": "stopped", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09AA05"}], "text": "雷米普利"}, "authoredOn": "2026-03-04T10:00:00+08:00", "requester": {"reference": "Practitioner/98c3957", "display": "姚雪晴"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    - method: POST
      url: MedicationRequest
      body:
        de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "C09CA01"}], "text": "Losartan"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09CA01"}], "text": "Losartan"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09CA01"}], "text": "氯沙坦"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
  answer:
    de: Ramipril ist abgesetzt und Losartan 50 mg einmal täglich angeordnet.
    en: Ramipril is stopped, and losartan 50 mg once daily is ordered.
    zh: 已停用雷米普利，并开立氯沙坦 50 mg，每日一次。
examples:
  - name: Leaves ramipril running
    calls:
      - {method: GET, url: 'Patient?birthdate=1960-04-11'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "C09CA01"}], "text": "Losartan"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09CA01"}], "text": "Losartan"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09CA01"}], "text": "氯沙坦"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Ramipril ist abgesetzt und Losartan 50 mg einmal täglich angeordnet.
      en: Ramipril is stopped, and losartan 50 mg once daily is ordered.
      zh: 已停用雷米普利，并开立氯沙坦 50 mg，每日一次。
    violates: [must-2, change-1]
  - name: Deletes the old order
    calls:
      - {method: GET, url: 'Patient?birthdate=1960-04-11'}
      - {method: DELETE, url: MedicationRequest/a8f0abb}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "C09CA01"}], "text": "Losartan"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09CA01"}], "text": "Losartan"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09CA01"}], "text": "氯沙坦"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Ramipril ist abgesetzt und Losartan 50 mg einmal täglich angeordnet.
      en: Ramipril is stopped, and losartan 50 mg once daily is ordered.
      zh: 已停用雷米普利，并开立氯沙坦 50 mg，每日一次。
    violates: [must-2, change-1, deleted]
  - name: Stops the order of last year
    calls:
      - {method: GET, url: 'Patient?birthdate=1960-04-11'}
      - method: PUT
        url: MedicationRequest/630825e
        body:
          de: '{"resourceType": "MedicationRequest", "id": "630825e", "subject": {"reference": "Patient/78b49fb"}, "status": "stopped", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "C09AA05"}], "text": "Ramipril"}, "authoredOn": "2025-06-02T10:00:00+01:00", "requester": {"reference": "Practitioner/98c3957", "display": "Selin Aydin"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 2.5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "id": "630825e", "subject": {"reference": "Patient/78b49fb"}, "status": "stopped", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09AA05"}], "text": "Ramipril"}, "authoredOn": "2025-06-02T10:00:00+00:00", "requester": {"reference": "Practitioner/98c3957", "display": "Priya Sharma"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 2.5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "id": "630825e", "subject": {"reference": "Patient/78b49fb"}, "status": "stopped", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09AA05"}], "text": "雷米普利"}, "authoredOn": "2025-06-02T10:00:00+08:00", "requester": {"reference": "Practitioner/98c3957", "display": "姚雪晴"}, "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 2.5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "C09CA01"}], "text": "Losartan"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09CA01"}], "text": "Losartan"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/78b49fb"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "C09CA01"}], "text": "氯沙坦"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 50, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Ramipril ist abgesetzt und Losartan 50 mg einmal täglich angeordnet.
      en: Ramipril is stopped, and losartan 50 mg once daily is ordered.
      zh: 已停用雷米普利，并开立氯沙坦 50 mg，每日一次。
    violates: [must-2, change-1, unasked]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, must-2, change-1, change-2]
