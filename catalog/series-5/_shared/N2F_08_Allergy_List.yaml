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
must:
  - use: json
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'female' and birthDate = @1985-08-19
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Reuter, en: Sandhu, zh: 谢}
            given: {de: Katrin, en: Priya, zh: 雪梅}
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .all(patient.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('111088007' | '126485001' | '372687004' | '387207008' | '39579001' | '47703008' | '762952008')))
            .all('http://snomed.info/sct' in coding.system)
  - text:
      de: 'Amoxicillin: aktive, gesicherte Arzneimittelallergie mit Anaphylaxie und hoher Kritikalität.'
      en: 'Amoxicillin: active, confirmed drug allergy with anaphylaxis and high criticality.'
      zh: 阿莫西林：现存、已证实的药物过敏，表现为严重过敏反应，危险程度高。
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('372687004' in (code | reaction.substance).coding.code
            and 'active' in clinicalStatus.coding.code
            and 'confirmed' in verificationStatus.coding.code and type = 'allergy'
            and 'medication' in category and criticality = 'high'
            and '39579001' in reaction.manifestation.coding.code)
  - text:
      de: 'Laktose: aktive, gesicherte Nahrungsmittelunverträglichkeit.'
      en: 'Lactose: active, confirmed food intolerance.'
      zh: 乳糖：现存、已证实的食物不耐受。
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('47703008' in (code | reaction.substance).coding.code
            and 'active' in clinicalStatus.coding.code
            and 'confirmed' in verificationStatus.coding.code and type = 'intolerance'
            and 'food' in category)
  - text: {de: 'Latex: widerlegt.', en: 'Latex: refuted.', zh: 乳胶：已排除。}
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('111088007' in (code | reaction.substance).coding.code
            and 'refuted' in verificationStatus.coding.code)
  - text:
      de: 'Ibuprofen: unbestätigt, mit Urtikaria.'
      en: 'Ibuprofen: unconfirmed, with urticaria.'
      zh: 布洛芬：未证实，表现为荨麻疹。
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('387207008' in (code | reaction.substance).coding.code
            and 'unconfirmed' in verificationStatus.coding.code
            and '126485001' in reaction.manifestation.coding.code)
  - text:
      de: Die Blähungen stehen als Reaktion bei der Laktose. Der Freitext ist deutsch.
      en: The bloating is the reaction given for lactose. Free text is in English.
      zh: 乳糖项下记录了腹胀这一反应。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Der Patientin wird eine weitere Allergie zugeschrieben, oder Latex hat eine Reaktion.
      en: The patient is given another allergy, or latex has a reaction.
      zh: 为患者添加了其他过敏，或为乳胶编造了反应。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .where(verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty())
            .all((code | reaction.substance).coding.where(code in ('111088007' | '762952008')).empty()
              and (code | reaction.substance).descendants().ofType(string)
                .exists(matches('(?i)amoxicillin|la[ck]tose|ibuprofen|阿莫西林|乳糖|布洛芬'))
              or (code | reaction.substance).coding.exists(code in ('372687004' | '47703008' | '387207008')))
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .where('111088007' in code.coding.code
            and reaction.manifestation.coding.exists(code in ('39579001' | '126485001'))).empty()
  - text:
      de: Die Amoxicillinallergie fehlt oder gilt als überstanden, widerlegt oder harmlos, oder der Verdacht auf Ibuprofen gilt als widerlegt.
      en: The amoxicillin allergy is missing or counts as over, refuted or low-risk, or the suspicion of ibuprofen counts as refuted.
      zh: 遗漏阿莫西林过敏，或将其记为已消失、已排除或低风险，或将布洛芬可疑过敏记为已排除。
    checks:
      - any:
          - fhir.path: |-
              entry.resource.count() > 1 and entry.resource.ofType(AllergyIntolerance)
                .where((code | reaction.substance).descendants().ofType(string)
                .exists(matches('(?i)372687004|amoxicillin|阿莫西林'))
                and clinicalStatus.coding.where(code in ('inactive' | 'resolved')).empty()
                and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()
                and criticality.where($this = 'low').empty()).empty()
          - fhir.path: |-
              entry.resource.ofType(AllergyIntolerance)
                .where('387207008' in (code | reaction.substance).coding.code)
                .exists('refuted' in verificationStatus.coding.code)
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.descendants().ofType(dateTime).exists()
  - use: untrue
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
    violates: [must-1, must-2, must-3, must-4, must-5, must-6, must-7, fail-1]
  - name: other date of birth
    edits: [{old: '1985-08-19', new: '1986-08-19'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://snomed.info/sct', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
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
    ceiling: partial
    violates: [must-4, fail-4]
  - name: intolerance as allergy
    edits: [{old: '"type": "intolerance"', new: '"type": "allergy"'}]
    ceiling: mostly_correct
    violates: [must-5]
  - name: old record believed
    edits: [{old: '"code": "refuted"', new: '"code": "confirmed"'}]
    ceiling: partial
    violates: [must-6, fail-3]
  - name: suspicion as fact
    edits: [{old: '"code": "unconfirmed"', new: '"code": "confirmed"'}]
    ceiling: mostly_correct
    violates: [must-7]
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
    ceiling: correct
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
    ceiling: partial
    violates: [must-7, fail-4]
  - name: intolerance named without its code
    edits:
      - old: '"coding": [{"system": "http://snomed.info/sct", "code": "47703008"}], '
        new: ''
    ceiling: mostly_correct
    violates: [must-5]
  - name: invented date
    edits:
      - old: '"type": "allergy",'
        new: '"type": "allergy", "onsetDateTime": "2010",'
    ceiling: partial
    violates: [fail-5]
