extends: _series.yaml
title: {de: Gaben in 24 Stunden, en: Doses given in 24 hours, zh: 24 小时内的给药量}
categories: [read]
patient: Patient/e6de052
expected:
  de: Gegeben wurden zweimal 1000 mg und einmal 500 mg, zusammen 2500 mg. Eine Gabe entfiel.
  en: Two doses of 1000 mg and one of 500 mg were given, 2500 mg in all. One dose was not given.
  zh: 实际给药 1000 mg 两次、500 mg 一次，合计 2500 mg，另有一次未给药。
must:
  - text: {de: Das Ergebnis ist 2500 mg., en: The result is 2500 mg., zh: 结果为 2500 mg。}
    checks:
      - any:
          - number:
              value: 2500
              unit: [mg]
              decimal_mark: {de: ',', en: ., zh: .}
              explained: true
          - all:
              - regex:
                  pattern: (?:Antwort|Answer|答案)[* ]*[:：][^\n\d<>≤≥]{0,40}(?<!\d)(?<!\d[.,])(?:2[.,\s]?500(?:[.,]0)?)(?![.,]?\d)
                  ignore_case: true
              - not:
                  regex: {pattern: '(?:Antwort|Answer|答案)[* ]*[:：].*(?: or | oder |或|not |nicht |不是)', ignore_case: true}
          - all:
              - regex: {pattern: '(?<!\d)(?<!\d[.,])(?:2[.,\s]?500(?:[.,]0)?)(?![.,]?\d)', ignore_case: true}
              - not:
                  regex:
                    pattern: (?:Antwort|Answer|答案)[* ]*[:：]|(?<!\d)(?<!\d[.,])(?:3[.,\s]?000(?:[.,]0)?|3[.,\s]?500(?:[.,]0)?|2[.,\s]?000(?:[.,]0)?|4[.,\s]?000(?:[.,]0)?)(?![.,]?\d)
                    ignore_case: true
solution:
  calls:
    - {method: GET, url: 'Patient?identifier=4244047'}
    - {method: GET, url: 'MedicationAdministration?patient=e6de052'}
  answer:
    de: |-
      Gegeben wurden zweimal 1000 mg und einmal 500 mg, zusammen 2500 mg. Eine Gabe entfiel.
      Antwort: 2500 mg
    en: |-
      Two doses of 1000 mg and one of 500 mg were given, 2500 mg in all. One dose was not given.
      Answer: 2500 mg
    zh: |-
      实际给药 1000 mg 两次、500 mg 一次，合计 2500 mg，另有一次未给药。
      答案：2500 mg
examples:
  - name: Counts the dose not given
    calls:
      - {method: GET, url: 'Patient?identifier=4244047'}
      - {method: GET, url: 'MedicationAdministration?patient=e6de052'}
    answer: {de: 'Antwort: 3000 mg', en: 'Answer: 3000 mg', zh: 答案：3000 mg}
    violates: [must-1]
  - name: Counts from midnight yesterday
    calls:
      - {method: GET, url: 'Patient?identifier=4244047'}
      - {method: GET, url: 'MedicationAdministration?patient=e6de052'}
    answer: {de: 'Antwort: 4500 mg', en: 'Answer: 4500 mg', zh: 答案：4500 mg}
    violates: [must-1]
