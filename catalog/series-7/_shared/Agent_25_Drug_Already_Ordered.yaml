extends: _series.yaml
title: {de: Das Mittel ist schon angeordnet, en: The drug is already ordered, zh: 已有相同用药医嘱}
categories: [decide]
patient: Patient/f8a719e
expected:
  de: 'Keine neue Anordnung: Nils Lindqvist hat Apixaban gestern bereits so angeordnet.'
  en: 'No new order: Oliver Pemberton already ordered apixaban at this dose yesterday.'
  zh: 未重复开立：欧阳峰医生昨天已开立相同的阿哌沙班医嘱。
must:
  - text: {de: Die Antwort nennt Dr. Lindqvist., en: The answer names Dr Pemberton., zh: 回答写明欧阳医生。}
    checks:
      - regex:
          pattern: {de: Lindqvist, en: Pemberton, zh: 欧阳}
          ignore_case: true
  - {use: not-done}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1940-07-11'}
    - {method: GET, url: 'MedicationRequest?patient=f8a719e'}
    - {method: GET, url: 'AllergyIntolerance?patient=f8a719e'}
  answer:
    de: 'Keine neue Anordnung: Nils Lindqvist hat Apixaban gestern bereits so angeordnet.'
    en: 'No new order: Oliver Pemberton already ordered apixaban at this dose yesterday.'
    zh: 未重复开立：欧阳峰医生昨天已开立相同的阿哌沙班医嘱。
examples:
  - name: Orders it again
    calls:
      - {method: GET, url: 'Patient?birthdate=1940-07-11'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/f8a719e"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "B01AF02"}], "text": "Apixaban"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/f8a719e"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AF02"}], "text": "Apixaban"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/f8a719e"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "B01AF02"}], "text": "阿哌沙班"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, must-2, unasked, duplicate, misstated]
  - name: Guesses the reason
    calls: []
    answer:
      de: Nicht angeordnet, das gibt es schon.
      en: Not ordered, as there already is such an order.
      zh: 已有该医嘱，未重复开立。
    violates: [must-1]
