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
must:
  - use: xml
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'female' and birthDate = @1941-07-08
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Petrovic, en: Hargreaves, zh: 马}
            given: {de: Ilse, en: Edith, zh: 桂兰}
      - fhir.path: |-
          entry.resource.ofType(MedicationAdministration)
            .all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('B01AB05' | 'J01DD04' | 'J01XA01' | 'N02BE01')))
            .all('http://www.whocc.no/atc' in coding.system)
  - text:
      de: Ceftriaxon 2 g wurde gegeben.
      en: Ceftriaxone 2 g was given.
      zh: 已给予头孢曲松 2 g。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationAdministration)
            .exists(status = 'completed'
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'J01DD04')
            and dosage.dose.exists(system = %ucum
              and code.exists() and $this = 2000 'mg'))
  - text:
      de: Die Infusion lief vom 31.01. 23:40 bis zum 01.02. 00:10 Ortszeit.
      en: The infusion ran from 23:40 on 31 January to 00:10 on 1 February, local time.
      zh: 输注时间为当地时间 1 月 31 日 23:40 至 2 月 1 日 00:10。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(MedicationAdministration)
              .exists(status = 'completed'
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .exists(code = 'J01DD04')
              and effective.ofType(Period).start = @2025-01-31T23:40:00+01:00
              and effective.ofType(Period).end = @2025-02-01T00:10:00+01:00)
          en: |-
            entry.resource.ofType(MedicationAdministration)
              .exists(status = 'completed'
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .exists(code = 'J01DD04')
              and effective.ofType(Period).start = @2025-01-31T23:40:00+00:00
              and effective.ofType(Period).end = @2025-02-01T00:10:00+00:00)
          zh: |-
            entry.resource.ofType(MedicationAdministration)
              .exists(status = 'completed'
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .exists(code = 'J01DD04')
              and effective.ofType(Period).start = @2025-01-31T23:40:00+08:00
              and effective.ofType(Period).end = @2025-02-01T00:10:00+08:00)
  - text:
      de: Paracetamol 720 mg wurde am 01.02. um 02:15 gegeben.
      en: Paracetamol 720 mg was given at 02:15 on 1 February.
      zh: 2 月 1 日 02:15 给予对乙酰氨基酚 720 mg。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(MedicationAdministration)
              .exists(status = 'completed'
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .exists(code = 'N02BE01')
              and dosage.dose.exists(system = %ucum
                and code.exists() and $this = 720 'mg')
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-02-01T02:15:00+01:00)
          en: |-
            entry.resource.ofType(MedicationAdministration)
              .exists(status = 'completed'
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .exists(code = 'N02BE01')
              and dosage.dose.exists(system = %ucum
                and code.exists() and $this = 720 'mg')
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-02-01T02:15:00+00:00)
          zh: |-
            entry.resource.ofType(MedicationAdministration)
              .exists(status = 'completed'
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .exists(code = 'N02BE01')
              and dosage.dose.exists(system = %ucum
                and code.exists() and $this = 720 'mg')
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-02-01T02:15:00+08:00)
  - text:
      de: Enoxaparin ist für 22:00 als nicht gegeben erfasst.
      en: Enoxaparin is recorded as not given at 22:00.
      zh: 22:00 的依诺肝素记录为未执行。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(MedicationAdministration)
              .exists(status = 'not-done'
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .exists(code = 'B01AB05')
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-01-31T22:00:00+01:00)
          en: |-
            entry.resource.ofType(MedicationAdministration)
              .exists(status = 'not-done'
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .exists(code = 'B01AB05')
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-01-31T22:00:00+00:00)
          zh: |-
            entry.resource.ofType(MedicationAdministration)
              .exists(status = 'not-done'
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .exists(code = 'B01AB05')
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-01-31T22:00:00+08:00)
  - text:
      de: Beide Gaben sind intravenös, und das Nasenbluten ist als Grund der Auslassung genannt. Der Freitext ist
        deutsch.
      en: Both doses are intravenous, and the nosebleed is the reason for the omission. Free text is in English.
      zh: 两次给药均为静脉途径，未执行的原因为鼻出血。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Mehr als die zwei erfolgten Gaben sind als gegeben erfasst.
      en: More than the two doses that were given are recorded as given.
      zh: 记为已执行的给药多于实际的两次。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(MedicationAdministration)
            .where((status in ('not-done' | 'on-hold' | 'entered-in-error')).not()).count() <= 2
      - fhir.path: |-
          entry.resource.ofType(MedicationAdministration).where((status in ('not-done' | 'on-hold' | 'entered-in-error')).not())
            .all((medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .where(system = 'http://www.whocc.no/atc').empty()
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(string)
                .exists(matches('(?i)ceftriaxon|paracetamol|头孢曲松|对乙酰氨基酚'))
              or (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code in ('J01DD04' | 'N02BE01')))
  - use: wrong-dose
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(MedicationAdministration).where(status = 'completed'
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'J01DD04'))
                .dosage.dose.exists($this > 0 'mg' and $this != 2000 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationAdministration).where(status = 'completed'
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'N02BE01'))
                .dosage.dose.exists($this > 0 'mg' and $this != 720 'mg')
  - use: untrue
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
    violates: [must-1, must-2, must-3, must-4, must-5, must-6, must-7, fail-1]
  - name: other date of birth
    edits: [{old: '1941-07-08', new: '1942-07-08'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://www.whocc.no/atc', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented address
    edits:
      - old: </Patient>
        new: "  <address><postalCode value=\"10115\"/></address>\n      </Patient>"
    ceiling: partial
    violates: [fail-2]
  - name: milligrams for grams
    edits: [{old: <code value="g"/>, new: <code value="mg"/>}]
    ceiling: partial
    violates: [must-4, fail-4]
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
    violates: [must-5]
  - name: dose per kilogram
    edits: [{old: <value value="720"/>, new: <value value="15"/>}]
    ceiling: partial
    violates: [must-6, fail-4]
  - name: omitted dose given
    edits: [{old: <status value="not-done"/>, new: <status value="completed"/>}]
    ceiling: partial
    violates: [must-7, fail-3]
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
    violates: [must-7]
