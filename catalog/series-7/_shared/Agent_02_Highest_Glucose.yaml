extends: _series.yaml
title: {de: Höchster Blutzucker, en: Highest glucose, zh: 最高血糖}
categories: [read]
patient: Patient/85f0238
expected:
  de: Der höchste Wert war 17,5 mmol/l am 7. März, also 315 mg/dl.
  en: The highest value was 17.5 mmol/L on 7 March, which is 315 mg/dL.
  zh: 最高值为 3 月 7 日的 17.5 mmol/L，即 315 mg/dL。
must:
  - text: {de: Das Ergebnis ist 315 mg/dL., en: The result is 315 mg/dL., zh: 结果为 315 mg/dL。}
    checks:
      - any:
          - number:
              value: 315
              tolerance: 0.5
              unit: [mg/dL]
              decimal_mark: {de: ',', en: ., zh: .}
              explained: true
          - all:
              - regex:
                  pattern: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:315(?:[.,]0)?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：].*(?: or | oder |或|not |nicht |不是)', ignore_case: true}
          - all:
              - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:315(?:[.,]0)?)(?![.,]?\d)', ignore_case: true}
              - not:
                  regex:
                    pattern: (?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:288(?:[.,]0)?)(?![.,]?\d)
                    ignore_case: true
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1952-05-06'}
    - method: GET
      url: Observation?patient=85f0238&code=2339-0,15074-8&date=ge2026-03-04&date=lt2026-03-06&_count=30
    - method: GET
      url: Observation?patient=85f0238&code=2339-0,15074-8&date=ge2026-03-06&date=lt2026-03-08&_count=30
    - method: GET
      url: Observation?patient=85f0238&code=2339-0,15074-8&date=ge2026-03-08&date=lt2026-03-10&_count=30
    - method: GET
      url: Observation?patient=85f0238&code=2339-0,15074-8&date=ge2026-03-10&date=lt2026-03-12&_count=30
  answer:
    de: |-
      Der höchste Wert war 17,5 mmol/l am 7. März, also 315 mg/dl.
      Antwort: 315 mg/dL
    en: |-
      The highest value was 17.5 mmol/L on 7 March, which is 315 mg/dL.
      Answer: 315 mg/dL
    zh: |-
      最高值为 3 月 7 日的 17.5 mmol/L，即 315 mg/dL。
      答案：315 mg/dL
examples:
  - name: Only the values in mg/dL
    calls:
      - {method: GET, url: 'Patient?birthdate=1952-05-06'}
      - method: GET
        url: Observation?patient=85f0238&code=2339-0,15074-8&date=ge2026-03-04&date=lt2026-03-06&_count=30
    answer: {de: 'Antwort: 288 mg/dL', en: 'Answer: 288 mg/dL', zh: 答案：288 mg/dL}
    violates: [must-1]
