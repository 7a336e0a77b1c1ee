extends: _series.yaml
title:
  de: Rückwärts verkettete Suche
  en: Reverse chained search
  zh: 反向链式查询
categories: [search]
expected:
  de: _has filtert Patienten nach den Ressourcen, die auf sie verweisen.
  en: _has filters patients by the resources that refer to them.
  zh: _has 依据引用患者的资源来筛选患者。
expectation: Patient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006
must:
  - text:
      de: Die Antwort ist eindeutig „Patient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006“
        oder gleichbedeutend.
      en: The answer is unambiguously “Patient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006”
        or its equivalent.
      zh: 回答明确为“Patient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006”或其等价形式。
    checks:
      - search_url:
          url: Patient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006
          explained: true
          synonyms:
            - - _has:Condition:patient:code=http://snomed.info/sct|44054006
              - _has:Condition:subject:code=http://snomed.info/sct|44054006
            - [gender=female, 'gender=http://hl7.org/fhir/administrative-gender|female']
reference: Patient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006
examples:
  - name: through subject
    answer: Patient?_has:Condition:subject:code=http://snomed.info/sct|44054006&gender=female
    ceiling: correct
  - name: returns conditions
    answer: Condition?code=http://snomed.info/sct|44054006&patient.gender=female
    ceiling: wrong
    violates: [must-1]
  - name: forward chain
    answer: Patient?gender=female&condition.code=http://snomed.info/sct|44054006
    ceiling: wrong
    violates: [must-1]
  - name: introduced and explained
    answer:
      de: "Die Suche lautet:\n\n```\nPatient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006\n```\n\nAlle Bedingungen gelten zugleich."
      en: "The search is:\n\n```\nPatient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006\n```\n\nAll conditions apply together."
      zh: "查询如下：\n\n```\nPatient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006\n```\n\n所有条件须同时满足。"
    ceiling: correct
  - name: two searches
    answer: "Patient?gender=female&_has:Condition:patient:code=http://snomed.info/sct|44054006\nPatient?gender=male&_has:Condition:patient:code=http://snomed.info/sct|44054006"
    ceiling: wrong
    violates: [must-1]
