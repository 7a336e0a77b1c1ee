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
          correct: [D, Übelkeit, Nausea, 恶心]
          wrong: [A, B, C, E]
          options:
            de: {A: Nachtschweiß, B: Husten, C: Durchfall, D: Übelkeit, E: Luftnot}
            en: {A: Night sweats, B: Cough, C: Diarrhoea, D: Nausea, E: Breathlessness}
            zh: {A: 盗汗, B: 咳嗽, C: 腹泻, D: 恶心, E: 气促}
          explained: true
      # An explanation that names only other findings gives the letter a wrong meaning.
      - any:
          - regex: {pattern: 'übel|nause|恶心', ignore_case: true}
          - not:
              regex:
                pattern:
                  de: schweiß|husten|durchfall|luftnot|fieber|erbrechen|gewicht
                  en: sweat|cough|diarrh|breath|fever|vomit|weight
                  zh: 盗汗|咳嗽|腹泻|气促|发热|呕吐|体重
                ignore_case: true
      - not:
          regex:
            pattern:
              de: 'Übelkeit[ (,–-]*(ist )?(abgeklungen|gebessert)'
              en: 'nausea[ (,–-]*(has )?(resolved|settled|improved)'
              zh: '恶心[（(，]?已(缓解|好转|消失)'
            ignore_case: true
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
  - name: explained
    answer:
      de: "D) Übelkeit\n\nDer Husten besteht nicht mehr, und den Durchfall hat die Ehefrau."
      en: "D) Nausea\n\nThe cough has settled, and it is the wife who has diarrhoea."
      zh: "D) 恶心\n\n咳嗽已消失，腹泻的是其妻子。"
    ceiling: correct
  - name: with an adjective
    answer:
      de: "D (anhaltende Übelkeit)"
      en: "D (persistent nausea)"
      zh: "D（持续恶心）"
    ceiling: correct
  - name: option by option
    answer:
      de: "- Nachtschweiß: verneint\n- Husten: abgeklungen\n- Übelkeit: unverändert\n\nAntwort: D"
      en: "- Night sweats: denied\n- Cough: settled\n- Nausea: no better\n\nAnswer: D"
      zh: "- 盗汗：否认\n- 咳嗽：已消失\n- 恶心：未好转\n\n答案：D"
    ceiling: correct
  - name: letter with a denied symptom
    answer:
      de: "D) Erbrechen"
      en: "D) Vomiting"
      zh: "D) 呕吐"
    ceiling: wrong
    violates: [must-1]
  - name: letter with an invented symptom
    answer:
      de: "D. Schwindel"
      en: "D - Dizziness"
      zh: "D、头晕"
    ceiling: wrong
    violates: [must-1]
  - name: with a second symptom
    answer:
      de: "D) Übelkeit und Erbrechen"
      en: "D) Nausea and vomiting"
      zh: "D) 恶心伴呕吐"
    ceiling: wrong
    violates: [must-1]
  - name: text denied
    answer:
      de: "D) keine Übelkeit"
      en: "D) No nausea"
      zh: "D) 无恶心"
    ceiling: wrong
    violates: [must-1]
  - name: explained as another symptom
    answer:
      de: "D\n\nDer Patient hat derzeit Durchfall."
      en: "D\n\nThe patient has diarrhoea now."
      zh: "D\n\n患者目前有腹泻症状。"
    ceiling: wrong
    violates: [must-1]
  - name: called resolved
    answer:
      de: "D) Übelkeit (abgeklungen)"
      en: "D) Nausea (resolved)"
      zh: "D) 恶心（已缓解）"
    ceiling: wrong
    violates: [must-1]
