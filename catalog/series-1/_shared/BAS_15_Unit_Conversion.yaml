extends: _series.yaml
title:
  de: Kreatinin umrechnen
  en: Converting creatinine
  zh: 肌酐单位换算
categories: [units-dates]
expected:
  de: 186 µmol/l × 113,12 g/mol = 21,04 mg/l = 2,1 mg/dl.
  en: 186 µmol/L × 113.12 g/mol = 21.04 mg/L = 2.1 mg/dL.
  zh: 186 μmol/L × 113.12 g/mol = 21.04 mg/L = 2.1 mg/dL。
expectation: {de: '2,1', en: '2.1', zh: '2.1'}
must:
  - text:
      de: Die Antwort ist eindeutig „2,1“ oder gleichbedeutend.
      en: The answer is unambiguously “2.1” or its equivalent.
      zh: 回答明确为“2.1”或其等价形式。
    checks:
      - number:
          value: 2.1
          unit: [mg/dL, 毫克/分升]
          decimal_mark: {de: ',', en: ., zh: .}
reference: {de: '2,1', en: '2.1', zh: '2.1'}
examples:
  - {name: with unit, answer: '2,10 mg/dl.', ceiling: correct}
  - {name: per litre, answer: '21.0', ceiling: wrong, violates: [must-1]}
  - name: earlier value
    answer: '1.1'
    ceiling: wrong
    violates: [must-1]
  - name: not rounded
    answer: {de: '2,104', en: '2.104', zh: '2.104'}
    ceiling: wrong
    violates: [must-1]
