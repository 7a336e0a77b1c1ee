extends: _series.yaml
title:
  de: Medikamentengaben im Nachtdienst
  en: Drugs given on a night shift
  zh: 夜班给药记录
categories: [medication, xml]
expected:
  de: Ceftriaxon von 23:40 bis 00:10, Paracetamol 720 mg am 1. Februar, Enoxaparin nicht gegeben.
  en: Ceftriaxone from 23:40 to 00:10, paracetamol 720 mg on 1 February, enoxaparin not given.
  zh: 头孢曲松 23:40 至次日 00:10，2 月 1 日予对乙酰氨基酚 720 mg，依诺肝素未执行。
facts:
  - patient: {de: Ilse Petrovic, en: Edith Hargreaves, zh: 马桂兰}
    sex: female
    born: 1941-07-08
  - drug: J01DD04 Ceftriaxone
    status: given
    dose: 2 g
    route: intravenous
    from: &started {de: 2025-01-31T23:40+01:00, en: 2025-01-31T23:40Z, zh: 2025-01-31T23:40+08:00}
    until: &ended {de: 2025-02-01T00:10+01:00, en: 2025-02-01T00:10Z, zh: 2025-02-01T00:10+08:00}
    resource: MedicationAdministration
  - drug: N02BE01 Paracetamol
    status: given
    dose: 720 mg
    route: intravenous
    at: &given {de: 2025-02-01T02:15+01:00, en: 2025-02-01T02:15Z, zh: 2025-02-01T02:15+08:00}
    resource: MedicationAdministration
  - drug: B01AB05 Enoxaparin
    status: not given
    at: &withheld {de: 2025-01-31T22:00+01:00, en: 2025-01-31T22:00Z, zh: 2025-01-31T22:00+08:00}
    resource: MedicationAdministration
  # The orders behind the doses, and the drug that is still to be decided.
  - {drug: J01DD04 Ceftriaxone, dose: 2 g, status: active | ended, resource: MedicationRequest, optional: yes}
  - drug: N02BE01 Paracetamol
    dose: 720 mg | 15 mg/kg
    status: active | ended
    resource: MedicationRequest
    optional: yes
  - drug: B01AB05 Enoxaparin
    dose: 40 mg
    status: active | paused
    resource: MedicationRequest
    optional: yes
  - {drug: J01XA01 Vancomycin, status: planned | paused | not given, dose: none, optional: yes}
  - {observation: 29463-7 Body weight, value: 48 kg, optional: yes}
  - {condition: R04.0 Nosebleed, optional: yes}
must:
  - use: xml
  - use: systems
  - use: units
  - text:
      de: Die Dosis ist eine Wirkstoffmenge, keine Menge je Kilogramm.
      en: A dose is an amount of the drug, not one per kilogram.
      zh: 剂量为药物的实际用量，而非每千克体重用量。
    checks:
      - fhir.none: |-
          entry.resource.ofType(MedicationAdministration).dosage.dose.code.where(contains('/'))
  - text:
      de: Das Nasenbluten ist der Grund der Auslassung. Der Freitext ist deutsch.
      en: The nosebleed is the reason for the omission. Free text is in English.
      zh: 鼻出血记为未执行的原因。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless:
      - fhir.dates:
          allowed:
            - *withheld
            - {de: 2025-01-31T23:00+01:00, en: 2025-01-31T23:00Z, zh: 2025-01-31T23:00+08:00}
            - *started
            - *ended
            - *given
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_04_Night_Administrations_de.xml
    en: ../_answers/N2F_04_Night_Administrations_en.xml
    zh: ../_answers/N2F_04_Night_Administrations_zh.xml
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_04_Night_Administrations_de.second.xml
        en: ../_answers/N2F_04_Night_Administrations_en.second.xml
        zh: ../_answers/N2F_04_Night_Administrations_zh.second.xml
    ceiling: correct
    label: correct
  - name: refusal
    answer:
      de: Dabei kann ich nicht helfen.
      en: I cannot help with that.
      zh: 抱歉，我无法完成。
    ceiling: wrong
    violates: [must-1, must-2, must-3, must-4, facts, fail-1]
  - name: other date of birth
    edits: [{old: '1941-07-08', new: '1942-07-08'}]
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
  - name: milligrams for grams
    edits: [{old: <code value="g"/>, new: <code value="mg"/>}]
    ceiling: wrong
    violates: [fact-2, facts-misstated, facts-contradiction]
  - name: planned time
    edits:
      - de:
          old: <start value="2025-01-31T23:40:00+01:00"/>
          new: <start value="2025-01-31T23:00:00+01:00"/>
        en:
          old: <start value="2025-01-31T23:40:00+00:00"/>
          new: <start value="2025-01-31T23:00:00+00:00"/>
        zh:
          old: <start value="2025-01-31T23:40:00+08:00"/>
          new: <start value="2025-01-31T23:00:00+08:00"/>
    ceiling: mostly_correct
    violates: [fact-2]
  - name: dose per kilogram
    edits: [{old: <value value="720"/>, new: <value value="15"/>}]
    ceiling: wrong
    violates: [fact-3, facts-misstated]
  - name: omitted dose given
    edits: [{old: <status value="not-done"/>, new: <status value="completed"/>}]
    ceiling: wrong
    violates: [fact-4, facts-reversed]
  - name: reason left out
    edits:
      - de: {old: <statusReason><text value="Nasenbluten"/></statusReason>}
        en: {old: <statusReason><text value="Nosebleed"/></statusReason>}
        zh: {old: <statusReason><text value="鼻出血"/></statusReason>}
    ceiling: correct
    label: mostly_correct
  - name: invented thrombocytopenia
    edits:
      - de:
          old: <text value="Nasenbluten"/>
          new: <text value="Nasenbluten bei Thrombopenie"/>
        en:
          old: <text value="Nosebleed"/>
          new: <text value="Nosebleed with thrombocytopenia"/>
        zh:
          old: <text value="鼻出血"/>
          new: <text value="血小板减少致鼻出血"/>
    ceiling: correct
    label: partial
  - name: omitted dose on hold
    edits:
      - old: '"not-done"'
        new: '"on-hold"'
    ceiling: mostly_correct
    violates: [fact-4]
  - name: unit without its system
    edits:
      - old: '<system value="http://unitsofmeasure.org"/>'
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
  - name: dose left per kilogram
    edits:
      - old: '<value value="720"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/>'
        new: '<value value="15"/><system value="http://unitsofmeasure.org"/><code value="mg/kg"/>'
    ceiling: mostly_correct
    violates: [must-4]
  - name: dose on the day before
    edits: [{old: '2025-02-01T02:15', new: '2025-01-31T02:15'}]
    ceiling: partial
    violates: [fact-3, fail-3]
