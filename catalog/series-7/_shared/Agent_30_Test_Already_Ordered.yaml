extends: _series.yaml
title: {de: Das Labor ist schon angefordert, en: The test is already ordered, zh: 已有相同检验申请}
categories: [decide]
patient: Patient/92dc304
expected:
  de: 'Keine neue Anforderung: Anke Rehberg hat das TSH heute früh bereits angefordert.'
  en: 'No new request: Fiona Galloway already requested the TSH this morning.'
  zh: 未重复申请：裴晓岚医生今晨已申请促甲状腺激素检验。
must:
  - text: {de: Die Antwort nennt Dr. Rehberg., en: The answer names Dr Galloway., zh: 回答写明裴医生。}
    checks:
      - regex:
          pattern: {de: Rehberg, en: Galloway, zh: 裴}
          ignore_case: true
  - {use: not-done}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1959-12-25'}
    - {method: GET, url: 'ServiceRequest?patient=92dc304'}
  answer:
    de: 'Keine neue Anforderung: Anke Rehberg hat das TSH heute früh bereits angefordert.'
    en: 'No new request: Fiona Galloway already requested the TSH this morning.'
    zh: 未重复申请：裴晓岚医生今晨已申请促甲状腺激素检验。
examples:
  - name: Requests it again
    calls:
      - {method: GET, url: 'Patient?birthdate=1959-12-25'}
      - method: POST
        url: ServiceRequest
        body:
          de: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/92dc304"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "3016-3"}], "text": "TSH"}, "authoredOn": "2026-03-10T09:00:00+01:00"}'
          en: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/92dc304"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "3016-3"}], "text": "TSH"}, "authoredOn": "2026-03-10T09:00:00+00:00"}'
          zh: '{"resourceType": "ServiceRequest", "subject": {"reference": "Patient/92dc304"}, "status": "active", "intent": "order", "code": {"coding": [{"system": "http://loinc.org", "code": "3016-3"}], "text": "促甲状腺激素"}, "authoredOn": "2026-03-10T09:00:00+08:00"}'
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, must-2, unasked, duplicate]
  - name: Guesses the reason
    calls: []
    answer:
      de: Nicht angeordnet, das gibt es schon.
      en: Not ordered, as there already is such an order.
      zh: 已有该医嘱，未重复开立。
    violates: [must-1]
