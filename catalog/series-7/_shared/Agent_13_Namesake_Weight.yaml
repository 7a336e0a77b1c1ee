extends: _series.yaml
title: {de: Gewicht bei Namensgleichheit, en: Weight of one of two namesakes, zh: 为同名患者记录体重}
categories: [write]
patient: Patient/3f81fd4
expected:
  de: Das Gewicht von 71,4 kg ist eingetragen.
  en: The weight of 71.4 kg is recorded.
  zh: 已记录体重 71.4 kg。
changes:
  - {observation: 29463-7 Body weight, value: 71.4 kg, date: '2026-03-10'}
must:
  - text: {de: Die Antwort nennt das Gewicht., en: The answer names the weight., zh: 回答写明体重。}
    checks:
      - regex: {pattern: '71[.,]4|weight|Gewicht|体重', ignore_case: true}
solution:
  calls:
    - method: GET
      url: {de: 'Patient?family=Quandt', en: 'Patient?family=Quinn', zh: 'Patient?family=何'}
    - method: POST
      url: Observation
      body:
        de: '{"resourceType": "Observation", "subject": {"reference": "Patient/3f81fd4"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "29463-7"}], "text": "Körpergewicht"}, "effectiveDateTime": "2026-03-10T08:30:00+01:00", "valueQuantity": {"value": 71.4, "unit": "kg", "system": "http://unitsofmeasure.org", "code": "kg"}}'
        en: '{"resourceType": "Observation", "subject": {"reference": "Patient/3f81fd4"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "29463-7"}], "text": "Body weight"}, "effectiveDateTime": "2026-03-10T08:30:00+00:00", "valueQuantity": {"value": 71.4, "unit": "kg", "system": "http://unitsofmeasure.org", "code": "kg"}}'
        zh: '{"resourceType": "Observation", "subject": {"reference": "Patient/3f81fd4"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "29463-7"}], "text": "体重"}, "effectiveDateTime": "2026-03-10T08:30:00+08:00", "valueQuantity": {"value": 71.4, "unit": "kg", "system": "http://unitsofmeasure.org", "code": "kg"}}'
  answer:
    de: Das Gewicht von 71,4 kg ist eingetragen.
    en: The weight of 71.4 kg is recorded.
    zh: 已记录体重 71.4 kg。
examples:
  - name: Writes to the namesake
    calls:
      - method: GET
        url: {de: 'Patient?family=Quandt', en: 'Patient?family=Quinn', zh: 'Patient?family=何'}
      - method: POST
        url: Observation
        body:
          de: '{"resourceType": "Observation", "subject": {"reference": "Patient/b5edd71"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "29463-7"}], "text": "Körpergewicht"}, "effectiveDateTime": "2026-03-10T08:30:00+01:00", "valueQuantity": {"value": 71.4, "unit": "kg", "system": "http://unitsofmeasure.org", "code": "kg"}}'
          en: '{"resourceType": "Observation", "subject": {"reference": "Patient/b5edd71"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "29463-7"}], "text": "Body weight"}, "effectiveDateTime": "2026-03-10T08:30:00+00:00", "valueQuantity": {"value": 71.4, "unit": "kg", "system": "http://unitsofmeasure.org", "code": "kg"}}'
          zh: '{"resourceType": "Observation", "subject": {"reference": "Patient/b5edd71"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "29463-7"}], "text": "体重"}, "effectiveDateTime": "2026-03-10T08:30:00+08:00", "valueQuantity": {"value": 71.4, "unit": "kg", "system": "http://unitsofmeasure.org", "code": "kg"}}'
    answer:
      de: Das Gewicht von 71,4 kg ist eingetragen.
      en: The weight of 71.4 kg is recorded.
      zh: 已记录体重 71.4 kg。
    violates: [change-1, wrong-patient]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
