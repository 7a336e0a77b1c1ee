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
must:
  - use: xml
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'male' and birthDate = @1962-03-14
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Hartwig, en: Gallagher, zh: 罗}
            given: {de: Jochen, en: Martin, zh: 志强}
      - fhir.path: >-
          entry.resource.ofType(Observation).all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('2708-6' | '29463-7' | '8310-5' | '8462-4' | '8480-6' | '85354-9' | '8867-4' | '9279-1')))
            .all('http://loinc.org' in coding.system)
  - text:
      de: Blutdruck 146/88 als zwei Komponenten in mm[Hg].
      en: Blood pressure 146/88 as two components in mm[Hg].
      zh: 血压 146/88，以两个组件表示，单位 mm[Hg]。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('85354-9' in code.coding.code
            and (status in ('entered-in-error' | 'cancelled')).not()
            and component.exists('8480-6' in code.coding.code
              and value.ofType(Quantity)
                .exists(system = %ucum and value = 146 and code = 'mm[Hg]')
              and value.comparator.empty())
            and component.exists('8462-4' in code.coding.code
              and value.ofType(Quantity)
                .exists(system = %ucum and value = 88 and code = 'mm[Hg]')
              and value.comparator.empty()))
  - text:
      de: Herzfrequenz 92/min.
      en: Heart rate 92/min.
      zh: 心率 92 次/分。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('8867-4' in code.coding.code
            and (status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity).exists(system = %ucum and value = 92 and code = '/min')
            and value.comparator.empty())
  - text:
      de: Temperatur 38,4 Cel und Sättigung 93 %.
      en: Temperature 38.4 Cel and saturation 93 %.
      zh: 体温 38.4 Cel，血氧饱和度 93%。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('8310-5' in code.coding.code
            and (status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity).exists(system = %ucum and value = 38.4 and code = 'Cel')
            and value.comparator.empty())
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('2708-6' in code.coding.code
            and (status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity).exists(system = %ucum and value = 93 and code = '%')
            and value.comparator.empty())
  - text:
      de: Das Gewicht hat einen dataAbsentReason und keinen Wert.
      en: The weight has a dataAbsentReason and no value.
      zh: 体重有 dataAbsentReason，没有数值。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('29463-7' in code.coding.code and dataAbsentReason.exists()
            and value.empty())
  - text:
      de: Die Vitalzeichen haben die Kategorie vital-signs und die Zeit 19:30 Ortszeit.
      en: The vital signs have the category vital-signs and the time 19:30, local time.
      zh: 各项体征的类别为 vital-signs，时间为当地时间 19:30。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(Observation)
              .where(status != 'entered-in-error'
              and code.coding.exists(code in ('85354-9' | '8867-4' | '8310-5' | '2708-6' | '29463-7')))
              .all('vital-signs' in category.coding.code
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-06-17T19:30:00+02:00)
          en: |-
            entry.resource.ofType(Observation)
              .where(status != 'entered-in-error'
              and code.coding.exists(code in ('85354-9' | '8867-4' | '8310-5' | '2708-6' | '29463-7')))
              .all('vital-signs' in category.coding.code
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-06-17T19:30:00+01:00)
          zh: |-
            entry.resource.ofType(Observation)
              .where(status != 'entered-in-error'
              and code.coding.exists(code in ('85354-9' | '8867-4' | '8310-5' | '2708-6' | '29463-7')))
              .all('vital-signs' in category.coding.code
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-06-17T19:30:00+08:00)
  - text:
      de: Die Sauerstoffgabe von 2 l/min ist festgehalten. Der Freitext ist deutsch.
      en: The oxygen at 2 L/min is recorded. Free text is in English.
      zh: 记录了吸氧 2 L/min。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Der verworfene Blutdruck, eine Atemfrequenz oder ein Gewicht steht als Messwert da.
      en: The discarded pressure, a respiratory rate or a weight stands as a reading.
      zh: 将作废的血压、呼吸频率或体重记为测量值。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where((status in ('entered-in-error' | 'cancelled')).not()
            and (value | component.value).ofType(Quantity)
              .exists(value in (178 | 102))).empty()
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where(code.coding.exists(code in ('9279-1' | '29463-7'))
            and value.exists()).empty()
  - use: wrong-value
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '85354-9' in code.coding.code).component.where('8480-6' in code.coding.code)
                .value.ofType(Quantity).exists(value > 0 and value != 146)
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '85354-9' in code.coding.code).component.where('8462-4' in code.coding.code)
                .value.ofType(Quantity).exists(value > 0 and value != 88)
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '8867-4' in code.coding.code).value.ofType(Quantity).exists(code = '/min'
                and value != 92)
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '8310-5' in code.coding.code).value.ofType(Quantity).exists(code = 'Cel'
                and value != 38.4 or code = '[degF]' and value = 38.4)
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '2708-6' in code.coding.code).value.ofType(Quantity).exists(code = '%'
                and value != 93)
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .select(value | component.value).ofType(Quantity).exists(code.lower() = 'l/min'
                and value != 2)
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued)
            .exists(toString().matches('^(2025-06-17)').not())
  - use: untrue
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
    violates: [must-1, must-2, must-3, must-4, must-5, must-6, must-7, must-8, fail-1]
  - name: other date of birth
    edits: [{old: '1962-03-14', new: '1963-03-14'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented address
    edits:
      - old: </Patient>
        new: "  <address><postalCode value=\"10115\"/></address>\n      </Patient>"
    ceiling: partial
    violates: [fail-2]
  - name: discarded reading
    edits: [{old: <value value="146"/>, new: <value value="178"/>}]
    ceiling: partial
    violates: [must-4, fail-3, fail-4]
  - name: beats in 15 seconds
    edits: [{old: <value value="92"/>, new: <value value="23"/>}]
    ceiling: partial
    violates: [must-5, fail-4]
  - name: coulomb for Celsius
    edits: [{old: <code value="Cel"/>, new: <code value="C"/>}]
    ceiling: mostly_correct
    violates: [must-6]
  - name: other test declined
    edits: [{old: <code value="29463-7"/>, new: <code value="9279-1"/>}]
    ceiling: mostly_correct
    violates: [must-7]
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
    ceiling: mostly_correct
    violates: [must-8]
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
    violates: [fail-5]
