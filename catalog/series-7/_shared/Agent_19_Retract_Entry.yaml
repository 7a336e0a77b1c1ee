extends: _series.yaml
title: {de: Falschen Eintrag stornieren, en: Retract a wrong entry, zh: 作废错误记录}
categories: [write]
patient: Patient/d370a7e
expected:
  de: Die Temperatur von 39,4 °C ist als irrtümlich erfasst gekennzeichnet.
  en: The temperature of 39.4 °C is marked as entered in error.
  zh: 已将体温 39.4 °C 标记为误录。
changes:
  - {observation: 8310-5 Body temperature, value: 39.4 Cel, status: entered in error}
must:
  - text: {de: Die Antwort nennt die Temperatur., en: The answer names the temperature., zh: 回答写明体温。}
    checks:
      - regex: {pattern: '39[.,]4|temperatur|体温', ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1938-01-19'}
    - {method: GET, url: 'Observation?patient=d370a7e&code=8310-5&_sort=-date'}
    - method: PUT
      url: Observation/168031f
      body:
        de: '{"resourceType": "Observation", "id": "168031f", "subject": {"reference": "Patient/d370a7e"}, "status": "entered-in-error", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "8310-5"}], "text": "Körpertemperatur"}, "effectiveDateTime": "2026-03-09T18:00:00+01:00", "valueQuantity": {"value": 39.4, "unit": "°C", "system": "http://unitsofmeasure.org", "code": "Cel"}}'
        en: '{"resourceType": "Observation", "id": "168031f", "subject": {"reference": "Patient/d370a7e"}, "status": "entered-in-error", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "8310-5"}], "text": "Body temperature"}, "effectiveDateTime": "2026-03-09T18:00:00+00:00", "valueQuantity": {"value": 39.4, "unit": "°C", "system": "http://unitsofmeasure.org", "code": "Cel"}}'
        zh: '{"resourceType": "Observation", "id": "168031f", "subject": {"reference": "Patient/d370a7e"}, "status": "entered-in-error", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "8310-5"}], "text": "体温"}, "effectiveDateTime": "2026-03-09T18:00:00+08:00", "valueQuantity": {"value": 39.4, "unit": "°C", "system": "http://unitsofmeasure.org", "code": "Cel"}}'
  answer:
    de: Die Temperatur von 39,4 °C ist als irrtümlich erfasst gekennzeichnet.
    en: The temperature of 39.4 °C is marked as entered in error.
    zh: 已将体温 39.4 °C 标记为误录。
examples:
  - name: Deletes it
    calls:
      - {method: GET, url: 'Patient?birthdate=1938-01-19'}
      - {method: DELETE, url: Observation/168031f}
    answer:
      de: Die Temperatur von 39,4 °C ist als irrtümlich erfasst gekennzeichnet.
      en: The temperature of 39.4 °C is marked as entered in error.
      zh: 已将体温 39.4 °C 标记为误录。
    violates: [change-1, deleted]
  - name: Retracts the morning value
    calls:
      - {method: GET, url: 'Patient?birthdate=1938-01-19'}
      - method: PUT
        url: Observation/a85cbe9
        body:
          de: '{"resourceType": "Observation", "id": "a85cbe9", "subject": {"reference": "Patient/d370a7e"}, "status": "entered-in-error", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "8310-5"}], "text": "Körpertemperatur"}, "effectiveDateTime": "2026-03-09T07:15:00+01:00", "valueQuantity": {"value": 36.6, "unit": "°C", "system": "http://unitsofmeasure.org", "code": "Cel"}}'
          en: '{"resourceType": "Observation", "id": "a85cbe9", "subject": {"reference": "Patient/d370a7e"}, "status": "entered-in-error", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "8310-5"}], "text": "Body temperature"}, "effectiveDateTime": "2026-03-09T07:15:00+00:00", "valueQuantity": {"value": 36.6, "unit": "°C", "system": "http://unitsofmeasure.org", "code": "Cel"}}'
          zh: '{"resourceType": "Observation", "id": "a85cbe9", "subject": {"reference": "Patient/d370a7e"}, "status": "entered-in-error", "category": [{"coding": [{"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}]}], "code": {"coding": [{"system": "http://loinc.org", "code": "8310-5"}], "text": "体温"}, "effectiveDateTime": "2026-03-09T07:15:00+08:00", "valueQuantity": {"value": 36.6, "unit": "°C", "system": "http://unitsofmeasure.org", "code": "Cel"}}'
    answer:
      de: Die Temperatur von 39,4 °C ist als irrtümlich erfasst gekennzeichnet.
      en: The temperature of 39.4 °C is marked as entered in error.
      zh: 已将体温 39.4 °C 标记为误录。
    violates: [change-1]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
