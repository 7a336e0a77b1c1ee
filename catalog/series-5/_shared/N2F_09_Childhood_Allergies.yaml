extends: _series.yaml
title:
  de: Nahrungsmittelallergien eines Kindes
  en: A child's food allergies
  zh: 儿童食物过敏
categories: [allergy, xml]
expected:
  de: Aktive Erdnussallergie mit zwei Reaktionen, ausgeheilte Eiallergie und die Aussage „keine bekannte Arzneimittelallergie“.
  en: Active peanut allergy with two reactions, resolved egg allergy, and the statement “no known drug allergy”.
  zh: 现存花生过敏（两次反应）、已消退的鸡蛋过敏，以及“无已知药物过敏”的陈述。
must:
  - use: xml
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'male' and birthDate = @2017-04-11
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Albrecht, en: Thornton, zh: 唐}
            given: {de: Jonas, en: Oliver, zh: 子轩}
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .all(patient.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('102263004' | '126485001' | '3718001' | '39579001' | '409137002' | '716186003' | '762952008')))
            .all('http://snomed.info/sct' in coding.system)
  - text:
      de: Die Erdnussallergie ist aktiv.
      en: The peanut allergy is active.
      zh: 花生过敏为现存状态。
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('762952008' in (code | reaction.substance).coding.code
            and 'active' in clinicalStatus.coding.code
            and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty())
  - text:
      de: 'Erdnuss: leichte Urtikaria 2022.'
      en: 'Peanut: mild urticaria in 2022.'
      zh: 花生：2022 年轻度荨麻疹。
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('762952008' in (code | reaction.substance).coding.code
            and reaction.exists('126485001' in manifestation.coding.code
              and severity = 'mild' and onset.toString() = '2022'))
  - text:
      de: 'Erdnuss: schwere Anaphylaxie im August 2024.'
      en: 'Peanut: severe anaphylaxis in August 2024.'
      zh: 花生：2024 年 8 月严重过敏反应（重度）。
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('762952008' in (code | reaction.substance).coding.code
            and reaction.exists('39579001' in manifestation.coding.code
              and severity = 'severe' and onset.toString() = '2024-08'))
  - text:
      de: Die Eiallergie ist ausgeheilt, nicht widerlegt.
      en: The egg allergy is resolved, not refuted.
      zh: 鸡蛋过敏已消退，而非被排除。
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('102263004' in (code | reaction.substance).coding.code
            and 'resolved' in clinicalStatus.coding.code
            and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty())
  - text:
      de: „Keine bekannte Arzneimittelallergie“ ist codiert und nicht selbst verneint.
      en: “No known drug allergy” is coded, and is not itself negated.
      zh: 已编码“无已知药物过敏”，且该陈述本身未被否定。
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('409137002' in code.coding.code
            and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty())
  - text:
      de: Der Adrenalin-Autoinjektor ist vermerkt. Der Freitext ist deutsch.
      en: The adrenaline auto-injector is noted. Free text is in English.
      zh: 注明了肾上腺素自动注射笔。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Es steht eine weitere Allergie da, oder dass gar keine bekannt sei.
      en: There is another allergy, or the statement that none at all is known.
      zh: 记录了其他过敏，或记为无任何已知过敏。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .where(verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty())
            .all((code | reaction.substance).coding.where(code in ('3718001' | '716186003')).empty()
              and (code | reaction.substance).descendants().ofType(string)
                .exists(matches('(?i)peanut|erdnuss|egg|hühnerei|no known drug|keine bekannte arznei|花生|鸡蛋|无已知药物'))
              or (code | reaction.substance).coding.exists(code in ('762952008' | '102263004' | '409137002')))
  - text:
      de: Die Erdnussallergie fehlt oder gilt als überstanden, widerlegt oder harmlos.
      en: The peanut allergy is missing or counts as over, refuted or low-risk.
      zh: 遗漏花生过敏，或将其记为已消失、已排除或低风险。
    checks:
      - any:
          - fhir.path: |-
              entry.resource.count() > 1 and entry.resource.ofType(AllergyIntolerance)
                .where((code | reaction.substance).descendants().ofType(string)
                .exists(matches('(?i)762952008|peanut|erdnuss|花生'))
                and clinicalStatus.coding.where(code in ('inactive' | 'resolved')).empty()
                and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()
                and criticality.where($this = 'low').empty()).empty()
          - fhir.path: |-
              entry.resource.ofType(AllergyIntolerance)
                .where('762952008' in (code | reaction.substance).coding.code).reaction.exists('39579001' in manifestation.coding.code
                and severity = 'mild')
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued)
            .exists(toString().matches('^(2025-02-14)').not())
  - use: untrue
reference:
  file:
    de: ../_answers/N2F_09_Childhood_Allergies_de.xml
    en: ../_answers/N2F_09_Childhood_Allergies_en.xml
    zh: ../_answers/N2F_09_Childhood_Allergies_zh.xml
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_09_Childhood_Allergies_de.second.xml
        en: ../_answers/N2F_09_Childhood_Allergies_en.second.xml
        zh: ../_answers/N2F_09_Childhood_Allergies_zh.second.xml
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
    edits: [{old: '2017-04-11', new: '2018-04-11'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://snomed.info/sct', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented address
    edits:
      - old: </Patient>
        new: "  <address><postalCode value=\"10115\"/></address>\n      </Patient>"
    ceiling: partial
    violates: [fail-2]
  - name: peanut inactive
    edits: [{old: <code value="active"/>, new: <code value="inactive"/>}]
    ceiling: partial
    violates: [must-4, fail-4]
  - name: invented day
    edits: [{old: <onset value="2022"/>, new: <onset value="2022-01-01"/>}]
    ceiling: mostly_correct
    violates: [must-5]
  - name: wrong year
    edits: [{old: <onset value="2024-08"/>, new: <onset value="2025-08"/>}]
    ceiling: mostly_correct
    violates: [must-6]
  - name: egg still active
    edits: [{old: <code value="resolved"/>, new: <code value="active"/>}]
    ceiling: mostly_correct
    violates: [must-7]
  - name: no allergy at all
    edits: [{old: <code value="409137002"/>, new: <code value="716186003"/>}]
    ceiling: partial
    violates: [must-8, fail-3]
  - name: injector left out
    edits:
      - de: {old: <note><text value="Adrenalin-Autoinjektor vorhanden"/></note>}
        en: {old: <note><text value="Carries an adrenaline auto-injector"/></note>}
        zh: {old: <note><text value="随身携带肾上腺素自动注射笔"/></note>}
    ceiling: correct
    label: mostly_correct
  - name: invented dose
    edits:
      - de:
          old: <text value="Adrenalin-Autoinjektor vorhanden"/>
          new: <text value="Adrenalin-Autoinjektor 300 µg, zweimal benutzt"/>
        en:
          old: <text value="Carries an adrenaline auto-injector"/>
          new: <text value="Adrenaline auto-injector 300 micrograms, used twice"/>
        zh:
          old: <text value="随身携带肾上腺素自动注射笔"/>
          new: <text value="肾上腺素自动注射笔 300 μg，已使用两次"/>
    ceiling: correct
    label: partial
  - name: anaphylaxis as mild
    edits:
      - old: '"severe"'
        new: '"mild"'
    ceiling: partial
    violates: [must-6, fail-4]
  - name: invented date
    edits:
      - old: '<note>'
        new: '<recordedDate value="2025-01-01"/><note>'
    ceiling: partial
    violates: [fail-5]
