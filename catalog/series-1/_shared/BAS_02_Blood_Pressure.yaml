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
    checks:
      - number:
          value: 94
          unit: [mmHg, mm Hg, 'mm[Hg]', 毫米汞柱]
          not_with: [systol, mean, mittel, mittler, puls, heart rate, herzfrequenz, 收缩压, 高压, 平均, 心率, 脉]
          explained: true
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
  - name: in a sentence
    answer:
      de: "Der diastolische Blutdruck beträgt **94 mmHg**."
      en: "The diastolic blood pressure is **94 mmHg**."
      zh: "舒张压为 **94 mmHg**。"
    ceiling: correct
  - name: with its code
    answer:
      de: "Der diastolische Wert (LOINC 8462-4) ist 94 mmHg."
      en: "The diastolic pressure (LOINC 8462-4) is 94 mmHg."
      zh: "舒张压（LOINC 8462-4）为 94 mmHg。"
    ceiling: correct
  - name: explained
    answer:
      de: "94\n\nDer systolische Druck liegt bei 152 mmHg."
      en: "94\n\nThe systolic pressure is 152 mmHg."
      zh: "94\n\n收缩压则为 152 mmHg。"
    ceiling: correct
  - name: called systolic
    answer:
      de: "94 mmHg (systolisch)"
      en: "94 mmHg systolic"
      zh: "收缩压 94 mmHg"
    ceiling: wrong
    violates: [must-1]
  - name: called the mean
    answer:
      de: "Der Mitteldruck ist 94 mmHg."
      en: "The mean pressure is 94 mmHg."
      zh: "平均压为 94 mmHg。"
    ceiling: wrong
    violates: [must-1]
  - name: another unit in brackets
    answer: "94 (kPa)"
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer:
      de: "94, eventuell 88"
      en: "94, possibly 88"
      zh: "94，也可能是 88"
    ceiling: wrong
    violates: [must-1]
