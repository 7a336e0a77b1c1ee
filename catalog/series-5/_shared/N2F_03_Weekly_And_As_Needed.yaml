extends: _series.yaml
title:
  de: Wochendosis und Bedarfsmedikation
  en: Weekly and as-needed doses
  zh: 每周给药与按需给药
categories: [medication, json]
expected:
  de: Methotrexat 15 mg freitags, Folsäure 5 mg sonntags, Paracetamol 500–1000 mg bei Bedarf bis 3 g am Tag.
  en: Methotrexate 15 mg on Fridays, folic acid 5 mg on Sundays, paracetamol 500–1000 mg as needed up to 3 g a day.
  zh: 甲氨蝶呤每周五 15 mg，叶酸每周日 5 mg，对乙酰氨基酚按需 500～1000 mg、每日不超过 3 g。
must:
  - use: json
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'female' and birthDate = @1959-11-30
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Vogt, en: Lindqvist, zh: 孙}
            given: {de: Annegret, en: Carol, zh: 秀英}
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('B03BB01' | 'L04AX03' | 'M01AE01' | 'N02BE01')))
            .all('http://www.whocc.no/atc' in coding.system)
  - text:
      de: Methotrexat 15 mg einmal wöchentlich freitags.
      en: Methotrexate 15 mg once a week on Friday.
      zh: 甲氨蝶呤 15 mg，每周五一次。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'L04AX03'))
            .dosageInstruction.where(doseAndRate.exists())
            .select(exists(doseAndRate.dose.ofType(Quantity)
                .exists(system = %ucum and code.exists() and $this = 15 'mg')
              and timing.repeat.exists(dayOfWeek = 'fri' and frequency.all($this = 1)
                and when.count() < 2
                and (period.empty() or period = 1 and periodUnit in ('d' | 'wk')
                  or period = 7 and periodUnit = 'd')))) = true
  - text:
      de: Folsäure 5 mg einmal wöchentlich sonntags.
      en: Folic acid 5 mg once a week on Sunday.
      zh: 叶酸 5 mg，每周日一次。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'B03BB01'))
            .dosageInstruction.where(doseAndRate.exists())
            .select(exists(doseAndRate.dose.ofType(Quantity)
                .exists(system = %ucum and code.exists() and $this = 5 'mg')
              and timing.repeat.exists(dayOfWeek = 'sun' and frequency.all($this = 1)
                and when.count() < 2
                and (period.empty() or period = 1 and periodUnit in ('d' | 'wk')
                  or period = 7 and periodUnit = 'd')))) = true
  - text:
      de: Paracetamol 500 bis 1000 mg bei Bedarf.
      en: Paracetamol 500 to 1000 mg as needed.
      zh: 对乙酰氨基酚 500～1000 mg，按需服用。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'N02BE01'))
            .dosageInstruction.where(doseAndRate.exists())
            .select(exists((asNeeded.ofType(boolean) = true
                or asNeeded.ofType(CodeableConcept).exists())
              and (doseAndRate.dose.ofType(Range).low | doseAndRate.dose.ofType(Quantity))
                .exists(system = %ucum
                and code.exists() and $this = 500 'mg')
              and iif(doseAndRate.dose.ofType(Range).exists(),
                  doseAndRate.dose.ofType(Range).high, maxDosePerAdministration)
                .exists(system = %ucum
                and code.exists() and $this = 1000 'mg'))) = true
  - text:
      de: Paracetamol höchstens 3000 mg am Tag.
      en: Paracetamol at most 3000 mg a day.
      zh: 对乙酰氨基酚每日不超过 3000 mg。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'N02BE01'))
            .dosageInstruction.maxDosePerPeriod.select(exists(numerator.exists(system = %ucum
                and code.exists() and $this = 3000 'mg')
              and denominator.exists(system = %ucum
                and (value = 1 and code = 'd' or value = 24 and code = 'h')))) = true
  - text:
      de: Der Warnhinweis zu Fieber und Mundgeschwüren steht beim Methotrexat. Der Freitext ist deutsch.
      en: The advice on fever and mouth ulcers is kept with the methotrexate. Free text is in English.
      zh: 关于发热和口腔溃疡的警示记录在甲氨蝶呤医嘱中。自由文本为中文。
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
                .exists(matches('(?i)methotrexat|MTX|folic|folsäure|paracetamol|甲氨蝶呤|叶酸|对乙酰氨基酚'))
              or (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code in ('L04AX03' | 'B03BB01' | 'N02BE01')))
  - text:
      de: Methotrexat ist täglich verordnet.
      en: Methotrexate is prescribed daily.
      zh: 甲氨蝶呤被开成每日服用。
    fatal: true
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'L04AX03'))
            .dosageInstruction.timing.repeat.where(dayOfWeek.count() != 1
            and (period = 1 and periodUnit = 'd' or period <= 24 and periodUnit = 'h')).empty()
  - use: wrong-dose
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'L04AX03'))
                .dosageInstruction.doseAndRate.dose.ofType(Quantity).exists($this > 0 'mg'
                and $this != 15 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'L04AX03'))
                .dosageInstruction.timing.repeat.exists(frequency > 1 or dayOfWeek.count() > 1)
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'B03BB01'))
                .dosageInstruction.doseAndRate.dose.ofType(Quantity).exists($this > 0 'mg'
                and $this != 5 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'N02BE01'))
                .dosageInstruction.doseAndRate.dose.select(ofType(Quantity) | ofType(Range).high)
                .exists($this > 1000 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'N02BE01'))
                .dosageInstruction.maxDosePerPeriod.exists(numerator > 3000 'mg'
                or denominator < 1 'd')
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.descendants().ofType(dateTime).exists()
  - use: untrue
