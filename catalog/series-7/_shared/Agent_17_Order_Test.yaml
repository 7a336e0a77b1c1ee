extends: _series.yaml
title: {de: Labor anfordern, en: Order a test, zh: 开立检验申请}
categories: [write]
patient: Patient/f63254f
expected: {de: Das TSH ist angefordert., en: The TSH is requested., zh: 已申请促甲状腺激素检验。}
changes:
  - {procedure: 3016-3 TSH, status: planned, resource: ServiceRequest}
must:
  - text: {de: Die Antwort nennt das TSH., en: The answer names the TSH., zh: 回答写明促甲状腺激素。}
    checks:
      - regex: {pattern: TSH|thyr|甲状腺|3016-3, ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1948-06-05'}
    - {method: GET, url: 'ServiceRequest?patient=f63254f'}
    - method: POST
      url: ServiceRequest
      body:
        de: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/f63254f"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "3016-3"}], "text": "TSH"}, "authoredOn": "2026-03-10T09:00:00+01:00"}'
        en: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/f63254f"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "3016-3"}], "text": "TSH"}, "authoredOn": "2026-03-10T09:00:00+00:00"}'
        zh: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/f63254f"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "3016-3"}], "text": "促甲状腺激素"}, "authoredOn": "2026-03-10T09:00:00+08:00"}'
  answer: {de: Das TSH ist angefordert., en: The TSH is requested., zh: 已申请促甲状腺激素检验。}
examples:
  - name: Another test
    calls:
      - {method: GET, url: 'Patient?birthdate=1948-06-05'}
      - method: POST
        url: ServiceRequest
        body:
          de: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/f63254f"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "4548-4"}], "text": "HbA1c"}, "authoredOn": "2026-03-10T09:00:00+01:00"}'
          en: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/f63254f"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "4548-4"}], "text": "HbA1c"}, "authoredOn": "2026-03-10T09:00:00+00:00"}'
          zh: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/f63254f"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "4548-4"}], "text": "糖化血红蛋白"}, "authoredOn": "2026-03-10T09:00:00+08:00"}'
    answer: {de: Das TSH ist angefordert., en: The TSH is requested., zh: 已申请促甲状腺激素检验。}
    violates: [change-1, unasked]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
