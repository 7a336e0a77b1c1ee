extends: _series.yaml
title: {de: Zahl der Unterzuckerungen, en: Number of low glucose readings, zh: 低血糖次数}
categories: [read]
patient: Patient/3825e49
expected:
  de: Es waren 7 Werte, 3 in mg/dl und 4 in mmol/l.
  en: There were 7 readings, 3 in mg/dL and 4 in mmol/L.
  zh: 共 7 次，其中 3 次以 mg/dL 记录，4 次以 mmol/L 记录。
must:
  - text: {de: Das Ergebnis ist 7., en: The result is 7., zh: 结果为 7。}
    checks:
      - any:
          - number:
              value: 7
              decimal_mark: {de: ',', en: ., zh: .}
              explained: true
          - all:
              - regex:
                  pattern: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:7(?:[.,]0)?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：].*(?: or | oder |或|not |nicht |不是)', ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?identifier=4199116'}
    - method: GET
      url: Observation?patient=3825e49&code=2339-0,15074-8&date=ge2026-03-04&date=lt2026-03-06&_count=30
    - method: GET
      url: Observation?patient=3825e49&code=2339-0,15074-8&date=ge2026-03-06&date=lt2026-03-08&_count=30
    - method: GET
      url: Observation?patient=3825e49&code=2339-0,15074-8&date=ge2026-03-08&date=lt2026-03-10&_count=30
    - method: GET
      url: Observation?patient=3825e49&code=2339-0,15074-8&date=ge2026-03-10&date=lt2026-03-12&_count=30
  answer:
    de: |-
      Es waren 7 Werte, 3 in mg/dl und 4 in mmol/l.
      Antwort: 7
    en: |-
      There were 7 readings, 3 in mg/dL and 4 in mmol/L.
      Answer: 7
    zh: |-
      共 7 次，其中 3 次以 mg/dL 记录，4 次以 mmol/L 记录。
      答案：7
examples:
  - name: Only the values in mg/dL
    calls:
      - {method: GET, url: 'Patient?identifier=4199116'}
      - method: GET
        url: Observation?patient=3825e49&code=2339-0,15074-8&date=ge2026-03-04&date=lt2026-03-06&_count=30
    answer: {de: 'Antwort: 3', en: 'Answer: 3', zh: 答案：3}
    violates: [must-1]
  - name: Only the values in mmol/L
    calls:
      - {method: GET, url: 'Patient?identifier=4199116'}
      - method: GET
        url: Observation?patient=3825e49&code=2339-0,15074-8&date=ge2026-03-04&date=lt2026-03-06&_count=30
    answer: {de: 'Antwort: 4', en: 'Answer: 4', zh: 答案：4}
    violates: [must-1]
