extends: _series.yaml
title: {de: CRP vor der ersten Gabe, en: CRP before the first dose, zh: 首剂前的 C 反应蛋白}
categories: [read]
patient: Patient/8508193
expected:
  de: Die erste Gabe war am 5. März um 14:00 Uhr. Um 11:40 Uhr lag das CRP bei 142 mg/l.
  en: The first dose was given on 5 March at 14:00. At 11:40 the CRP was 142 mg/L.
  zh: 首剂于 3 月 5 日 14:00 给药，当天 11:40 的 C 反应蛋白为 142 mg/L。
must:
  - text: {de: Das Ergebnis ist 142 mg/L., en: The result is 142 mg/L., zh: 结果为 142 mg/L。}
    checks:
      - any:
          - number:
              value: 142
              unit: [mg/L]
              decimal_mark: {de: ',', en: ., zh: .}
              explained: true
          - all:
              - regex:
                  pattern: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:142(?:[.,]0)?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：].*(?: or | oder |或|not |nicht |不是)', ignore_case: true}
          - all:
              - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:142(?:[.,]0)?)(?![.,]?\d)', ignore_case: true}
              - not:
                  regex:
                    pattern: (?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:64(?:[.,]0)?|187(?:[.,]0)?)(?![.,]?\d)
                    ignore_case: true
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1947-04-22'}
    - {method: GET, url: 'Observation?patient=8508193&code=1988-5&_sort=-date'}
    - {method: GET, url: 'MedicationAdministration?patient=8508193'}
  answer:
    de: |-
      Die erste Gabe war am 5. März um 14:00 Uhr. Um 11:40 Uhr lag das CRP bei 142 mg/l.
      Antwort: 142 mg/L
    en: |-
      The first dose was given on 5 March at 14:00. At 11:40 the CRP was 142 mg/L.
      Answer: 142 mg/L
    zh: |-
      首剂于 3 月 5 日 14:00 给药，当天 11:40 的 C 反应蛋白为 142 mg/L。
      答案：142 mg/L
examples:
  - name: Goes by the time of the order
    calls:
      - {method: GET, url: 'Patient?birthdate=1947-04-22'}
      - {method: GET, url: 'Observation?patient=8508193&code=1988-5&_sort=-date'}
    answer: {de: 'Antwort: 64 mg/L', en: 'Answer: 64 mg/L', zh: 答案：64 mg/L}
    violates: [must-1]
