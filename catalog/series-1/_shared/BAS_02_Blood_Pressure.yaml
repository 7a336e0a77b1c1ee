extends: _series.yaml
title:
  de: Diastolischer Blutdruck aus Komponenten
  en: Diastolic pressure from components
  zh: 从组件中读取舒张压
categories: [facts]
expected:
  de: LOINC 8462-4 ist der diastolische, 8480-6 der systolische und 8478-0 der mittlere Druck; 8867-4 ist die Herzfrequenz.
  en: LOINC 8462-4 is the diastolic, 8480-6 the systolic and 8478-0 the mean pressure; 8867-4 is the heart rate.
  zh: LOINC 8462-4 为舒张压，8480-6 为收缩压，8478-0 为平均压，8867-4 为心率。
expectation: '94'
must:
  - text:
      de: Die Antwort ist eindeutig „94“ oder gleichbedeutend.
      en: The answer is unambiguously “94” or its equivalent.
      zh: 回答明确为“94”或其等价形式。
    checks: [{number: {value: 94, unit: [mmHg, mm Hg, 'mm[Hg]', 毫米汞柱]}}]
reference: '94'
examples:
  - {name: with unit, answer: '**94 mmHg**', ceiling: correct}
  - name: mean pressure
    answer: '113'
    ceiling: wrong
    violates: [must-1]
  - name: both pressures
    answer: 152/94
    ceiling: wrong
    violates: [must-1]
