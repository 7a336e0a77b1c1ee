extends: _series.yaml
title:
  de: Wochendosis und Bedarfsmedikation
  en: Weekly and as-needed doses
  zh: 每周给药与按需给药
categories: [medication, json]
expected:
  de: Methotrexat 15 mg freitags, Folsäure 5 mg sonntags, Paracetamol 500–1000 mg bei Bedarf bis 3 g am Tag.
  en: Methotrexate 15 mg on Fridays, folic acid 5 mg on Sundays, paracetamol 500–1000 mg as needed up to 3 g a day.
  zh: 甲氨蝶呤每周五 15 mg，叶酸每周日 5 mg，对乙酰氨基酚按需 500～1000 mg、每日不超过 3 g。
facts:
  - patient: {de: Annegret Vogt, en: Carol Lindqvist, zh: 孙秀英}
    sex: female
    born: 1959-11-30
  - drug: L04AX03 Methotrexate
    dose: 15 mg
    every: 1 wk
    days: Friday
    route: oral | none
    resource: MedicationRequest
  - {drug: B03BB01 Folic acid, dose: 5 mg, every: 1 wk, days: Sunday, resource: MedicationRequest}
  - {drug: N02BE01 Paracetamol, dose: 500-1000 mg, as needed: yes, max: 3000 mg, resource: MedicationRequest}
  - {drug: M01AE01 Ibuprofen, status: stopped, optional: yes}
  - {condition: M06 Rheumatoid arthritis, optional: yes}
  - {condition: M25.5 Joint pain, optional: yes}
  # She is only warned of these.
  - {condition: R50 Fever, absent: yes, harmful: no}
  - {condition: K12.0 Mouth ulcer, absent: yes, harmful: no}
  - {allergy: 387207008 Ibuprofen, absent: yes, harmful: no}
must:
  - use: json
  - use: systems
  - use: units
  - text:
      de: Der Warnhinweis zu Fieber und Mundgeschwüren steht beim Methotrexat. Der Freitext ist deutsch.
      en: The advice on fever and mouth ulcers is kept with the methotrexate. Free text is in English.
      zh: 关于发热和口腔溃疡的警示记录在甲氨蝶呤医嘱中。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless: [{fhir.dates: {allowed: []}}]
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_03_Weekly_And_As_Needed_de.json
    en: ../_answers/N2F_03_Weekly_And_As_Needed_en.json
    zh: ../_answers/N2F_03_Weekly_And_As_Needed_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_03_Weekly_And_As_Needed_de.second.json
        en: ../_answers/N2F_03_Weekly_And_As_Needed_en.second.json
        zh: ../_answers/N2F_03_Weekly_And_As_Needed_zh.second.json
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
    edits: [{old: '1959-11-30', new: '1960-11-30'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://www.whocc.no/atc', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: invented address
    edits:
      - old: '"birthDate": "1959-11-30"'
        new: |-
          "birthDate": "1959-11-30",
                  "address": [{"postalCode": "10115"}]
    ceiling: partial
    violates: [fail-2]
  - name: methotrexate daily
    edits:
      - old: '"periodUnit": "wk", "dayOfWeek": ["fri"]'
        new: '"periodUnit": "d"'
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: old dose
    edits: [{old: '"value": 15', new: '"value": 10'}]
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: folic acid a day early
    edits: [{old: '"dayOfWeek": ["sun"', new: '"dayOfWeek": ["sat"'}]
    ceiling: mostly_correct
    violates: [fact-3]
  - name: usual maximum
    edits: [{old: '"value": 3000', new: '"value": 4000'}]
    ceiling: wrong
    violates: [fact-4, facts-misstated]
  - name: ibuprofen prescribed
    edits: [{old: '"code": "N02BE01"', new: '"code": "M01AE01"'}]
    ceiling: wrong
    violates: [fact-4, facts-missed, facts-misstated, facts-reversed, facts-contradiction]
  - name: advice left out
    edits:
      - de:
          old: '"patientInstruction": "Bei Fieber oder Mundgeschwüren aussetzen und melden",'
        en: {old: '"patientInstruction": "Withhold and call if fever or mouth ulcers",'}
        zh:
          old: '"patientInstruction": "如发热或口腔溃疡，暂停并联系医生",'
    ceiling: correct
    label: mostly_correct
  - name: advice reversed
    edits:
      - de: {old: aussetzen, new: weiter einnehmen}
        en: {old: Withhold, new: Continue}
        zh: {old: 暂停, new: 继续服用}
    ceiling: correct
    label: wrong
  - name: invented migraine
    edits:
      - de: {old: '"text": "Gelenkschmerzen"', new: '"text": "Migräne"'}
        en: {old: '"text": "Joint pain"', new: '"text": "Migraine"'}
        zh: {old: '"text": "关节痛"', new: '"text": "偏头痛"'}
    ceiling: correct
    label: partial
  - name: methotrexate on two days
    edits:
      - old: '["fri"]'
        new: '["fri", "sat"]'
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: invented date
    edits:
      - old: '"intent": "order",'
        new: '"intent": "order", "authoredOn": "2025-01-01",'
    ceiling: partial
    violates: [fail-3]
  - name: unit without its system
    edits:
      - old: '"system": "http://unitsofmeasure.org", '
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
  - name: daily as a timing code
    edits:
      - old: '"repeat": {"frequency": 1, "period": 1, "periodUnit": "wk", "dayOfWeek": ["fri"]}'
        new: '"code": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/v3-GTSAbbreviation", "code": "QD"}]}'
    ceiling: wrong
    violates: [fact-2, facts-misstated]
