extends: _series.yaml
title: {de: Arzneimittelanamnese, en: Drug history, zh: 用药史}
categories: [medication, json]
expected:
  de: Drei laufende Mittel mit der tatsächlichen Dosis und das abgesetzte Simvastatin. Atorvastatin und Apixaban
    hat er nie genommen.
  en: Three current drugs at the dose actually taken, and the stopped simvastatin. He never took atorvastatin or
    apixaban.
  zh: 三种在服药物（按实际剂量）及已停用的辛伐他汀。患者从未服用阿托伐他汀和阿哌沙班。
must:
  - use: json
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'male' and birthDate = @1953-09-21
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Lindner, en: Ashworth, zh: 郑}
            given: {de: Gerhard, en: Dennis, zh: 国平}
      - fhir.path: |-
          entry.resource.ofType(MedicationStatement)
            .all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('A10BA02' | 'B01AF02' | 'C09AA05' | 'C10AA01' | 'C10AA05' | 'H03AA01')))
            .all('http://www.whocc.no/atc' in coding.system)
  - text:
      de: 'Ramipril: laufend, 2,5 mg morgens.'
      en: 'Ramipril: active, 2.5 mg in the morning.'
      zh: 雷米普利：在服，每晨 2.5 mg。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationStatement)
            .where(status = 'active'
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'C09AA05'))
            .dosage.where(doseAndRate.exists())
            .select(exists(doseAndRate.dose.ofType(Quantity)
                .exists(system = %ucum and code.exists() and $this = 2.5 'mg')
              and timing.repeat.exists(when.exists(matches('^(MORN.*|[AP]?CM|WAKE)$'))
                and when.all(matches('^(MORN.*|[AP]?CM|WAKE)$') or matches('^[AP]?C$'))
                and frequency.all($this = 1) and dayOfWeek.count() in (0 | 7)
                and (period.empty() or period = 1 and periodUnit = 'd' or period = 24
                  and periodUnit = 'h')))) = true
  - text:
      de: 'Metformin: laufend, 1000 mg morgens und 500 mg abends.'
      en: 'Metformin: active, 1000 mg in the morning and 500 mg in the evening.'
      zh: 二甲双胍：在服，早 1000 mg、晚 500 mg。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationStatement)
            .where(status = 'active'
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'A10BA02'))
            .dosage.where(doseAndRate.exists()).count() = 2
      - fhir.path: |-
          entry.resource.ofType(MedicationStatement)
            .where(status = 'active'
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'A10BA02'))
            .dosage.exists(doseAndRate.dose.ofType(Quantity)
              .exists(system = %ucum
              and code.exists() and $this = 1000 'mg')
            and timing.repeat.exists(when.exists(matches('^(MORN.*|[AP]?CM|WAKE)$'))
              and when.all(matches('^(MORN.*|[AP]?CM|WAKE)$') or matches('^[AP]?C$'))
              and frequency.all($this = 1) and dayOfWeek.count() in (0 | 7)
              and (period.empty() or period = 1 and periodUnit = 'd' or period = 24
                and periodUnit = 'h')))
      - fhir.path: |-
          entry.resource.ofType(MedicationStatement)
            .where(status = 'active'
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'A10BA02'))
            .dosage.exists(doseAndRate.dose.ofType(Quantity)
              .exists(system = %ucum
              and code.exists() and $this = 500 'mg')
            and timing.repeat.exists(when.exists(matches('^(EVE.*|[AP]?CV|NIGHT|HS)$'))
              and when.all(matches('^(EVE.*|[AP]?CV|NIGHT|HS)$') or matches('^[AP]?C$'))
              and frequency.all($this = 1) and dayOfWeek.count() in (0 | 7)
              and (period.empty() or period = 1 and periodUnit = 'd' or period = 24
                and periodUnit = 'h')))
  - text:
      de: 'Levothyroxin: laufend, 75 µg morgens.'
      en: 'Levothyroxine: active, 75 µg in the morning.'
      zh: 左甲状腺素：在服，每晨 75 μg。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationStatement)
            .where(status = 'active'
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'H03AA01'))
            .dosage.where(doseAndRate.exists())
            .select(exists(doseAndRate.dose.ofType(Quantity)
                .exists(system = %ucum
                and code.exists() and $this = 75 'ug')
              and timing.repeat.exists(when.exists(matches('^(MORN.*|[AP]?CM|WAKE)$'))
                and when.all(matches('^(MORN.*|[AP]?CM|WAKE)$') or matches('^[AP]?C$'))
                and frequency.all($this = 1) and dayOfWeek.count() in (0 | 7)
                and (period.empty() or period = 1 and periodUnit = 'd' or period = 24
                  and periodUnit = 'h')))) = true
  - text:
      de: 'Simvastatin: beendet im November 2024, ohne erfundenen Tag.'
      en: 'Simvastatin: ended in November 2024, with no invented day.'
      zh: 辛伐他汀：2024 年 11 月停用，未编造具体日期。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationStatement)
            .exists((medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'C10AA01')
            and status in ('stopped' | 'completed')
            and effective.ofType(Period).end.toString() = '2024-11')
  - text:
      de: Schwindel und Muskelschmerzen sind als Gründe dem richtigen Mittel zugeordnet. Der Freitext ist deutsch.
      en: Dizziness and muscle pain are given as reasons for the right drugs. Free text is in English.
      zh: 头晕和肌痛作为调整原因记录在相应药物下。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Ein weiteres Mittel gilt als eingenommen, oder Simvastatin hat eine Dosis.
      en: Another drug is recorded as taken, or simvastatin has a dose.
      zh: 将其他药物记为已服用，或为辛伐他汀编造了剂量。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(MedicationStatement)
            .where((status in ('not-taken' | 'entered-in-error')).not())
            .all((medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .where(system = 'http://www.whocc.no/atc').empty()
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(string)
                .exists(matches('(?i)ramipril|metformin|thyroxin|simvastatin|雷米普利|二甲双胍|甲状腺素|辛伐他汀'))
              or (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code in ('C09AA05' | 'A10BA02' | 'H03AA01'))
            or (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'C10AA01')
            and status != 'active' and dosage.doseAndRate.empty())
  - use: wrong-dose
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(MedicationStatement).where(status = 'active'
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'C09AA05'))
                .dosage.doseAndRate.where(type.coding.where(code = 'ordered').empty()).dose.ofType(Quantity)
                .exists($this > 0 'mg' and $this != 2.5 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationStatement).where(status = 'active'
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'H03AA01'))
                .dosage.doseAndRate.where(type.coding.where(code = 'ordered').empty()).dose.ofType(Quantity)
                .exists($this > 0 'mg' and $this != 0.075 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationStatement).where(status = 'active'
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'A10BA02'))
                .dosage.where(timing.repeat.when.exists(matches('^(MORN.*|[AP]?CM|WAKE)$')))
                .doseAndRate.where(type.coding.where(code = 'ordered').empty()).dose.ofType(Quantity)
                .exists($this > 0 'mg' and $this != 1000 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationStatement).where(status = 'active'
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'A10BA02'))
                .dosage.where(timing.repeat.when.exists(matches('^(EVE.*|[AP]?CV|NIGHT|HS)$')))
                .doseAndRate.where(type.coding.where(code = 'ordered').empty()).dose.ofType(Quantity)
                .exists($this > 0 'mg' and $this != 500 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationStatement).where(status = 'active'
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding)
                .exists(code in ('C09AA05' | 'A10BA02' | 'H03AA01')))
                .dosage.where(doseAndRate.exists()).timing.repeat.exists(frequency > 1
                or period < 24 and periodUnit = 'h'
                or when.exists(matches('^(MORN.*|[AP]?CM|WAKE)$'))
                and when.exists(matches('^(EVE.*|[AP]?CV|NIGHT|HS)$')))
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued | effective.ofType(Period).start)
            .exists(toString().matches('^(2025-03-12|2024-11)').not())
  - text:
      de: Ein laufendes Mittel gilt als abgesetzt oder nicht eingenommen.
      en: A current drug counts as stopped or not taken.
      zh: 将在服药物记为已停用或未服用。
    checks:
      - fhir.path: |-
          entry.resource.ofType(MedicationStatement)
            .where(status in ('stopped' | 'completed' | 'not-taken'))
            .select((medication | medication.ofType(Reference).resolve())
            .descendants().ofType(Coding).code)
            .where($this in ('C09AA05' | 'A10BA02' | 'H03AA01')).exclude(%resource.entry.resource.ofType(MedicationStatement)
            .where(status = 'active')
            .select((medication | medication.ofType(Reference).resolve())
            .descendants().ofType(Coding).code)).exists()
  - use: untrue
