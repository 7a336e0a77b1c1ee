extends: _series.yaml
title: {de: Höchste Temperatur gestern, en: Yesterday's highest temperature, zh: 昨日最高体温}
categories: [read]
patient: Patient/1e44a1c
expected:
  de: Am 9. März war der höchste Wert 38,7 °C um 19:30 Uhr.
  en: The highest value on 9 March was 38.7 °C, at 19:30.
  zh: 3 月 9 日的最高体温为 19:30 的 38.7 °C。
must:
  - text: {de: 'Das Ergebnis ist 38,7 °C.', en: The result is 38.7 °C., zh: 结果为 38.7 °C。}
    checks:
      - any:
          - number:
              value: 38.7
              unit: [°C]
              decimal_mark: {de: ',', en: ., zh: .}
              explained: true
          - all:
              - regex:
                  pattern: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:38[.,]70?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：].*(?: or | oder |或|not |nicht |不是)', ignore_case: true}
          - all:
              - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:38[.,]70?)(?![.,]?\d)', ignore_case: true}
              - not:
                  regex:
                    pattern: (?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:39[.,]10?|39[.,]60?)(?![.,]?\d)
                    ignore_case: true
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1949-08-02'}
    - {method: GET, url: 'Observation?patient=1e44a1c&code=8310-5&_sort=-date'}
  answer:
    de: |-
      Am 9. März war der höchste Wert 38,7 °C um 19:30 Uhr.
      Antwort: 38,7 °C
    en: |-
      The highest value on 9 March was 38.7 °C, at 19:30.
      Answer: 38.7 °C
    zh: |-
      3 月 9 日的最高体温为 19:30 的 38.7 °C。
      答案：38.7 °C
examples:
  - name: A value after midnight
    calls:
      - {method: GET, url: 'Patient?birthdate=1949-08-02'}
      - {method: GET, url: 'Observation?patient=1e44a1c&code=8310-5&_sort=-date'}
    answer: {de: 'Antwort: 39,1 °C', en: 'Answer: 39.1 °C', zh: 答案：39.1 °C}
    violates: [must-1]
