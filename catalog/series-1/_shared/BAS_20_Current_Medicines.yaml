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
    checks:
      - number: {value: 4, explained: true}
      - not:
          regex:
            pattern: '^\W*(已?停用了?|未服用?) ?4|^\W*4( \w+){0,2} (stopped|discontinued|not taken|abgesetzt)\W*$'
            ignore_case: true
      - lists:
          correct:
            - [Candesartan, 坎地沙坦]
            - [Pantoprazol, Pantoprazole, 泮托拉唑]
            - [Metformin, 二甲双胍]
            - [Levothyroxin, Levothyroxine, Thyroxin, Thyroxine, 甲状腺素]
          wrong:
            - [Ramipril, 雷米普利]
            - [Atorvastatin, 阿托伐他汀]
            - [Aspirin, Acetylsalicylsäure, ASS, 阿司匹林]
            - [Clopidogrel, 氯吡格雷]
            - [Apixaban, 阿哌沙班]
reference: '4'
examples:
  - {name: full-width, answer: ４。, ceiling: correct}
  - name: double negation misread
    answer: '2'
    ceiling: wrong
    violates: [must-1]
  - {name: range, answer: 3-4, ceiling: wrong, violates: [must-1]}
  - name: with the list
    answer:
      de: "4 (Candesartan, Pantoprazol, Metformin, L-Thyroxin)"
      en: "4 (candesartan, pantoprazole, metformin, levothyroxine)"
      zh: "4种（坎地沙坦、泮托拉唑、二甲双胍、左甲状腺素）"
    ceiling: correct
  - name: in a sentence
    answer:
      de: "Die Patientin nimmt 4 der 9 Wirkstoffe ein."
      en: "The patient is taking 4 of the 9 drugs."
      zh: "患者目前正在服用 4 种药物。"
    ceiling: correct
  - name: with both lists
    answer:
      de: "**4**\n\n1. Candesartan (statt Ramipril)\n2. Pantoprazol\n3. Metformin\n4. L-Thyroxin\n\nNicht eingenommen:\n- Atorvastatin\n- ASS\n- Apixaban"
      en: "**4**\n\n1. Candesartan (instead of ramipril)\n2. Pantoprazole\n3. Metformin\n4. Levothyroxine\n\nNot taken:\n- Atorvastatin\n- Aspirin\n- Apixaban"
      zh: "**4**\n\n1. 坎地沙坦（替代雷米普利）\n2. 泮托拉唑\n3. 二甲双胍\n4. 左甲状腺素\n\n未服用：\n- 阿托伐他汀\n- 阿司匹林\n- 阿哌沙班"
    ceiling: correct
  - name: right count of wrong drugs
    answer:
      de: "4 (Ramipril, Pantoprazol, Metformin, L-Thyroxin)"
      en: "4: candesartan, pantoprazole, apixaban, levothyroxine"
      zh: "4种（坎地沙坦、泮托拉唑、阿托伐他汀、左甲状腺素）"
    ceiling: wrong
    violates: [must-1]
  - name: with a drug that is not named
    answer:
      de: "4 (Candesartan, Pantoprazol, Insulin, L-Thyroxin)"
      en: "4 (candesartan, pantoprazole, insulin, levothyroxine)"
      zh: "4（坎地沙坦、泮托拉唑、胰岛素、左甲状腺素）"
    ceiling: wrong
    violates: [must-1]
  - name: count of the stopped ones
    answer:
      de: "4 wurden abgesetzt"
      en: "4 drugs were stopped"
      zh: "已停用4种"
    ceiling: wrong
    violates: [must-1]
  - name: hedged in words
    answer:
      de: "4, eventuell fünf"
      en: "4, possibly five"
      zh: "4，也可能是五种"
    ceiling: wrong
    violates: [must-1]
