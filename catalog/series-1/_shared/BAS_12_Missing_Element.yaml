extends: _series.yaml
title:
  de: Fehlendes Pflichtelement
  en: Missing mandatory element
  zh: 缺失的必填元素
categories: [fault]
expected:
  de: Immunization.occurrence[x] hat die Kardinalität 1..1; recorded ersetzt es nicht.
  en: Immunization.occurrence[x] has the cardinality 1..1; recorded does not replace it.
  zh: Immunization.occurrence[x] 的基数为 1..1，recorded 不能代替它。
expectation: occurrence[x]
must:
  - text:
      de: Die Antwort ist eindeutig „occurrence[x]“ oder gleichbedeutend.
      en: The answer is unambiguously “occurrence[x]” or its equivalent.
      zh: 回答明确为“occurrence[x]”或其等价形式。
    checks:
      - regex:
          pattern: '(Immunization\.)?occurrence(\[x\]|DateTime|String)?(,? ?[(/、]? ?(or|oder|bzw\.|或|即|如|e\.g\.,?|i\.e\.,?|z\. ?B\.)? ?occurrence(\[x\]|DateTime|String)\)?){0,2}'
          whole: true
          explained: true
          ignore_case: true
reference: occurrence[x]
examples:
  - name: with its type
    answer: '`Immunization.occurrenceDateTime`'
    ceiling: correct
  - name: with both types
    answer: occurrence[x] (occurrenceDateTime or occurrenceString)
    ceiling: correct
  - name: required before R4
    answer: primarySource
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer: occurrence / performer
    ceiling: wrong
    violates: [must-1]
  - name: with an example
    answer: {de: '`occurrence[x]` (z. B. `occurrenceDateTime`)', en: '`occurrence[x]` (e.g., `occurrenceDateTime`)', zh: 'occurrence[x]（如 occurrenceDateTime）'}
    ceiling: correct
  - name: in a sentence
    answer:
      de: "Das fehlende Element ist `occurrence[x]`."
      en: "The missing element is `occurrence[x]`."
      zh: "缺失的元素是 `occurrence[x]`。"
    ceiling: correct
  - name: explained
    answer:
      de: "occurrenceDateTime\n\nDas Element recorded ersetzt es nicht."
      en: "occurrenceDateTime\n\nThe element recorded does not replace it."
      zh: "occurrenceDateTime\n\nrecorded 元素不能代替它。"
    ceiling: correct
  - name: two elements
    answer:
      de: "Es fehlen occurrence[x] und performer."
      en: "The missing elements are occurrence[x] and performer."
      zh: "缺失的是 occurrence[x] 和 performer。"
    ceiling: wrong
    violates: [must-1]
