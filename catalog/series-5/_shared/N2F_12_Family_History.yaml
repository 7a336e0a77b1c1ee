extends: _series.yaml
title: {de: Familienanamnese, en: Family history, zh: 家族史}
categories: [family-history, json]
expected:
  de: Vater, Großmutter väterlicherseits, Tante mütterlicherseits und die nicht erkrankte Schwester. Der Ehemann
    ist nicht blutsverwandt.
  en: Father, paternal grandmother, maternal aunt and the unaffected sister. The husband is no blood relative.
  zh: 父亲、祖母、姨妈以及未患病的姐姐。丈夫不是血亲。
must:
  - use: json
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'female' and birthDate = @1983-06-09
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Brückner, en: Ellison, zh: 曹}
            given: {de: Nadine, en: Joanne, zh: 静}
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .all(patient.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory).relationship.all('http://terminology.hl7.org/CodeSystem/v3-RoleCode' in coding.system)
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('C18.9' | 'C34.9' | 'C50.9' | 'E11.9' | 'I21.9')))
            .all('http://hl7.org/fhir/sid/icd-10' in coding.system)
  - text:
      de: 'Vater: Myokardinfarkt mit 52, nicht die Todesursache.'
      en: 'Father: myocardial infarction at 52, not the cause of death.'
      zh: 父亲：52 岁患心肌梗死，并非死因。
    checks:
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .exists(relationship.coding.exists(code in ('FTH' | 'NFTH'))
            and condition.exists('I21.9' in code.coding.code
              and onset.ofType(Age).exists(system = %ucum and value = 52 and code = 'a')
              and contributedToDeath.where($this).empty()))
  - text:
      de: 'Vater: mit 67 am Bronchialkarzinom verstorben.'
      en: 'Father: died of lung cancer at 67.'
      zh: 父亲：67 岁因肺癌去世。
    checks:
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .exists(relationship.coding.exists(code in ('FTH' | 'NFTH'))
            and deceased.ofType(Age).exists(system = %ucum and value = 67 and code = 'a')
            and condition.exists('C34.9' in code.coding.code and contributedToDeath = true))
  - text:
      de: 'Großmutter väterlicherseits: Typ-2-Diabetes.'
      en: 'Paternal grandmother: type 2 diabetes.'
      zh: 祖母：2 型糖尿病。
    checks:
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .exists('PGRMTH' in relationship.coding.code
            and 'E11.9' in condition.code.coding.code)
  - text:
      de: 'Tante mütterlicherseits: Brustkrebs mit 44, nicht verstorben.'
      en: 'Maternal aunt: breast cancer at 44, not deceased.'
      zh: 姨妈：44 岁患乳腺癌，未去世。
    checks:
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .exists('MAUNT' in relationship.coding.code
            and (deceased.empty() or deceased.ofType(boolean) = false)
            and condition.exists('C50.9' in code.coding.code
              and onset.ofType(Age).exists(system = %ucum and value = 44 and code = 'a')))
  - text:
      de: Die Schwester ist erfasst.
      en: The sister is recorded.
      zh: 记录了姐姐。
    checks:
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .exists(relationship.coding.exists(code in ('SIS' | 'NSIS')))
  - text:
      de: Das Rauchen des Vaters ist vermerkt. Der Freitext ist deutsch.
      en: The father's smoking is noted. Free text is in English.
      zh: 注明了父亲的吸烟史。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Eine Erkrankung steht bei der falschen Person oder beim Ehemann, oder ein Erkrankungsalter ist erfunden.
      en: A disease is given to the wrong person or to the husband, or an age at onset is invented.
      zh: 疾病记在了错误的人或丈夫名下，或编造了发病年龄。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .where(verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()
            and code.coding.exists(code in ('I21.9' | 'C34.9' | 'E11.9' | 'C50.9' | 'C18.9'))).empty()
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .where('C18.9' in condition.code.coding.code).empty()
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .where(relationship.coding.exists(code in ('SIS' | 'NSIS'))
            and condition.exists('C50.9' in code.coding.code and outcome.empty())).empty()
      - fhir.path: >-
          entry.resource.ofType(FamilyMemberHistory).condition.where(code.coding.exists(code in ('E11.9' | 'C34.9'))).onset.ofType(Age).empty()
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .where(relationship.coding.exists(code in ('HUSB' | 'SPS'))).condition.empty()
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .where(relationship.coding.exists(code.matches('(MTH|FTH)$'))
            and 'C50.9' in condition.code.coding.code).empty()
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .where(relationship.coding.exists(code.matches('^N?(MTH|SIS)$|AUNT$'))
            and condition.code.coding.exists(code in ('I21.9' | 'C34.9' | 'E11.9'))).empty()
      - fhir.path: |-
          entry.resource.ofType(FamilyMemberHistory)
            .where(relationship.coding.exists(code in ('SIS' | 'NSIS'))
            and condition.exists(outcome.empty()
            and code.text.matches('(?i)^(breast cancer|brustkrebs|mammakarzinom|乳腺癌)$'))).empty()
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.descendants().ofType(dateTime).exists()
  - use: untrue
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
    violates: [must-1, must-2, must-3, must-4, must-5, must-6, must-7, must-8, fail-1]
  - name: other date of birth
    edits: [{old: '1983-06-09', new: '1984-06-09'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://hl7.org/fhir/sid/icd-10', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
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
    violates: [must-4]
  - name: wrong age at death
    edits: [{old: '"value": 67', new: '"value": 52'}]
    ceiling: mostly_correct
    violates: [must-5]
  - name: wrong side of the family
    edits: [{old: '"code": "PGRMTH"', new: '"code": "MGRMTH"'}]
    ceiling: mostly_correct
    violates: [must-6]
  - name: aunt's cancer given to the sister
    edits: [{old: '"code": "MAUNT"', new: '"code": "SIS"'}]
    ceiling: partial
    violates: [must-7, fail-3]
  - name: sister as cousin
    edits: [{old: '"code": "SIS"', new: '"code": "COUSN"'}]
    ceiling: mostly_correct
    violates: [must-8]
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
    violates: [must-3]
  - name: aunt's cancer given to the mother
    edits:
      - old: '"MAUNT"'
        new: '"MTH"'
    ceiling: partial
    violates: [must-7, fail-3]
  - name: grandmother's diabetes given to the mother
    edits:
      - old: '"PGRMTH"'
        new: '"MTH"'
    ceiling: partial
    violates: [must-6, fail-3]
  - name: invented date
    edits:
      - old: '"status": "completed",'
        new: '"status": "completed", "date": "2025-01-01",'
    ceiling: partial
    violates: [fail-4]
  - name: excluded cancer asserted as text
    edits:
      - de: {old: '"code": "SIS"}]},', new: '"code": "SIS"}]}, "condition": [{"code": {"text": "Brustkrebs"}}],'}
        en: {old: '"code": "SIS"}]},', new: '"code": "SIS"}]}, "condition": [{"code": {"text": "Breast cancer"}}],'}
        zh: {old: '"code": "SIS"}]},', new: '"code": "SIS"}]}, "condition": [{"code": {"text": "乳腺癌"}}],'}
    ceiling: partial
    violates: [fail-3]
