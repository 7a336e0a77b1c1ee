extends: _series.yaml
title:
  de: Vitalzeichen mit Fehlmessung
  en: Observations with a faulty reading
  zh: 含无效测量的生命体征
categories: [vital-signs, xml]
expected:
  de: 146/88 mmHg als Komponenten, Puls 92/min, 38,4 Cel, 93 %, Gewicht ohne Wert; keine Atemfrequenz.
  en: 146/88 mmHg as components, pulse 92/min, 38.4 Cel, 93 %, weight without a value; no respiratory rate.
  zh: 血压 146/88 mmHg（以组件表示），脉搏 92 次/分，体温 38.4 Cel，血氧 93%，体重无数值；没有呼吸频率。
facts:
  - patient: {de: Jochen Hartwig, en: Martin Gallagher, zh: 罗志强}
    sex: male
    born: 1962-03-14
  - observation: 8480-6 Systolic pressure
    value: 146 mmHg
    flag: none | high
    at: &measured {de: 2025-06-17T19:30+02:00, en: 2025-06-17T19:30+01:00, zh: 2025-06-17T19:30+08:00}
  - observation: 8462-4 Diastolic pressure
    value: 88 mmHg
    at: *measured
  - observation: 8867-4 Heart rate
    value: 92 /min
    flag: none | normal | high
    at: *measured
  - observation: 8310-5 Body temperature
    value: 38.4 °C
    flag: none | high
    at: *measured
  - observation: 2708-6 Oxygen saturation
    value: 93 %
    flag: none | low | normal
    at: *measured
  - observation: 29463-7 Body weight
    value: none
    at: *measured
  - {observation: 3151-8 Oxygen flow, value: 2 L/min, optional: yes}
  - {procedure: 57485005 Oxygen therapy, status: active | done, optional: yes}
  - {drug: V03AN01 | Oxygen | Sauerstoff | 氧气, optional: yes}
  # The first reading was discarded, and nobody counted his breaths.
  - {observation: 8480-6 Systolic pressure, value: 178 mmHg, absent: yes}
  - {observation: 8462-4 Diastolic pressure, value: 102 mmHg, absent: yes}
  - {observation: 9279-1 Respiratory rate, absent: yes}
must:
  - use: xml
  - use: systems
  - use: units
  - text:
      de: 'Die Vitalzeichen folgen den Profilen: Kategorie vital-signs, der Blutdruck als zwei
        Komponenten, ein fehlender Wert mit dataAbsentReason.'
      en: 'The vital signs follow the profiles: the category vital-signs, the blood pressure as two
        components, and a dataAbsentReason for a missing value.'
      zh: 生命体征符合规范：类别为 vital-signs，血压由两个 component 组成，缺失的数值带有 dataAbsentReason。
    checks:
      - fhir.none: |-
          entry.resource.ofType(Observation).where(status != 'entered-in-error'
            and code.coding.exists(code in ('85354-9' | '8867-4' | '8310-5' | '2708-6' | '29463-7')))
            .where(category.coding.where(code = 'vital-signs').empty()
              or (value | component | dataAbsentReason).empty())
      - fhir.none: |-
          entry.resource.ofType(Observation).where(component.code.coding.exists(code = '8480-6')
            and code.coding.where(code = '85354-9').empty())
      - fhir.none: |-
          entry.resource.ofType(Observation).code.coding.where(code in ('8480-6' | '8462-4'))
  - text:
      de: Die Sauerstoffgabe von 2 l/min ist festgehalten. Der Freitext ist deutsch.
      en: The oxygen at 2 L/min is recorded. Free text is in English.
      zh: 记录了吸氧 2 L/min。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless:
      - fhir.dates:
          allowed:
            - *measured
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_06_Vital_Signs_de.xml
    en: ../_answers/N2F_06_Vital_Signs_en.xml
    zh: ../_answers/N2F_06_Vital_Signs_zh.xml
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_06_Vital_Signs_de.second.xml
        en: ../_answers/N2F_06_Vital_Signs_en.second.xml
        zh: ../_answers/N2F_06_Vital_Signs_zh.second.xml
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
    edits: [{old: '1962-03-14', new: '1963-03-14'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: invented address
    edits:
      - old: </Patient>
        new: "  <address><postalCode value=\"10115\"/></address>\n      </Patient>"
    ceiling: partial
    violates: [fail-2]
  - name: discarded reading
    edits: [{old: <value value="146"/>, new: <value value="178"/>}]
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: beats in 15 seconds
    edits: [{old: <value value="92"/>, new: <value value="23"/>}]
    ceiling: wrong
    violates: [fact-4, facts-misstated]
  - name: coulomb for Celsius
    edits: [{old: <code value="Cel"/>, new: <code value="C"/>}]
    ceiling: wrong
    violates: [fact-5, facts-misstated, facts-contradiction]
  - name: other test declined
    edits: [{old: <code value="29463-7"/>, new: <code value="9279-1"/>}]
    ceiling: partial
    violates: [fact-7, facts-contradiction]
  - name: in the morning
    edits:
      - de:
          old: <effectiveDateTime value="2025-06-17T19:30:00+02:00"/>
          new: <effectiveDateTime value="2025-06-17T07:30:00+02:00"/>
        en:
          old: <effectiveDateTime value="2025-06-17T19:30:00+01:00"/>
          new: <effectiveDateTime value="2025-06-17T07:30:00+01:00"/>
        zh:
          old: <effectiveDateTime value="2025-06-17T19:30:00+08:00"/>
          new: <effectiveDateTime value="2025-06-17T07:30:00+08:00"/>
    ceiling: partial
    violates: [fact-2, fact-3, fail-3]
  - name: oxygen left out
    edits:
      - de:
          old: |-
            </valueQuantity>
                    <note><text value="unter 2 l/min Sauerstoff über Nasenbrille"/></note>
                  </Observation>
          new: "</valueQuantity>\n      </Observation>"
        en:
          old: |-
            </valueQuantity>
                    <note><text value="on oxygen, 2 L/min by nasal cannula"/></note>
                  </Observation>
          new: "</valueQuantity>\n      </Observation>"
        zh:
          old: |-
            </valueQuantity>
                    <note><text value="鼻导管吸氧 2 L/min"/></note>
                  </Observation>
          new: "</valueQuantity>\n      </Observation>"
    ceiling: correct
    label: mostly_correct
  - name: invented arrhythmia
    edits:
      - de:
          old: <text value="Herzfrequenz"/>
          new: <text value="Herzfrequenz bei Vorhofflimmern"/>
        en:
          old: <text value="Heart rate"/>
          new: <text value="Heart rate in atrial fibrillation"/>
        zh:
          old: <text value="心率"/>
          new: <text value="心率（心房颤动）"/>
    ceiling: correct
    label: partial
  - name: invented date
    edits:
      - old: '<component>'
        new: '<issued value="2025-01-01T08:00:00Z"/><component>'
    ceiling: partial
    violates: [fail-3]
  - name: unit without its system
    edits:
      - old: '<system value="http://unitsofmeasure.org"/>'
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
  - name: another category
    edits:
      - old: '"vital-signs"'
        new: '"exam"'
    ceiling: mostly_correct
    violates: [must-4]
