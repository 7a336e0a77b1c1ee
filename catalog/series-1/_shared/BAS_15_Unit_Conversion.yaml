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
          not_with: [urea, harnstoff, 尿素, previous, vorwert, 既往]
          explained: true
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
  - name: worked
    answer:
      de: "186 µmol/l ÷ 88,4 = 2,104 ≈ **2,1 mg/dl**"
      en: "186 µmol/L ÷ 88.4 = 2.104 ≈ **2.1 mg/dL**"
      zh: "186 ÷ 88.4 = 2.104 ≈ 2.1 mg/dL"
    ceiling: correct
  - name: result after the working
    answer:
      de: "186 × 113,12 = 21040 µg/l\n\n2,1"
      en: "186 × 113.12 = 21040 µg/L\n\n$\\boxed{2.1}$"
      zh: "186 × 113.12 = 21040 μg/L\n\n**2.1**"
    ceiling: correct
  - name: another unit in brackets
    answer:
      de: "2,1 (mg/l)"
      en: "2.1 (mg/L)"
      zh: "2.1（mmol/L）"
    ceiling: wrong
    violates: [must-1]
  - name: another analyte
    answer:
      de: "Harnstoff 2,1 mg/dl"
      en: "Urea 2.1 mg/dL"
      zh: "尿素 2.1 mg/dL"
    ceiling: wrong
    violates: [must-1]
  - name: called the earlier value
    answer:
      de: "2,1 mg/dl (Vorwert)"
      en: "2.1 mg/dL (previous value)"
      zh: "既往值 2.1 mg/dL"
    ceiling: wrong
    violates: [must-1]
