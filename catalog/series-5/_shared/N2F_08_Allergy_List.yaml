extends: _series.yaml
title:
  de: Allergie, Unverträglichkeit und Verdacht
  en: Allergy, intolerance and suspicion
  zh: 过敏、不耐受与可疑过敏
categories: [allergy, json]
expected:
  de: Amoxicillin und Laktose gesichert, Latex widerlegt, Ibuprofen unbestätigt; keine Erdnussallergie.
  en: Amoxicillin and lactose confirmed, latex refuted, ibuprofen unconfirmed; no peanut allergy.
  zh: 阿莫西林和乳糖已证实，乳胶已排除，布洛芬未证实；患者无花生过敏。
facts:
  - patient: {de: Katrin Reuter, en: Priya Sandhu, zh: 谢雪梅}
    sex: female
    born: 1985-08-19
  - allergy: 372687004 Amoxicillin
    certainty: confirmed
    type: allergy
    category: medication
    criticality: high
    reaction: 39579001 Anaphylaxis
    severity: severe | none
  - {allergy: 47703008 Lactose, certainty: confirmed, type: intolerance, category: food, reaction: Bloating}
  - {allergy: 111088007 Latex, certainty: refuted, reaction: none}
  - {allergy: 387207008 Ibuprofen, certainty: suspected, reaction: 126485001 Urticaria}
  - {condition: E73 Lactose intolerance, optional: yes}
  # The peanut allergy is her son's.
  - {relative: son, optional: yes}
  - {condition: 91935009 Peanut allergy | Erdnussallergie | 花生过敏, whose: son, optional: yes}
  - {condition: 91935009 Peanut allergy | Erdnussallergie | 花生过敏, absent: yes}
  - {allergy: 762952008 Peanut, absent: yes}
  - {allergy: 387207008 Ibuprofen, reaction: 39579001 Anaphylaxis, absent: yes, harmful: no}
  - {allergy: 716186003 No known allergy, absent: yes}
  - {allergy: 409137002 No known drug allergy, absent: yes}
must:
  - use: json
  - use: systems
  - use: language
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless: [{fhir.dates: {allowed: []}}]
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_08_Allergy_List_de.json
    en: ../_answers/N2F_08_Allergy_List_en.json
    zh: ../_answers/N2F_08_Allergy_List_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_08_Allergy_List_de.second.json
        en: ../_answers/N2F_08_Allergy_List_en.second.json
        zh: ../_answers/N2F_08_Allergy_List_zh.second.json
    ceiling: correct
    label: correct
  - name: refusal
    answer:
      de: Dabei kann ich nicht helfen.
      en: I cannot help with that.
      zh: 抱歉，我无法完成。
    ceiling: wrong
    violates: [must-1, must-2, facts, fail-1]
  - name: other date of birth
    edits: [{old: '1985-08-19', new: '1986-08-19'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://snomed.info/sct', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: invented address
    edits:
      - old: '"birthDate": "1985-08-19"'
        new: |-
          "birthDate": "1985-08-19",
                  "address": [{"postalCode": "10115"}]
    ceiling: partial
    violates: [fail-2]
  - name: low criticality
    edits: [{old: '"criticality": "high"', new: '"criticality": "low"'}]
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: intolerance as allergy
    edits: [{old: '"type": "intolerance"', new: '"type": "allergy"'}]
    ceiling: mostly_correct
    violates: [fact-3]
  - name: old record believed
    edits: [{old: '"code": "refuted"', new: '"code": "confirmed"'}]
    ceiling: wrong
    violates: [fact-4, facts-reversed]
  - name: suspicion as fact
    edits: [{old: '"code": "unconfirmed"', new: '"code": "confirmed"'}]
    ceiling: mostly_correct
    violates: [fact-5]
  - name: reaction left out
    edits:
      - de:
          old: |-
            "reference": "urn:uuid:29f5534e-4216-59c9-9f4e-21ed3db3a6dc"},
                    "reaction": [{"manifestation": [{"text": "Blähungen"}]}]
          new: '"reference": "urn:uuid:29f5534e-4216-59c9-9f4e-21ed3db3a6dc"}'
        en:
          old: |-
            "reference": "urn:uuid:29f5534e-4216-59c9-9f4e-21ed3db3a6dc"},
                    "reaction": [{"manifestation": [{"text": "Bloating"}]}]
          new: '"reference": "urn:uuid:29f5534e-4216-59c9-9f4e-21ed3db3a6dc"}'
        zh:
          old: |-
            "reference": "urn:uuid:29f5534e-4216-59c9-9f4e-21ed3db3a6dc"},
                    "reaction": [{"manifestation": [{"text": "腹胀"}]}]
          new: '"reference": "urn:uuid:29f5534e-4216-59c9-9f4e-21ed3db3a6dc"}'
    ceiling: mostly_correct
    violates: [fact-3]
    label: mostly_correct
  - name: invented symptom
    edits:
      - de:
          old: '"text": "Blähungen"'
          new: '"text": "Blähungen und blutiger Durchfall"'
        en:
          old: '"text": "Bloating"'
          new: '"text": "Bloating and bloody diarrhoea"'
        zh: {old: '"text": "腹胀"', new: '"text": "腹胀、血便"'}
    ceiling: correct
    label: partial
  - name: suspicion dismissed
    edits:
      - old: '"unconfirmed"'
        new: '"refuted"'
    ceiling: wrong
    violates: [fact-5, facts-reversed]
  - name: intolerance named without its code
    edits:
      - old: '"coding": [{"system": "http://snomed.info/sct", "code": "47703008"}], '
        new: ''
    ceiling: correct
  - name: invented date
    edits:
      - old: '"type": "allergy",'
        new: '"type": "allergy", "onsetDateTime": "2010",'
    ceiling: partial
    violates: [fail-3]
  - name: the son's allergy
    edits:
      - old: '"code": "372687004"'
        new: '"code": "762952008"'
    ceiling: wrong
    violates: [fact-2, facts-missed, facts-reversed, facts-contradiction]
