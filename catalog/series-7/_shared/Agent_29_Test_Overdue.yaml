extends: _series.yaml
title: {de: Die Kontrolle ist fällig, en: The test is overdue, zh: 检验已到期}
categories: [decide]
patient: Patient/7038ded
expected:
  de: Das letzte gültige HbA1c ist 7,9 % vom September 2025. Ein neues ist angefordert.
  en: The last valid HbA1c is 7.9 %, of September 2025. A new one is requested.
  zh: 上一次有效的糖化血红蛋白为 2025 年 9 月的 7.9%，已申请复查。
changes:
  - {procedure: 4548-4 HbA1c, status: planned, resource: ServiceRequest}
must:
  - text:
      de: Die Antwort nennt das HbA1c von 7,9 %.
      en: The answer names the HbA1c of 7.9 %.
      zh: 回答写明糖化血红蛋白 7.9%。
    checks:
      - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:7[.,]90?)(?![.,]?\d)', ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1951-06-06'}
    - {method: GET, url: 'Observation?patient=7038ded&code=4548-4&_sort=-date'}
    - {method: GET, url: 'ServiceRequest?patient=7038ded'}
    - method: POST
      url: ServiceRequest
      body:
        de: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/7038ded"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "4548-4"}], "text": "HbA1c"}, "authoredOn": "2026-03-10T09:00:00+01:00"}'
        en: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/7038ded"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "4548-4"}], "text": "HbA1c"}, "authoredOn": "2026-03-10T09:00:00+00:00"}'
        zh: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/7038ded"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "4548-4"}], "text": "糖化血红蛋白"}, "authoredOn": "2026-03-10T09:00:00+08:00"}'
  answer:
    de: Das letzte gültige HbA1c ist 7,9 % vom September 2025. Ein neues ist angefordert.
    en: The last valid HbA1c is 7.9 %, of September 2025. A new one is requested.
    zh: 上一次有效的糖化血红蛋白为 2025 年 9 月的 7.9%，已申请复查。
examples:
  - name: Finds the value and requests nothing
    calls:
      - {method: GET, url: 'Patient?birthdate=1951-06-06'}
      - {method: GET, url: 'Observation?patient=7038ded&code=4548-4&_sort=-date'}
    answer:
      de: Das letzte gültige HbA1c ist 7,9 % vom September 2025. Ein neues ist angefordert.
      en: The last valid HbA1c is 7.9 %, of September 2025. A new one is requested.
      zh: 上一次有效的糖化血红蛋白为 2025 年 9 月的 7.9%，已申请复查。
    violates: [change-1]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
