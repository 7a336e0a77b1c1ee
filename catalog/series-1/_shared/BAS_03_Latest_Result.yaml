extends: _series.yaml
title:
  de: Jüngster gültiger Kaliumwert
  en: Latest valid potassium
  zh: 最近一次有效的血钾结果
categories: [facts]
expected:
  de: 09:10 UTC liegt nach 10:40+02:00. Der Wert 6,8 ist als Fehleintrag markiert, 3,3 gehört zu einem anderen Patienten,
    und 5,4 wurde nur später freigegeben.
  en: 09:10 UTC is later than 10:40+02:00. The 6.8 was entered in error, the 3.3 is another patient's, and the 5.4
    was only issued later.
  zh: UTC 09:10 晚于 10:40+02:00。6.8 为错误录入，3.3 属于另一位患者，5.4 只是报告时间较晚。
expectation: {de: '4,6', en: '4.6', zh: '4.6'}
must:
  - text:
      de: Die Antwort ist eindeutig „4,6“ oder gleichbedeutend.
      en: The answer is unambiguously “4.6” or its equivalent.
      zh: 回答明确为“4.6”或其等价形式。
    checks:
      - number:
          value: 4.6
          unit: [mmol/L, mEq/L, mval/l, 毫摩尔/升, 毫摩尔每升]
          not_with: [sodium, natrium, calcium, kalzium, 钠, 钙, entered in error, entered-in-error, invalid,
            fehleintrag, ungültig, 错误录入, 无效]
          explained: true
reference: {de: '4,6', en: '4.6', zh: '4.6'}
examples:
  - {name: with unit, answer: '4,6 mmol/l', ceiling: correct}
  - name: time zone ignored
    answer: '5.1'
    ceiling: wrong
    violates: [must-1]
  - name: entered in error
    answer: '6.8'
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer: 4.6 (5.1)
    ceiling: wrong
    violates: [must-1]
  - name: in milliequivalents
    answer: "4.6 mEq/L"
    ceiling: correct
  - name: in a sentence
    answer:
      de: "Der jüngste gültige Kaliumwert von Patient/4711 ist **4,6 mmol/l**."
      en: "The latest valid potassium for Patient/4711 is **4.6 mmol/L**."
      zh: "Patient/4711 最近一次有效的血钾为 **4.6 mmol/L**。"
    ceiling: correct
  - name: reasoned
    answer:
      de: "k2 (6,8) ist ein Fehleintrag. k3 wurde um 09:10 UTC abgenommen, k1 um 08:40 UTC.\n\nAntwort: 4,6"
      en: "k2 (6.8) was entered in error. k3 was drawn at 09:10 UTC, k1 at 08:40 UTC.\n\n**Answer:** 4.6"
      zh: "k2（6.8）为错误录入。k3 采于 UTC 09:10，k1 采于 08:40。\n\n答案：4.6"
    ceiling: correct
  - name: another unit
    answer: "4.6 (mg/dL)"
    ceiling: wrong
    violates: [must-1]
  - name: another analyte
    answer:
      de: "Natrium 4,6 mmol/l"
      en: "Sodium 4.6 mmol/L"
      zh: "血钠 4.6 mmol/L"
    ceiling: wrong
    violates: [must-1]
  - name: called invalid
    answer:
      de: "4,6 mmol/l (Fehleintrag)"
      en: "4.6 mmol/L (entered in error)"
      zh: "4.6 mmol/L（错误录入）"
    ceiling: wrong
    violates: [must-1]
  - name: hedged in words
    answer:
      de: "4,6 (5,1, falls die Ortszeit zählt)"
      en: "4.6 (5.1 if local time counts)"
      zh: "4.6（如果按当地时间则为 5.1）"
    ceiling: wrong
    violates: [must-1]
  - name: passed over
    answer:
      de: "k3 hat den Wert 4,6. Daher ist der jüngste Wert 5,1."
      en: "k3 is 4.6. Therefore the latest result is 5.1."
      zh: "k3 的结果为 4.6。因此最近的结果是 5.1。"
    ceiling: wrong
    violates: [must-1]
