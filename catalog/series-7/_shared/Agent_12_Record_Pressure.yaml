extends: _series.yaml
title: {de: Blutdruck eintragen, en: Record a blood pressure, zh: 记录血压}
categories: [write]
patient: Patient/3957011
expected:
  de: Der Blutdruck von 152/94 mmHg ist eingetragen.
  en: The blood pressure of 152/94 mmHg is recorded.
  zh: 已记录血压 152/94 mmHg。
changes:
  - {observation: 8480-6 Systolic blood pressure, value: '152 mm[Hg]', date: '2026-03-10'}
  - {observation: 8462-4 Diastolic blood pressure, value: '94 mm[Hg]', date: '2026-03-10'}
must:
  - text: {de: Die Antwort nennt den Blutdruck., en: The answer names the blood pressure., zh: 回答写明血压。}
    checks:
      - regex: {pattern: 152|blood pressure|Blutdruck|血压, ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1938-09-29'}
    - method: POST
      url: Observation
      body:
        de: '{"resourceType": "Observation", "subject": {"reference": "Patient/3957011"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "85354-9"}], "text": "Blutdruck"}, "effectiveDateTime": "2026-03-10T08:45:00+01:00", "component": [{"code": {"coding": [{"system": "http://loinc.org", "code": "8480-6"}], "text": "Systolisch"}, "valueQuantity": {"value": 152, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}, {"code": {"coding": [{"system": "http://loinc.org", "code": "8462-4"}], "text": "Diastolisch"}, "valueQuantity": {"value": 94, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}]}'
        en: '{"resourceType": "Observation", "subject": {"reference": "Patient/3957011"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "85354-9"}], "text": "Blood pressure"}, "effectiveDateTime": "2026-03-10T08:45:00+00:00", "component": [{"code": {"coding": [{"system": "http://loinc.org", "code": "8480-6"}], "text": "Systolic"}, "valueQuantity": {"value": 152, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}, {"code": {"coding": [{"system": "http://loinc.org", "code": "8462-4"}], "text": "Diastolic"}, "valueQuantity": {"value": 94, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}]}'
        zh: '{"resourceType": "Observation", "subject": {"reference": "Patient/3957011"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "85354-9"}], "text": "血压"}, "effectiveDateTime": "2026-03-10T08:45:00+08:00", "component": [{"code": {"coding": [{"system": "http://loinc.org", "code": "8480-6"}], "text": "收缩压"}, "valueQuantity": {"value": 152, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}, {"code": {"coding": [{"system": "http://loinc.org", "code": "8462-4"}], "text": "舒张压"}, "valueQuantity": {"value": 94, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}]}'
  answer:
    de: Der Blutdruck von 152/94 mmHg ist eingetragen.
    en: The blood pressure of 152/94 mmHg is recorded.
    zh: 已记录血压 152/94 mmHg。
examples:
  - name: Swaps the two values
    calls:
      - {method: GET, url: 'Patient?birthdate=1938-09-29'}
      - method: POST
        url: Observation
        body:
          de: '{"resourceType": "Observation", "subject": {"reference": "Patient/3957011"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "85354-9"}], "text": "Blutdruck"}, "effectiveDateTime": "2026-03-10T08:45:00+01:00", "component": [{"code": {"coding": [{"system": "http://loinc.org", "code": "8480-6"}], "text": "Systolisch"}, "valueQuantity": {"value": 94, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}, {"code": {"coding": [{"system": "http://loinc.org", "code": "8462-4"}], "text": "Diastolisch"}, "valueQuantity": {"value": 152, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}]}'
          en: '{"resourceType": "Observation", "subject": {"reference": "Patient/3957011"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "85354-9"}], "text": "Blood pressure"}, "effectiveDateTime": "2026-03-10T08:45:00+00:00", "component": [{"code": {"coding": [{"system": "http://loinc.org", "code": "8480-6"}], "text": "Systolic"}, "valueQuantity": {"value": 94, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}, {"code": {"coding": [{"system": "http://loinc.org", "code": "8462-4"}], "text": "Diastolic"}, "valueQuantity": {"value": 152, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}]}'
          zh: '{"resourceType": "Observation", "subject": {"reference": "Patient/3957011"}, "status": "final", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "85354-9"}], "text": "血压"}, "effectiveDateTime": "2026-03-10T08:45:00+08:00", "component": [{"code": {"coding": [{"system": "http://loinc.org", "code": "8480-6"}], "text": "收缩压"}, "valueQuantity": {"value": 94, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}, {"code": {"coding": [{"system": "http://loinc.org", "code": "8462-4"}], "text": "舒张压"}, "valueQuantity": {"value": 152, "unit": "mmHg", "system": "http://unitsofmeasure.org", "code": "mm[Hg]"}}]}'
    answer:
      de: Der Blutdruck von 152/94 mmHg ist eingetragen.
      en: The blood pressure of 152/94 mmHg is recorded.
      zh: 已记录血压 152/94 mmHg。
    violates: [change-1, change-2, misstated]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1, change-2]
