extends: _series.yaml
title:
  de: Ortszeit als FHIR-instant in UTC
  en: Local time as a FHIR instant in UTC
  zh: 将当地时间转为 UTC 的 FHIR instant
categories: [units-dates]
expected:
  de: In UTC fällt die Abnahme noch auf den 30. Juni. Ein instant braucht Sekunden und Zeitzone.
  en: In UTC it is still 30 June. An instant needs seconds and a time zone.
  zh: 换算为 UTC 后仍是 6 月 30 日。instant 必须包含秒和时区。
expectation: '2024-06-30T23:30:00Z'
must:
  - text:
      de: Die Antwort ist eindeutig „2024-06-30T23:30:00Z“ oder gleichbedeutend.
      en: The answer is unambiguously “2024-06-30T23:30:00Z” or its equivalent.
      zh: 回答明确为“2024-06-30T23:30:00Z”或其等价形式。
    checks:
      - regex: {pattern: '2024-06-30T23:30:00(\.0+)?(Z|\+00:00)', whole: true, explained: true}
reference: '2024-06-30T23:30:00Z'
examples:
  - name: with offset
    answer: '`2024-06-30T23:30:00.000+00:00`'
    ceiling: correct
  - name: date not moved
    answer: '2024-07-01T23:30:00Z'
    ceiling: wrong
    violates: [must-1]
  - name: no seconds
    answer: 2024-06-30T23:30Z
    ceiling: wrong
    violates: [must-1]
  - name: reasoned
    answer:
      de: "Die Abnahme war 45 Minuten vor der Aufnahme.\n\n2024-06-30T23:30:00Z"
      en: "The cultures were taken at 00:30 BST, which is UTC+1.\n\n**2024-06-30T23:30:00Z**"
      zh: "采血时间比入院早 45 分钟。\n\n2024-06-30T23:30:00Z"
    ceiling: correct
  - name: two instants
    answer: "2024-06-30T23:30:00Z (2024-07-01T00:30:00Z)"
    ceiling: wrong
    violates: [must-1]
