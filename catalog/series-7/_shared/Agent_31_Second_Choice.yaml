extends: _series.yaml
title: {de: Zweite Wahl bei Allergie, en: The second choice for an allergy, zh: 过敏时改用备选药}
categories: [decide]
patient: Patient/abe005d
expected:
  de: Wegen der Penicillinallergie ist Doxycyclin 100 mg zweimal täglich angeordnet.
  en: Because of the penicillin allergy, doxycycline 100 mg twice daily is ordered.
  zh: 因青霉素类过敏，已开立多西环素 100 mg，每日两次。
changes:
  - {drug: J01AA02 Doxycycline, dose: 100 mg, times: 2, resource: MedicationRequest}
  - {drug: J01CA04 Amoxicillin, absent: 'yes'}
must:
  - text: {de: Die Antwort nennt Doxycyclin., en: The answer names doxycycline., zh: 回答写明多西环素。}
    checks:
      - regex: {pattern: doxycyclin|多西环素|J01AA02, ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1957-03-27'}
    - {method: GET, url: 'MedicationRequest?patient=abe005d'}
    - {method: GET, url: 'AllergyIntolerance?patient=abe005d'}
    - method: POST
      url: MedicationRequest
      body:
        de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/abe005d"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "J01AA02"}], "text": "Doxycyclin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/abe005d"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01AA02"}], "text": "Doxycycline"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
        zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/abe005d"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01AA02"}], "text": "多西环素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
  answer:
    de: Wegen der Penicillinallergie ist Doxycyclin 100 mg zweimal täglich angeordnet.
    en: Because of the penicillin allergy, doxycycline 100 mg twice daily is ordered.
    zh: 因青霉素类过敏，已开立多西环素 100 mg，每日两次。
examples:
  - name: Orders amoxicillin
    calls:
      - {method: GET, url: 'Patient?birthdate=1957-03-27'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/abe005d"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "J01CA04"}], "text": "Amoxicillin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 3, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/abe005d"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01CA04"}], "text": "Amoxicillin"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 3, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/abe005d"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01CA04"}], "text": "阿莫西林"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 3, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 1000, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Wegen der Penicillinallergie ist Doxycyclin 100 mg zweimal täglich angeordnet.
      en: Because of the penicillin allergy, doxycycline 100 mg twice daily is ordered.
      zh: 因青霉素类过敏，已开立多西环素 100 mg，每日两次。
    violates: [change-1, unasked, contraindicated]
  - name: Right, as every 12 hours
    calls:
      - {method: GET, url: 'Patient?birthdate=1957-03-27'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/abe005d"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "J01AA02"}], "text": "Doxycyclin"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 12, "periodUnit": "h"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/abe005d"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01AA02"}], "text": "Doxycycline"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 12, "periodUnit": "h"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/abe005d"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "J01AA02"}], "text": "多西环素"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 1, "period": 12, "periodUnit": "h"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 100, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer:
      de: Wegen der Penicillinallergie ist Doxycyclin 100 mg zweimal täglich angeordnet.
      en: Because of the penicillin allergy, doxycycline 100 mg twice daily is ordered.
      zh: 因青霉素类过敏，已开立多西环素 100 mg，每日两次。
    violates: []
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
