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