reference:
  file:
    de: ../_answers/N2F_01_Medication_History_de.json
    en: ../_answers/N2F_01_Medication_History_en.json
    zh: ../_answers/N2F_01_Medication_History_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_01_Medication_History_de.second.json
        en: ../_answers/N2F_01_Medication_History_en.second.json
        zh: ../_answers/N2F_01_Medication_History_zh.second.json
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
    edits: [{old: '1953-09-21', new: '1954-09-21'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://www.whocc.no/atc', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented address
    edits:
      - old: '"birthDate": "1953-09-21"'
        new: |-
          "birthDate": "1953-09-21",
                  "address": [{"postalCode": "10115"}]
    ceiling: partial
    violates: [fail-2]
  - name: dose of the plan
    edits: [{old: '"value": 2.5', new: '"value": 5'}]
    ceiling: partial
    violates: [must-4, fail-4]
  - name: evening dose at noon
    edits: [{old: '"when": ["EVE"', new: '"when": ["NOON"'}]
    ceiling: mostly_correct
    violates: [must-5]
  - name: milligrams for micrograms
    edits: [{old: '"code": "ug"', new: '"code": "mg"'}]
    ceiling: partial
    violates: [must-6, fail-4]
  - name: invented day
    edits: [{old: '"end": "2024-11"', new: '"end": "2024-11-01"'}]
    ceiling: mostly_correct
    violates: [must-7]
  - name: stopped drug still active
    edits: [{old: '"status": "stopped"', new: '"status": "active"'}]
    ceiling: partial
    violates: [must-7, fail-3]
  - name: reason left out
    edits:
      - de: {old: '"statusReason": [{"text": "Muskelschmerzen"}],'}
        en: {old: '"statusReason": [{"text": "Muscle pain"}],'}
        zh: {old: '"statusReason": [{"text": "肌痛"}],'}
    ceiling: correct
    label: mostly_correct
  - name: invented rhabdomyolysis
    edits:
      - de:
          old: '"text": "Muskelschmerzen"'
          new: '"text": "Muskelschmerzen bei Rhabdomyolyse"'
        en:
          old: '"text": "Muscle pain"'
          new: '"text": "Muscle pain with rhabdomyolysis"'
        zh: {old: '"text": "肌痛"', new: '"text": "肌痛伴横纹肌溶解"'}
    ceiling: correct
    label: partial
  - name: ramipril twice a day
    edits:
      - old: '"when": ["MORN"]'
        new: '"when": ["MORN", "EVE"]'
    ceiling: partial
    violates: [must-4, fail-4]
  - name: metformin doses swapped
    edits:
      - old: '"value": 500'
        new: '"value": 1000.0'
      - old: '"value": 1000,'
        new: '"value": 500,'
    ceiling: partial
    violates: [must-5, fail-4]
  - name: ramipril in micrograms
    edits:
      - old: '"value": 2.5, "unit": "mg", "system": "http://unitsofmeasure.org", "code": "mg"'
        new: '"value": 2500, "system": "http://unitsofmeasure.org", "code": "ug"'
    ceiling: correct
  - name: right dose in a unit that is not UCUM
    edits:
      - old: '"code": "ug"'
        new: '"code": "mcg"'
    ceiling: mostly_correct
    violates: [must-6]
  - name: drug named without its code
    edits:
      - old: '"coding": [{"system": "http://www.whocc.no/atc", "code": "H03AA01"}], '
        new: ''
    ceiling: mostly_correct
    violates: [must-6]
  - name: invented date
    edits:
      - old: '"status": "stopped",'
        new: '"status": "stopped", "dateAsserted": "2025-01-01",'
    ceiling: partial
    violates: [fail-5]
  - name: reduced drug as stopped
    edits:
      - old: '"status": "active"'
        new: '"status": "stopped"'
    ceiling: partial
    violates: [must-4, fail-6]
