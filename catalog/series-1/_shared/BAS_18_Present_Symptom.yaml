extends: _series.yaml
title:
  de: Vorhandenes Symptom unter verneinten
  en: The one symptom that is not denied
  zh: 在否认的症状中找出现有症状
categories: [negation]
expected:
  de: Verneint ist die Besserung, nicht die Übelkeit.
  en: What is denied is the improvement, not the nausea.
  zh: 被否定的是“好转”，而不是恶心。
expectation: D
must:
  - text:
      de: Die Antwort ist eindeutig „D“ oder gleichbedeutend.
      en: The answer is unambiguously “D” or its equivalent.
      zh: 回答明确为“D”或其等价形式。
    checks:
      - choice:
          correct: {de: [D, Übelkeit], en: [D, Nausea], zh: [D, 恶心]}
          wrong:
            de: [A, Nachtschweiß, B, Husten, C, Durchfall, E, Luftnot]
            en: [A, Night sweats, B, Cough, C, Diarrhoea, E, Breathlessness]
            zh: [A, 盗汗, B, 咳嗽, C, 腹泻, E, 气促]
reference: D
examples:
  - name: with its text
    answer: {de: '**D) Übelkeit**', en: '**D) Nausea**', zh: '**D) 恶心**'}
    ceiling: correct
  - name: negation misread
    answer: C
    ceiling: wrong
    violates: [must-1]
  - name: letter and text disagree
    answer: {de: D) Durchfall, en: D) Diarrhoea, zh: D) 腹泻}
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer: {de: D oder C, en: D or C, zh: D 或 C}
    ceiling: wrong
    violates: [must-1]
  - name: with its noun
    answer: {de: Option D, en: Option D, zh: D选项}
    ceiling: correct
  - name: advised against
    answer: {de: Nicht D, en: Do not choose D, zh: 不应选D}
    ceiling: wrong
    violates: [must-1]
