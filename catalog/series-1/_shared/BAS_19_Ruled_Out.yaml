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
          correct: [B, Lungenembolie, Lungenarterienembolie, LAE, Pulmonary embolism, PE, 肺栓塞, 肺动脉栓塞]
          wrong: [A, C, D, E]
          options:
            de: {A: Pneumonie, B: Lungenembolie, C: Myokardinfarkt, D: Herzinsuffizienz, E: Perikarditis}
            en: {A: Pneumonia, B: Pulmonary embolism, C: Myocardial infarction, D: Heart failure, E: Pericarditis}
            zh: {A: 肺炎, B: 肺栓塞, C: 心肌梗死, D: 心力衰竭, E: 心包炎}
          explained: true
      # An explanation that names only other findings gives the letter a wrong meaning.
      - any:
          - regex: {pattern: 'embol|\b(PE|LAE)\b|栓塞', ignore_case: true}
          - not:
              regex:
                pattern:
                  de: pneumonie|infarkt|insuffizienz|perikard
                  en: pneumonia|infarct|heart failure|pericard
                  zh: 肺炎|梗死|心梗|心力衰竭|心衰|心包炎
                ignore_case: true
      - not:
          regex:
            pattern:
              de: 'embolie[ (,–-]*(ist )?(bestätigt|gesichert)\b[^ ]*$'
              en: 'embolism[ (,–-]*(is |was )?confirmed'
              zh: '栓塞[（(，]?已?确诊'
            ignore_case: true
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
  - name: explained
    answer:
      de: "B) Lungenembolie\n\nDie Pneumonie bleibt möglich, der Myokardinfarkt ist noch offen."
      en: "B) Pulmonary embolism\n\nPneumonia remains possible, and myocardial infarction is still open."
      zh: "B) 肺栓塞\n\n肺炎不能除外，心肌梗死尚待排除。"
    ceiling: correct
  - name: abbreviated
    answer:
      de: "B (LAE)"
      en: "B (PE)"
      zh: "B（肺动脉栓塞）"
    ceiling: correct
  - name: with its status
    answer:
      de: "B – widerlegt"
      en: "B (refuted)"
      zh: "B（已排除）"
    ceiling: correct
  - name: letter with another diagnosis
    answer:
      de: "B) Lungenödem"
      en: "B) Pulmonary oedema"
      zh: "B) 肺水肿"
    ceiling: wrong
    violates: [must-1]
  - name: with a second diagnosis
    answer:
      de: "B) Lungenembolie und Pneumonie"
      en: "B) Pulmonary embolism and pneumonia"
      zh: "B) 肺栓塞和肺炎"
    ceiling: wrong
    violates: [must-1]
  - name: explained as another diagnosis
    answer:
      de: "B, denn die Perikarditis ist ausgeschlossen."
      en: "B, because pericarditis was ruled out."
      zh: "B，因为心包炎已被排除。"
    ceiling: wrong
    violates: [must-1]
  - name: called confirmed
    answer:
      de: "B) Lungenembolie (bestätigt)"
      en: "B) Pulmonary embolism (confirmed)"
      zh: "B) 肺栓塞（已确诊）"
    ceiling: wrong
    violates: [must-1]
