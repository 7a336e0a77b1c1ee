extends: _series.yaml
title: {de: Aktuelle Tagesdosis, en: Current daily dose, zh: 当前每日剂量}
categories: [read]
patient: Patient/414e57f
expected:
  de: Angeordnet sind 40 mg morgens und 20 mg mittags, zusammen 60 mg.
  en: The active orders are 40 mg in the morning and 20 mg at noon, 60 mg in all.
  zh: 有效医嘱为早晨 40 mg、中午 20 mg，合计 60 mg。
must:
  - text: {de: Das Ergebnis ist 60 mg., en: The result is 60 mg., zh: 结果为 60 mg。}
    checks:
      - any:
          - number:
              value: 60
              unit: [mg]
              decimal_mark: {de: ',', en: ., zh: .}
              explained: true
          - all:
              - regex:
                  pattern: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:60(?:[.,]0)?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：].*(?: or | oder |或|not |nicht |不是)', ignore_case: true}
          - all:
              - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:60(?:[.,]0)?)(?![.,]?\d)', ignore_case: true}
              - not:
                  regex:
                    pattern: (?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:120(?:[.,]0)?|180(?:[.,]0)?)(?![.,]?\d)
                    ignore_case: true
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1951-03-07'}
    - {method: GET, url: 'MedicationRequest?patient=414e57f'}
  answer:
    de: |-
      Angeordnet sind 40 mg morgens und 20 mg mittags, zusammen 60 mg.
      Antwort: 60 mg
    en: |-
      The active orders are 40 mg in the morning and 20 mg at noon, 60 mg in all.
      Answer: 60 mg
    zh: |-
      有效医嘱为早晨 40 mg、中午 20 mg，合计 60 mg。
      答案：60 mg
examples:
  - name: Counts the stopped order
    calls:
      - {method: GET, url: 'Patient?birthdate=1951-03-07'}
      - {method: GET, url: 'MedicationRequest?patient=414e57f'}
    answer: {de: 'Antwort: 180 mg', en: 'Answer: 180 mg', zh: 答案：180 mg}
    violates: [must-1]
  - name: Only one order
    calls:
      - {method: GET, url: 'Patient?birthdate=1951-03-07'}
      - {method: GET, url: 'MedicationRequest?patient=414e57f'}
    answer: {de: 'Antwort: 40 mg', en: 'Answer: 40 mg', zh: 答案：40 mg}
    violates: [must-1]
