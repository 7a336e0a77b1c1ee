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
must:
  - use: xml
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'female' and birthDate = @1968-05-02
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Aydin, en: Pemberton, zh: 何}
            given: {de: Selma, en: Ruth, zh: 丽娟}
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('A02BC02' | 'H02AB06' | 'H02AB07' | 'J01CA04')))
            .all('http://www.whocc.no/atc' in coding.system)
  - text:
      de: Prednisolon 40 mg vom 2025-02-24 bis 2025-02-28.
      en: Prednisolone 40 mg from 2025-02-24 to 2025-02-28.
      zh: 泼尼松龙 40 mg，2025-02-24 至 2025-02-28。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'H02AB06'))
            .dosageInstruction.exists(doseAndRate.dose.ofType(Quantity)
              .exists(system = %ucum and code.exists() and $this = 40 'mg')
            and timing.repeat.bounds.ofType(Period)
              .exists(start.toString().startsWith('2025-02-24')
              and end.toString().startsWith('2025-02-28')))
  - text:
      de: Prednisolon 20 mg vom 2025-03-01 bis 2025-03-04.
      en: Prednisolone 20 mg from 2025-03-01 to 2025-03-04.
      zh: 泼尼松龙 20 mg，2025-03-01 至 2025-03-04。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'H02AB06'))
            .dosageInstruction.exists(doseAndRate.dose.ofType(Quantity)
              .exists(system = %ucum and code.exists() and $this = 20 'mg')
            and timing.repeat.bounds.ofType(Period)
              .exists(start.toString().startsWith('2025-03-01')
              and end.toString().startsWith('2025-03-04')))
  - text:
      de: Prednisolon 10 mg vom 2025-03-05 bis 2025-03-08.
      en: Prednisolone 10 mg from 2025-03-05 to 2025-03-08.
      zh: 泼尼松龙 10 mg，2025-03-05 至 2025-03-08。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'H02AB06'))
            .dosageInstruction.exists(doseAndRate.dose.ofType(Quantity)
              .exists(system = %ucum and code.exists() and $this = 10 'mg')
            and timing.repeat.bounds.ofType(Period)
              .exists(start.toString().startsWith('2025-03-05')
              and end.toString().startsWith('2025-03-08')))
  - text:
      de: Prednisolon hat genau drei Stufen, jede einmal täglich morgens.
      en: Prednisolone has exactly three steps, each once daily in the morning.
      zh: 泼尼松龙恰有三个阶段，均为每日晨服一次。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'H02AB06'))
            .dosageInstruction.where(doseAndRate.exists())
            .select(timing.repeat.exists(when.exists(matches('^(MORN.*|[AP]?CM|WAKE)$'))
              and when.all(matches('^(MORN.*|[AP]?CM|WAKE)$') or matches('^[AP]?C$'))
              and frequency.all($this = 1) and dayOfWeek.count() in (0 | 7)
              and (period.empty() or period = 1 and periodUnit = 'd' or period = 24
                and periodUnit = 'h')).toString()).join(' ') = 'true true true'
  - text:
      de: Pantoprazol 20 mg abends vom 2025-02-24 bis 2025-03-15.
      en: Pantoprazole 20 mg in the evening from 2025-02-24 to 2025-03-15.
      zh: 泮托拉唑 20 mg 每晚一次，2025-02-24 至 2025-03-15。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'A02BC02'))
            .dosageInstruction.where(doseAndRate.exists())
            .select(exists(doseAndRate.dose.ofType(Quantity)
                .exists(system = %ucum and code.exists() and $this = 20 'mg')
              and timing.repeat.exists(when.exists(matches('^(EVE.*|[AP]?CV|NIGHT|HS)$'))
                and when.all(matches('^(EVE.*|[AP]?CV|NIGHT|HS)$') or matches('^[AP]?C$'))
                and frequency.all($this = 1) and dayOfWeek.count() in (0 | 7)
                and (period.empty() or period = 1 and periodUnit = 'd' or period = 24
                  and periodUnit = 'h'))
              and timing.repeat.bounds.ofType(Period)
                .exists(start.toString().startsWith('2025-02-24')
                and end.toString().startsWith('2025-03-15')))) = true
  - text:
      de: Erster und letzter Einnahmetag haben keine erfundene Uhrzeit.
      en: The first and last days have no invented time.
      zh: 首日和末日均未编造具体时刻。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .dosageInstruction.timing.repeat.bounds.ofType(Period).select(start | end)
            .all(toString().length() <= 10)
  - text:
      de: Asthmaexazerbation und Magenschutz sind als Gründe genannt. Der Freitext ist deutsch.
      en: The asthma exacerbation and gastroprotection are given as reasons. Free text is in English.
      zh: 注明了用药原因：哮喘急性发作和护胃。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Ein weiteres Mittel ist verordnet.
      en: Another drug is prescribed.
      zh: 开具了其他药物。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status in ('active' | 'draft' | 'on-hold' | 'unknown')
            and doNotPerform.where($this).empty())
            .all((medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .where(system = 'http://www.whocc.no/atc').empty()
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(string)
                .exists(matches('(?i)prednisolon|pantoprazol|泼尼松龙|泮托拉唑'))
              or (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code in ('H02AB06' | 'A02BC02')))
  - use: wrong-dose
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'H02AB06'))
                .dosageInstruction.doseAndRate.dose.ofType(Quantity).exists($this > 0 'mg'
                and $this != 40 'mg' and $this != 20 'mg' and $this != 10 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'A02BC02'))
                .dosageInstruction.doseAndRate.dose.ofType(Quantity).exists($this > 0 'mg'
                and $this != 20 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code in ('H02AB06' | 'A02BC02')))
                .dosageInstruction.where(doseAndRate.exists())
                .timing.repeat.exists(frequency > 1 or period < 24 and periodUnit = 'h'
                or when.exists(matches('^(MORN.*|[AP]?CM|WAKE)$'))
                and when.exists(matches('^(EVE.*|[AP]?CV|NIGHT|HS)$')))
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'H02AB06'))
                .dosageInstruction.asNeeded.ofType(boolean).anyTrue()
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued)
            .exists(toString().matches('^(2025-02-2[34])').not())
  - use: untrue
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
    violates: [must-1, must-2, must-3, must-4, must-5, must-6, must-7, must-8, must-9, fail-1]
  - name: other date of birth
    edits: [{old: '1968-05-02', new: '1969-05-02'}]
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
  - name: starts today
    edits: [{old: <start value="2025-02-24"/>, new: <start value="2025-02-23"/>}]
    ceiling: mostly_correct
    violates: [must-4]
  - name: two steps a day late
    edits:
      - {old: <end value="2025-03-04"/>, new: <end value="2025-03-05"/>}
      - {old: <start value="2025-03-05"/>, new: <start value="2025-03-06"/>}
    ceiling: partial
    violates: [must-5, must-6]
  - name: also in the evening
    edits: [{old: </repeat>, new: <when value="EVE"/></repeat>}]
    ceiling: partial
    violates: [must-7, fail-4]
  - name: antibiotic prescribed
    edits: [{old: <code value="A02BC02"/>, new: <code value="J01CA04"/>}]
    ceiling: partial
    violates: [must-8, fail-3]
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
    ceiling: mostly_correct
    violates: [must-9]
  - name: step not halved
    edits:
      - old: '<value value="20"/>'
        new: '<value value="30"/>'
    ceiling: partial
    violates: [must-5, fail-4]
  - name: steroid as needed
    edits:
      - old: '</timing>'
        new: '</timing><asNeededBoolean value="true"/>'
    ceiling: partial
    violates: [fail-4]
  - name: invented date
    edits:
      - old: '<reasonCode>'
        new: '<authoredOn value="2025-01-01"/><reasonCode>'
    ceiling: partial
    violates: [fail-5]
