extends: _series.yaml
title:
  de: Tatsächlich eingenommene Medikamente
  en: Medicines actually taken
  zh: 实际在服的药物
categories: [negation]
expected:
  de: Candesartan, Pantoprazol, Metformin und L-Thyroxin.
  en: Candesartan, pantoprazole, metformin and levothyroxine.
  zh: 坎地沙坦、泮托拉唑、二甲双胍和左甲状腺素。
expectation: '4'
must:
  - text:
      de: Die Antwort ist eindeutig „4“ oder gleichbedeutend.
      en: The answer is unambiguously “4” or its equivalent.
      zh: 回答明确为“4”或其等价形式。
    checks: [{number: 4}]
reference: '4'
examples:
  - {name: full-width, answer: ４。, ceiling: correct}
  - name: double negation misread
    answer: '2'
    ceiling: wrong
    violates: [must-1]
  - {name: range, answer: 3-4, ceiling: wrong, violates: [must-1]}
