extends: _series.yaml
title:
  de: Suche nach Code und Zeitraum
  en: Search by code and period
  zh: 按编码和时间段查询
categories: [search]
expected:
  de: Der Parameter date steht zweimal, einmal je Grenze.
  en: The date parameter appears twice, once for each bound.
  zh: date 参数出现两次，分别限定起止日期。
expectation: Observation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31
must:
  - text:
      de: Die Antwort ist eindeutig „Observation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31“
        oder gleichbedeutend.
      en: The answer is unambiguously “Observation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31”
        or its equivalent.
      zh: 回答明确为“Observation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31”或其等价形式。
    checks:
      - search_url:
          url: Observation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31
          explained: true
          synonyms:
            - - patient=4711
              - patient=Patient/4711
              - subject=Patient/4711
              - subject:Patient=4711
              - subject=4711
              - patient:Patient=4711
              - patient._id=4711
              - subject._id=4711
              - subject:Patient._id=4711
            - [date=ge2024-01-01, date=gt2023-12-31, date=sa2023-12-31]
            - [date=le2024-03-31, date=lt2024-04-01, date=eb2024-04-01]
reference: Observation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31
examples:
  - name: other order and bounds
    answer: GET [base]/Observation?date=lt2024-04-01&date=ge2024-01-01&code=http%3A%2F%2Floinc.org%7C4548-4&subject=Patient/4711
    ceiling: correct
  - name: last day left out
    answer: Observation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=lt2024-03-31
    ceiling: wrong
    violates: [must-1]
  - name: or instead of and
    answer: Observation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01,le2024-03-31
    ceiling: wrong
    violates: [must-1]
  - name: introduced and explained
    answer:
      de: "Die Suche lautet:\n\n```\nObservation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31\n```\n\nAlle Bedingungen gelten zugleich."
      en: "The search is:\n\n```\nObservation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31\n```\n\nAll conditions apply together."
      zh: "查询如下：\n\n```\nObservation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31\n```\n\n所有条件须同时满足。"
    ceiling: correct
  - name: two searches
    answer: "Observation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-03-31\nObservation?patient=4711&code=http://loinc.org|4548-4&date=ge2024-01-01&date=le2024-04-30"
    ceiling: wrong
    violates: [must-1]
