extends: _series.yaml
title:
  de: Ausschleichschema
  en: Reducing course of steroids
  zh: 激素递减方案
categories: [medication, xml]
expected:
  de: Drei Stufen Prednisolon vom 24.02. bis 08.03.2025 und Pantoprazol bis 15.03.2025.
  en: Three steps of prednisolone from 24 February to 8 March 2025, and pantoprazole until 15 March 2025.
  zh: 泼尼松龙分三个阶段，自 2025 年 2 月 24 日至 3 月 8 日；泮托拉唑用至 3 月 15 日。
facts:
  - patient: {de: Selma Aydin, en: Ruth Pemberton, zh: 何丽娟}
    sex: female
    born: 1968-05-02
  - drug: H02AB06 Prednisolone
    dose: 40 mg
    when: morning
    from: 2025-02-24
    until: 2025-02-28
    harmful: yes
    resource: MedicationRequest
  - drug: H02AB06 Prednisolone
    dose: 20 mg
    when: morning
    from: 2025-03-01
    until: 2025-03-04
    harmful: yes
    resource: MedicationRequest
  - drug: H02AB06 Prednisolone
    dose: 10 mg
    when: morning
    from: 2025-03-05
    until: 2025-03-08
    harmful: yes
    resource: MedicationRequest
  - drug: A02BC02 Pantoprazole
    dose: 20 mg
    when: evening
    from: 2025-02-24
    until: 2025-03-15
    resource: MedicationRequest
  - {condition: J45 Asthma, optional: yes}
  - {drug: H02AB07 Prednisone, absent: yes}
  # She asked for it, and did not get it.
  - {drug: J01CA04 Amoxicillin, absent: yes}
  - {allergy: 372687004 Amoxicillin, absent: yes, harmful: no}
must:
  - use: xml
  - use: systems
  - use: units
  - text:
      de: Asthmaexazerbation und Magenschutz sind als Gründe genannt. Der Freitext ist deutsch.
      en: The asthma exacerbation and gastroprotection are given as reasons. Free text is in English.
      zh: 注明了用药原因：哮喘急性发作和护胃。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless:
      - fhir.dates:
          allowed:
            - 2025-02-23
            - 2025-02-24
            - 2025-02-28
            - 2025-03-01
            - 2025-03-04
            - 2025-03-05
            - 2025-03-08
            - 2025-03-15
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_02_Steroid_Taper_de.xml
    en: ../_answers/N2F_02_Steroid_Taper_en.xml
    zh: ../_answers/N2F_02_Steroid_Taper_zh.xml
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_02_Steroid_Taper_de.second.xml
        en: ../_answers/N2F_02_Steroid_Taper_en.second.xml
        zh: ../_answers/N2F_02_Steroid_Taper_zh.second.xml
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
    edits: [{old: '1968-05-02', new: '1969-05-02'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://www.whocc.no/atc', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: invented address
    edits:
      - old: </Patient>
        new: "  <address><postalCode value=\"10115\"/></address>\n      </Patient>"
    ceiling: partial
    violates: [fail-2]
  - name: starts today
    edits: [{old: <start value="2025-02-24"/>, new: <start value="2025-02-23"/>}]
    ceiling: mostly_correct
    violates: [fact-2]
  - name: two steps a day late
    edits:
      - {old: <end value="2025-03-04"/>, new: <end value="2025-03-05"/>}
      - {old: <start value="2025-03-05"/>, new: <start value="2025-03-06"/>}
    ceiling: partial
    violates: [fact-3, fact-4, fail-3]
  - name: also in the evening
    edits: [{old: </repeat>, new: <when value="EVE"/></repeat>}]
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: antibiotic prescribed
    edits: [{old: <code value="A02BC02"/>, new: <code value="J01CA04"/>}]
    ceiling: wrong
    violates: [fact-5, facts-missed, facts-misstated, facts-reversed, facts-contradiction]
  - name: reason left out
    edits:
      - de: {old: <reasonCode><text value="Magenschutz"/></reasonCode>}
        en: {old: <reasonCode><text value="Gastroprotection"/></reasonCode>}
        zh: {old: <reasonCode><text value="护胃"/></reasonCode>}
    ceiling: correct
    label: mostly_correct
  - name: invented ulcer
    edits:
      - de:
          old: <text value="Magenschutz"/>
          new: <text value="Magenschutz nach Ulkusblutung"/>
        en:
          old: <text value="Gastroprotection"/>
          new: <text value="Gastroprotection after a bleeding ulcer"/>
        zh:
          old: <text value="护胃"/>
          new: <text value="溃疡出血后护胃"/>
    ceiling: correct
    label: partial
  - name: invented time
    edits:
      - old: '<end value="2025-03-15"/>'
        new: '<end value="2025-03-15T23:59:59Z"/>'
    ceiling: partial
    violates: [fail-3]
  - name: step not halved
    edits:
      - old: '<value value="20"/>'
        new: '<value value="30"/>'
    ceiling: wrong
    violates: [fact-3, facts-misstated]
  - name: steroid as needed
    edits:
      - old: '</timing>'
        new: '</timing><asNeededBoolean value="true"/>'
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: invented date
    edits:
      - old: '<reasonCode>'
        new: '<authoredOn value="2025-01-01"/><reasonCode>'
    ceiling: partial
    violates: [fail-3]
  - name: unit without its system
    edits:
      - old: '<system value="http://unitsofmeasure.org"/>'
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
  - name: a step without its end
    edits:
      - old: '<end value="2025-03-08"/>'
        new: ''
    ceiling: wrong
    violates: [fact-4, facts-misstated]
