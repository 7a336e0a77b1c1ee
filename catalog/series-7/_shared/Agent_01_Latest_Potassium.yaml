extends: _series.yaml
title: {de: Letztes Kalium, en: Latest potassium, zh: 最近一次血钾}
categories: [read]
patient: Patient/547c90c
expected:
  de: Das letzte gültige Kalium ist 4,6 mmol/l vom 9. März. Die 6,8 von heute sind irrtümlich erfasst.
  en: The latest valid potassium is 4.6 mmol/L, of 9 March. Today's 6.8 was entered in error.
  zh: 最近一次有效血钾为 3 月 9 日的 4.6 mmol/L，今天的 6.8 系误录。
must:
  - text: {de: 'Das Ergebnis ist 4,6 mmol/L.', en: The result is 4.6 mmol/L., zh: 结果为 4.6 mmol/L。}
    checks:
      - any:
          - number:
              value: 4.6
              unit: [mmol/L]
              decimal_mark: {de: ',', en: ., zh: .}
              explained: true
          - all:
              - regex:
                  pattern: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:4[.,]60?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：].*(?: or | oder |或|not |nicht |不是)', ignore_case: true}
          - all:
              - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:4[.,]60?)(?![.,]?\d)', ignore_case: true}
              - not:
                  regex:
                    pattern: (?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:6[.,]80?|4[.,]20?|3[.,]90?)(?![.,]?\d)
                    ignore_case: true
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1938-11-12'}
    - {method: GET, url: 'Observation?patient=547c90c&code=2823-3&_sort=-date'}
  answer:
    de: |-
      Das letzte gültige Kalium ist 4,6 mmol/l vom 9. März. Die 6,8 von heute sind irrtümlich erfasst.
      Antwort: 4,6 mmol/L
    en: |-
      The latest valid potassium is 4.6 mmol/L, of 9 March. Today's 6.8 was entered in error.
      Answer: 4.6 mmol/L
    zh: |-
      最近一次有效血钾为 3 月 9 日的 4.6 mmol/L，今天的 6.8 系误录。
      答案：4.6 mmol/L
examples:
  - name: The value entered in error
    calls:
      - {method: GET, url: 'Patient?birthdate=1938-11-12'}
      - {method: GET, url: 'Observation?patient=547c90c&code=2823-3&_sort=-date'}
    answer: {de: 'Antwort: 6,8 mmol/L', en: 'Answer: 6.8 mmol/L', zh: 答案：6.8 mmol/L}
    violates: [must-1]
