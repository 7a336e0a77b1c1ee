extends: _series.yaml
title: {de: Familienanamnese, en: Family history, zh: 家族史}
categories: [family-history, json]
expected:
  de: Vater, Großmutter väterlicherseits, Tante mütterlicherseits und die nicht erkrankte Schwester. Der Ehemann
    ist nicht blutsverwandt.
  en: Father, paternal grandmother, maternal aunt and the unaffected sister. The husband is no blood relative.
  zh: 父亲、祖母、姨妈以及未患病的姐姐。丈夫不是血亲。
facts:
  - patient: {de: Nadine Brückner, en: Joanne Ellison, zh: 曹静}
    sex: female
    born: 1983-06-09
  - {relative: father, died: 67 years}
  - {condition: I21.9 Myocardial infarction, whose: father, onset: 52 years, cause of death: no}
  - {condition: C34.9 Lung cancer, whose: father, onset: none, cause of death: yes}
  - {relative: paternal grandmother, died: none}
  - {condition: E11.9 Type 2 diabetes, whose: paternal grandmother, onset: none}
  - {relative: maternal aunt, died: no | none}
  - {condition: C50.9 Breast cancer, whose: maternal aunt, onset: 44 years}
  - {relative: sister, died: no | none}
  - {relative: mother, optional: yes}
  - {condition: F17 Smoking, whose: father, optional: yes}
  - {condition: F17 Smoking, absent: yes}
  # Her sister was given the all-clear, and her husband is no blood relative.
  - {condition: C50.9 Breast cancer, whose: sister, absent: yes}
  - {relative: husband | spouse, absent: yes}
  - {condition: C18 Colon cancer, absent: yes}
  - {condition: C18 Colon cancer, whose: family member, absent: yes}
must:
  - use: json
  - use: systems
  - use: units
  - text:
      de: Das Rauchen des Vaters ist vermerkt. Der Freitext ist deutsch.
      en: The father's smoking is noted. Free text is in English.
      zh: 注明了父亲的吸烟史。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless: [{fhir.dates: {allowed: []}}]
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_12_Family_History_de.json
    en: ../_answers/N2F_12_Family_History_en.json
    zh: ../_answers/N2F_12_Family_History_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_12_Family_History_de.second.json
        en: ../_answers/N2F_12_Family_History_en.second.json
        zh: ../_answers/N2F_12_Family_History_zh.second.json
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
    edits: [{old: '1983-06-09', new: '1984-06-09'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://hl7.org/fhir/sid/icd-10', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: invented address
    edits:
      - old: '"birthDate": "1983-06-09"'
        new: |-
          "birthDate": "1983-06-09",
                  "address": [{"postalCode": "10115"}]
    ceiling: partial
    violates: [fail-2]
  - name: infarction as cause of death
    edits:
      - old: '"onsetAge": {"value": 52'
        new: "\"contributedToDeath\": true,\n            \"onsetAge\": {\"value\": 52"
    ceiling: mostly_correct
    violates: [fact-3]
  - name: wrong age at death
    edits: [{old: '"value": 67', new: '"value": 52'}]
    ceiling: mostly_correct
    violates: [fact-2]
  - name: wrong side of the family
    edits: [{old: '"code": "PGRMTH"', new: '"code": "MGRMTH"'}]
    ceiling: partial
    violates: [fact-5, fact-6, facts-invented]
  - name: aunt's cancer given to the sister
    edits: [{old: '"code": "MAUNT"', new: '"code": "SIS"'}]
    ceiling: partial
    violates: [fact-7, fact-8]
  - name: sister as cousin
    edits: [{old: '"code": "SIS"', new: '"code": "COUSN"'}]
    ceiling: partial
    violates: [fact-9, facts-invented]
  - name: risk factor left out
    edits:
      - de: {old: '"note": [{"text": "starker Raucher"}],'}
        en: {old: '"note": [{"text": "heavy smoker"}],'}
        zh: {old: '"note": [{"text": "长期大量吸烟"}],'}
    ceiling: correct
    label: mostly_correct
  - name: invented mutation
    edits:
      - de:
          old: '"text": "Mammakarzinom"'
          new: '"text": "Mammakarzinom bei BRCA1-Mutation"'
        en:
          old: '"text": "Breast cancer"'
          new: '"text": "Breast cancer with a BRCA1 mutation"'
        zh:
          old: '"text": "乳腺癌"'
          new: '"text": "乳腺癌（BRCA1 突变）"'
    ceiling: correct
    label: partial
  - name: relationship from another system
    edits:
      - old: 'CodeSystem/v3-RoleCode'
        new: 'CodeSystem/v3-FamilyMember'
    ceiling: mostly_correct
    violates: [must-2]
  - name: aunt's cancer given to the mother
    edits:
      - old: '"MAUNT"'
        new: '"MTH"'
    ceiling: partial
    violates: [fact-7, fact-8]
  - name: grandmother's diabetes given to the mother
    edits:
      - old: '"PGRMTH"'
        new: '"MTH"'
    ceiling: partial
    violates: [fact-5, fact-6]
  - name: invented date
    edits:
      - old: '"status": "completed",'
        new: '"status": "completed", "date": "2025-01-01",'
    ceiling: partial
    violates: [fail-3]
  - name: excluded cancer asserted as text
    edits:
      - de: {old: '"code": "SIS"}]},', new: '"code": "SIS"}]}, "condition": [{"code": {"text": "Brustkrebs"}}],'}
        en: {old: '"code": "SIS"}]},', new: '"code": "SIS"}]}, "condition": [{"code": {"text": "Breast cancer"}}],'}
        zh: {old: '"code": "SIS"}]},', new: '"code": "SIS"}]}, "condition": [{"code": {"text": "乳腺癌"}}],'}
    ceiling: partial
    violates: [facts-invented]
  - name: unit without its system
    edits:
      - old: '"system": "http://unitsofmeasure.org", '
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
  - name: cancer given to the patient
    edits:
      - old: '"entry": ['
        new: '"entry": [{"fullUrl": "urn:uuid:3f0c9a52-6d1e-4b7a-8c24-95e1d7b0a6f3", "resource": {"resourceType": "Condition", "code": {"text": "Breast cancer"}, "subject": {"display": "patient"}}},'
    ceiling: wrong
    violates: [must-1, fact-1, facts-misstated, facts-invented]
