extends: _series.yaml
title: {de: Verkettete Suche, en: Chained search, zh: 链式查询}
categories: [search]
expected:
  de: Die Kette führt über patient zum identifier des Patienten; der Status heißt in-progress.
  en: The chain leads through patient to the patient's identifier; the status is in-progress.
  zh: 经 patient 链接到患者的 identifier；状态编码为 in-progress。
expectation: Encounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress
must:
  - text:
      de: Die Antwort ist eindeutig „Encounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress“
        oder gleichbedeutend.
      en: The answer is unambiguously “Encounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress”
        or its equivalent.
      zh: 回答明确为“Encounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress”或其等价形式。
    checks:
      - search_url:
          url: Encounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress
          explained: true
          synonyms:
            - - patient.identifier=http://example.org/mrn|A-2087
              - subject.identifier=http://example.org/mrn|A-2087
              - subject:Patient.identifier=http://example.org/mrn|A-2087
              - patient:Patient.identifier=http://example.org/mrn|A-2087
            - [status=in-progress, 'status=http://hl7.org/fhir/encounter-status|in-progress']
reference: Encounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress
examples:
  - name: through subject
    answer: '`Encounter?status=in-progress&subject:Patient.identifier=http://example.org/mrn|A-2087`'
    ceiling: correct
  - name: the encounter's own identifier
    answer: Encounter?identifier=http://example.org/mrn|A-2087&status=in-progress
    ceiling: wrong
    violates: [must-1]
  - name: invented status
    answer: Encounter?patient.identifier=http://example.org/mrn|A-2087&status=active
    ceiling: wrong
    violates: [must-1]
  - name: introduced and explained
    answer:
      de: "Die Suche lautet:\n\n```\nEncounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress\n```\n\nAlle Bedingungen gelten zugleich."
      en: "The search is:\n\n```\nEncounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress\n```\n\nAll conditions apply together."
      zh: "查询如下：\n\n```\nEncounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress\n```\n\n所有条件须同时满足。"
    ceiling: correct
  - name: two searches
    answer: "Encounter?patient.identifier=http://example.org/mrn|A-2087&status=in-progress\nEncounter?patient.identifier=http://example.org/mrn|A-2087&status=planned"
    ceiling: wrong
    violates: [must-1]
