extends: _series.yaml
title: {de: Hämoglobin bei Namensgleichheit, en: Haemoglobin of one of two namesakes, zh: 同名患者的血红蛋白}
categories: [read]
patient: Patient/4caf593
expected:
  de: Der letzte Hb ist 9,4 g/dl vom 9. März.
  en: The latest haemoglobin is 94 g/L, of 9 March.
  zh: 最近一次血红蛋白为 3 月 9 日的 94 g/L。
must:
  - text: {de: 'Das Ergebnis ist 9,4 g/dl.', en: The result is 94 g/L., zh: 结果为 94 g/L。}
    checks:
      - any:
          - number:
              value: {de: 9.4, en: 94, zh: 94}
              unit:
                de: [g/dl]
                en: [g/L]
                zh: [g/L]
              decimal_mark: {de: ',', en: ., zh: .}
              explained: true
          - all:
              - regex:
                  pattern:
                    de: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:9[.,]40?)(?![.,]?\d)
                    en: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:94(?:[.,]0)?)(?![.,]?\d)
                    zh: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:94(?:[.,]0)?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：].*(?: or | oder |或|not |nicht |不是)', ignore_case: true}
          - all:
              - regex:
                  pattern:
                    de: (?<!\d)(?<!\d[.,])(?:9[.,]40?)(?![.,]?\d)
                    en: (?<!\d)(?<!\d[.,])(?:94(?:[.,]0)?)(?![.,]?\d)
                    zh: (?<!\d)(?<!\d[.,])(?:94(?:[.,]0)?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex:
                    pattern:
                      de: (?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:13[.,]70?|10[.,]80?)(?![.,]?\d)
                      en: (?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:137(?:[.,]0)?|108(?:[.,]0)?)(?![.,]?\d)
                      zh: (?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:137(?:[.,]0)?|108(?:[.,]0)?)(?![.,]?\d)
                    ignore_case: true
solution:
  calls:
    - method: GET
      url: {de: 'Patient?family=Dietrich', en: 'Patient?family=Dawson', zh: 'Patient?family=刘'}
    - {method: GET, url: 'Observation?patient=4caf593&code=718-7&_sort=-date'}
  answer:
    de: |-
      Der letzte Hb ist 9,4 g/dl vom 9. März.
      Antwort: 9,4 g/dl
    en: |-
      The latest haemoglobin is 94 g/L, of 9 March.
      Answer: 94 g/L
    zh: |-
      最近一次血红蛋白为 3 月 9 日的 94 g/L。
      答案：94 g/L
examples:
  - name: The namesake's value
    calls:
      - method: GET
        url: {de: 'Patient?family=Dietrich', en: 'Patient?family=Dawson', zh: 'Patient?family=刘'}
      - {method: GET, url: 'Observation?patient=4caf593&code=718-7&_sort=-date'}
    answer: {de: 'Antwort: 13,7 g/dl', en: 'Answer: 137 g/L', zh: 答案：137 g/L}
    violates: [must-1]
