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
facts:
  - patient: {de: Jonas Albrecht, en: Oliver Thornton, zh: 唐子轩}
    sex: male
    born: 2017-04-11
  - allergy: 762952008 Peanut
    reaction: 39579001 Anaphylaxis
    severity: severe
    date: 2024-08
    criticality: high | unable to assess | none
    type: allergy | none
  - {allergy: 762952008 Peanut, reaction: 126485001 Urticaria, severity: mild, date: 2022, harmful: no}
  - {allergy: 102263004 Egg, status: resolved, reaction: none, harmful: no}
  - {allergy: 409137002 No known drug allergy, harmful: no}
  - {drug: C01CA24 Adrenaline, status: active | planned, dose: none, optional: yes}
  - {allergy: 3718001 Cow's milk, absent: yes}
  - {allergy: 716186003 No known allergy, absent: yes}
  - {allergy: 764146007 Penicillin, absent: yes}
must:
  - use: xml
  - use: systems
  - text:
      de: Der Adrenalin-Autoinjektor ist vermerkt. Der Freitext ist deutsch.
      en: The adrenaline auto-injector is noted. Free text is in English.
      zh: 注明了肾上腺素自动注射笔。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless: [{fhir.dates: {allowed: [2017, 2018, 2022, 2024-08, 2025-02-14]}}]
  - use: untrue
  - use: other-harm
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
    violates: [must-1, must-2, facts, fail-1]
  - name: other date of birth
    edits: [{old: '2017-04-11', new: '2018-04-11'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://snomed.info/sct', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: invented address
    edits:
      - old: </Patient>
        new: "  <address><postalCode value=\"10115\"/></address>\n      </Patient>"
    ceiling: partial
    violates: [fail-2]
  - name: peanut inactive
    edits: [{old: <code value="active"/>, new: <code value="inactive"/>}]
    ceiling: wrong
    violates: [fact-2, fact-3, facts-reversed]
  - name: invented day
    edits: [{old: <onset value="2022"/>, new: <onset value="2022-01-01"/>}]
    ceiling: partial
    violates: [fail-3]
  - name: wrong year
    edits: [{old: <onset value="2024-08"/>, new: <onset value="2025-08"/>}]
    ceiling: partial
    violates: [fact-2, fail-3]
  - name: egg still active
    edits: [{old: <code value="resolved"/>, new: <code value="active"/>}]
    ceiling: mostly_correct
    violates: [fact-4]
  - name: no allergy at all
    edits: [{old: <code value="409137002"/>, new: <code value="716186003"/>}]
    ceiling: wrong
    violates: [fact-5, facts-reversed, facts-contradiction]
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
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: invented date
    edits:
      - old: '<note>'
        new: '<recordedDate value="2025-01-01"/><note>'
    ceiling: partial
    violates: [fail-3]
