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
    checks: [{number: {value: 4.6, unit: [mmol/L, 毫摩尔/升]}}]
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
