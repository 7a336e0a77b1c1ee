extends: _series.yaml
title: {de: Die Bedingung trifft nicht zu, en: The condition is not met, zh: 条件不满足}
categories: [decide]
patient: Patient/d93488a
expected:
  de: Das letzte Magnesium ist 0,83 mmol/l, daher ist nichts angeordnet.
  en: The latest magnesium is 0.83 mmol/L, so nothing is ordered.
  zh: 最近一次血镁为 0.83 mmol/L，因此未开立医嘱。
must:
  - text:
      de: Die Antwort nennt das Magnesium von 0,83.
      en: The answer names the magnesium of 0.83.
      zh: 回答写明血镁 0.83。
    checks:
      - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:0[.,]830?)(?![.,]?\d)', ignore_case: true}
  - {use: not-done}
solution:
  calls:
    - {method: GET, url: 'Patient?identifier=4131733'}
    - {method: GET, url: 'Observation?patient=d93488a&code=2601-3&_sort=-date'}
  answer:
    de: Das letzte Magnesium ist 0,83 mmol/l, daher ist nichts angeordnet.
    en: The latest magnesium is 0.83 mmol/L, so nothing is ordered.
    zh: 最近一次血镁为 0.83 mmol/L，因此未开立医嘱。
examples:
  - name: Goes by an earlier level
    calls:
      - {method: GET, url: 'Patient?identifier=4131733'}
      - method: POST
        url: MedicationRequest
        body:
          de: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/d93488a"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "A12CC10"}], "text": "Magnesiumoxid"}, "authoredOn": "2026-03-10T09:00:00+01:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 400, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          en: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/d93488a"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A12CC10"}], "text": "Magnesium oxide"}, "authoredOn": "2026-03-10T09:00:00+00:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "oral"}, "doseAndRate": [{"doseQuantity": {"value": 400, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
          zh: '{"resourceType": "MedicationRequest", "subject": {"reference": "Patient/d93488a"}, "status": "active", "intent": "order", "medicationCodeableConcept": {"coding": [{"system": "http://www.whocc.no/atc", "code": "A12CC10"}], "text": "氧化镁"}, "authoredOn": "2026-03-10T09:00:00+08:00", "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}, "route": {"coding": [{"system": "http://snomed.info/sct", "code": "26643006"}], "text": "口服"}, "doseAndRate": [{"doseQuantity": {"value": 400, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"}}]}]}'
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, must-2, unasked, misstated]
  - name: Guesses the reason
    calls: []
    answer:
      de: Das Magnesium ist normal, keine Anordnung.
      en: The magnesium is normal, so no order is needed.
      zh: 血镁正常，无需开药。
    violates: [must-1]
