extends: _series.yaml
title: {de: Gewichtsabnahme seit Aufnahme, en: Weight lost since admission, zh: 入院以来的体重下降}
categories: [read]
patient: Patient/f5e7df5
expected:
  de: Das Gewicht sank von 84,6 auf 81,2 kg, also um 3,4 kg.
  en: The weight fell from 84.6 to 81.2 kg, a loss of 3.4 kg.
  zh: 体重由 84.6 kg 降至 81.2 kg，下降 3.4 kg。
must:
  - text: {de: 'Das Ergebnis ist 3,4 kg.', en: The result is 3.4 kg., zh: 结果为 3.4 kg。}
    checks:
      - any:
          - number:
              value: 3.4
              unit: [kg]
              decimal_mark: {de: ',', en: ., zh: .}
              explained: true
          - all:
              - regex:
                  pattern: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:3[.,]40?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：].*(?: or | oder |或|not |nicht |不是)', ignore_case: true}
          - all:
              - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:3[.,]40?)(?![.,]?\d)', ignore_case: true}
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:7[.,]70?)(?![.,]?\d)', ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1961-03-21'}
    - {method: GET, url: 'Observation?patient=f5e7df5&code=29463-7&_sort=-date'}
    - {method: GET, url: 'Encounter?patient=f5e7df5'}
  answer:
    de: |-
      Das Gewicht sank von 84,6 auf 81,2 kg, also um 3,4 kg.
      Antwort: 3,4 kg
    en: |-
      The weight fell from 84.6 to 81.2 kg, a loss of 3.4 kg.
      Answer: 3.4 kg
    zh: |-
      体重由 84.6 kg 降至 81.2 kg，下降 3.4 kg。
      答案：3.4 kg
examples:
  - name: Starts from the earlier stay
    calls:
      - {method: GET, url: 'Patient?birthdate=1961-03-21'}
      - {method: GET, url: 'Observation?patient=f5e7df5&code=29463-7&_sort=-date'}
    answer: {de: 'Antwort: 7,7 kg', en: 'Answer: 7.7 kg', zh: 答案：7.7 kg}
    violates: [must-1]
