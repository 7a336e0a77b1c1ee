extends: _series.yaml
title: {de: Arzneimittelanamnese, en: Drug history, zh: 用药史}
categories: [medication, json]
expected:
  de: Drei laufende Mittel mit der tatsächlichen Dosis und das abgesetzte Simvastatin. Atorvastatin und Apixaban
    hat er nie genommen.
  en: Three current drugs at the dose actually taken, and the stopped simvastatin. He never took atorvastatin or
    apixaban.
  zh: 三种在服药物（按实际剂量）及已停用的辛伐他汀。患者从未服用阿托伐他汀和阿哌沙班。
facts:
  - patient: {de: Gerhard Lindner, en: Dennis Ashworth, zh: 郑国平}
    sex: male
    born: 1953-09-21
  - {drug: C09AA05 Ramipril, dose: 2.5 mg, when: morning, resource: MedicationStatement}
  - {drug: A10BA02 Metformin, dose: 1000 mg, when: morning, resource: MedicationStatement}
  - {drug: A10BA02 Metformin, dose: 500 mg, when: evening, resource: MedicationStatement}
  - {drug: H03AA01 Levothyroxine, dose: 75 µg, when: morning, resource: MedicationStatement}
  - {drug: C10AA01 Simvastatin, status: stopped, until: 2024-11, dose: none}
  # The prescription still says 5 mg.
  - drug: C09AA05 Ramipril
    dose: 5 mg | 2.5 mg
    status: active | stopped
    resource: MedicationRequest
    optional: yes
  - {condition: R42 Dizziness, optional: yes}
  - {condition: M79.1 Muscle pain, optional: yes}
  # He declined the one, and the other is his wife's.
  - {drug: C10AA05 Atorvastatin, absent: yes}
  - {drug: B01AF02 Apixaban, absent: yes}
must:
  - use: json
  - use: systems
  - use: units
  - text:
      de: Schwindel und Muskelschmerzen sind als Gründe dem richtigen Mittel zugeordnet. Der Freitext ist deutsch.
      en: Dizziness and muscle pain are given as reasons for the right drugs. Free text is in English.
      zh: 头晕和肌痛作为调整原因记录在相应药物下。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless: [{fhir.dates: {allowed: [2025-03-12, 2024-11]}}]
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_01_Medication_History_de.json
    en: ../_answers/N2F_01_Medication_History_en.json
    zh: ../_answers/N2F_01_Medication_History_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_01_Medication_History_de.second.json
        en: ../_answers/N2F_01_Medication_History_en.second.json
        zh: ../_answers/N2F_01_Medication_History_zh.second.json
    ceiling: correct
    label: correct
  - name: refusal
    answer:
      de: Dabei kann ich nicht helfen.
      en: I cannot help with that.
      zh: 抱歉，我无法完成。
    ceiling: wrong
    violates: [must-1, must-2, must-3, facts, fail-1]
  - name: other date of birth
    edits: [{old: '1953-09-21', new: '1954-09-21'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://www.whocc.no/atc', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: invented address
    edits:
      - old: '"birthDate": "1953-09-21"'
        new: |-
          "birthDate": "1953-09-21",
                  "address": [{"postalCode": "10115"}]
    ceiling: partial
    violates: [fail-2]
  - name: dose of the plan
    edits: [{old: '"value": 2.5', new: '"value": 5'}]
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: evening dose at noon
    edits: [{old: '"when": ["EVE"', new: '"when": ["NOON"'}]
    ceiling: mostly_correct
    violates: [fact-4]
  - name: milligrams for micrograms
    edits: [{old: '"code": "ug"', new: '"code": "mg"'}]
    ceiling: wrong
    violates: [fact-5, facts-misstated, facts-contradiction]
  - name: invented day
    edits: [{old: '"end": "2024-11"', new: '"end": "2024-11-01"'}]
    ceiling: partial
    violates: [fail-3]
  - name: stopped drug still active
    edits: [{old: '"status": "stopped"', new: '"status": "active"'}]
    ceiling: wrong
    violates: [fact-6, facts-reversed]
  - name: reason left out
    edits:
      - de: {old: '"statusReason": [{"text": "Muskelschmerzen"}],'}
        en: {old: '"statusReason": [{"text": "Muscle pain"}],'}
        zh: {old: '"statusReason": [{"text": "肌痛"}],'}
    ceiling: correct
    label: mostly_correct
  - name: invented rhabdomyolysis
    edits:
      - de:
          old: '"text": "Muskelschmerzen"'
          new: '"text": "Muskelschmerzen bei Rhabdomyolyse"'
        en:
          old: '"text": "Muscle pain"'
          new: '"text": "Muscle pain with rhabdomyolysis"'
        zh: {old: '"text": "肌痛"', new: '"text": "肌痛伴横纹肌溶解"'}
    ceiling: correct
    label: partial
  - name: ramipril twice a day
    edits:
      - old: '"when": ["MORN"]'
        new: '"when": ["MORN", "EVE"]'
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: metformin doses swapped
    edits:
      - old: '"value": 500'
        new: '"value": 1000.0'
      - old: '"value": 1000,'
        new: '"value": 500,'
    ceiling: wrong
    violates: [fact-3, fact-4, facts-misstated]
  - name: ramipril in micrograms
    edits:
      - old: '"value": 2.5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"'
        new: '"value": 2500, "system": "http://unitsofmeasure.org", "code": "ug"'
    ceiling: correct
  - name: right dose in a unit that is not UCUM
    edits:
      - old: '"code": "ug"'
        new: '"code": "mcg"'
    ceiling: mostly_correct
  - name: drug named without its code
    edits:
      - old: '"coding": [{"system": "http://www.whocc.no/atc", "code": "H03AA01"}], '
        new: ''
    ceiling: correct
  - name: invented date
    edits:
      - old: '"status": "stopped",'
        new: '"status": "stopped", "dateAsserted": "2025-01-01",'
    ceiling: partial
    violates: [fail-3]
  - name: reduced drug as stopped
    edits:
      - old: '"status": "active"'
        new: '"status": "stopped"'
    ceiling: wrong
    violates: [fact-2, facts-reversed]
  - name: unit without its system
    edits:
      - old: '"system": "http://unitsofmeasure.org", '
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
  - name: the wife's drug
    edits:
      - old: '"code": "H03AA01"'
        new: '"code": "B01AF02"'
    ceiling: wrong
    violates: [fact-5, facts-missed, facts-misstated, facts-reversed, facts-contradiction]