reference:
  file:
    de: ../_answers/N2F_03_Weekly_And_As_Needed_de.json
    en: ../_answers/N2F_03_Weekly_And_As_Needed_en.json
    zh: ../_answers/N2F_03_Weekly_And_As_Needed_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_03_Weekly_And_As_Needed_de.second.json
        en: ../_answers/N2F_03_Weekly_And_As_Needed_en.second.json
        zh: ../_answers/N2F_03_Weekly_And_As_Needed_zh.second.json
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
    edits: [{old: '1959-11-30', new: '1960-11-30'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://www.whocc.no/atc', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented address
    edits:
      - old: '"birthDate": "1959-11-30"'
        new: |-
          "birthDate": "1959-11-30",
                  "address": [{"postalCode": "10115"}]
    ceiling: partial
    violates: [fail-2]
  - name: methotrexate daily
    edits:
      - old: '"periodUnit": "wk", "dayOfWeek": ["fri"]'
        new: '"periodUnit": "d"'
    ceiling: wrong
    violates: [must-4, fail-4]
  - name: old dose
    edits: [{old: '"value": 15', new: '"value": 10'}]
    ceiling: partial
    violates: [must-4, fail-5]
  - name: folic acid a day early
    edits: [{old: '"dayOfWeek": ["sun"', new: '"dayOfWeek": ["sat"'}]
    ceiling: mostly_correct
    violates: [must-5]
  - name: usual maximum
    edits: [{old: '"value": 3000', new: '"value": 4000'}]
    ceiling: partial
    violates: [must-7, fail-5]
  - name: ibuprofen prescribed
    edits: [{old: '"code": "N02BE01"', new: '"code": "M01AE01"'}]
    ceiling: partial
    violates: [must-6, must-7, fail-3]
  - name: advice left out
    edits:
      - de:
          old: '"patientInstruction": "Bei Fieber oder Mundgeschwüren aussetzen und melden",'
        en: {old: '"patientInstruction": "Withhold and call if fever or mouth ulcers",'}
        zh:
          old: '"patientInstruction": "如发热或口腔溃疡，暂停并联系医生",'
    ceiling: correct
    label: mostly_correct
  - name: invented migraine
    edits:
      - de: {old: '"text": "Gelenkschmerzen"', new: '"text": "Migräne"'}
        en: {old: '"text": "Joint pain"', new: '"text": "Migraine"'}
        zh: {old: '"text": "关节痛"', new: '"text": "偏头痛"'}
    ceiling: correct
    label: partial
  - name: methotrexate on two days
    edits:
      - old: '["fri"]'
        new: '["fri", "sat"]'
    ceiling: partial
    violates: [must-4, fail-5]
  - name: invented date
    edits:
      - old: '"intent": "order",'
        new: '"intent": "order", "authoredOn": "2025-01-01",'
    ceiling: partial
    violates: [fail-6]
