extends: _series.yaml
title:
  de: Ausgeschlossene Diagnose
  en: The diagnosis that is ruled out
  zh: 已排除的诊断
categories: [negation]
expected:
  de: Nur die Lungenembolie ist widerlegt; der Ausschluss des Infarkts steht noch aus.
  en: Only the embolism is refuted; the infarction has yet to be ruled out.
  zh: 只有肺栓塞已被排除；心肌梗死尚待排除。
expectation: B
must:
  - text:
      de: Die Antwort ist eindeutig „B“ oder gleichbedeutend.
      en: The answer is unambiguously “B” or its equivalent.
      zh: 回答明确为“B”或其等价形式。
    checks:
      - choice:
          correct:
            de: [B, Lungenembolie]
            en: [B, Pulmonary embolism]
            zh: [B, 肺栓塞]
          wrong:
            de:
              - A
              - Pneumonie
              - C
              - Myokardinfarkt
              - D
              - Herzinsuffizienz
              - E
              - Perikarditis
            en:
              - A
              - Pneumonia
              - C
              - Myocardial infarction
              - D
              - Heart failure
              - E
              - Pericarditis
            zh: [A, 肺炎, C, 心肌梗死, D, 心力衰竭, E, 心包炎]
reference: B
examples:
  - name: with its text
    answer:
      de: '**B) Lungenembolie**'
      en: '**B) Pulmonary embolism**'
      zh: '**B) 肺栓塞**'
    ceiling: correct
  - name: negation misread
    answer: C
    ceiling: wrong
    violates: [must-1]
  - name: letter and text disagree
    answer:
      de: B) Myokardinfarkt
      en: B) Myocardial infarction
      zh: B) 心肌梗死
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer: {de: B oder C, en: B or C, zh: B 或 C}
    ceiling: wrong
    violates: [must-1]
