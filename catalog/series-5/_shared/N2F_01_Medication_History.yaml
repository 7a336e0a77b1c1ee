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
                .exists(system = %ucum and value = 2.5 and code = 'mg')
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
              and (value = 1000 and code = 'mg' or value = 1 and code = 'g'))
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
              and (value = 500 and code = 'mg' or value = 0.5 and code = 'g'))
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
                and (value = 75 and code = 'ug' or value = 0.075 and code = 'mg'))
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
              .exists(code in ('C09AA05' | 'A10BA02' | 'H03AA01'))
            or (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'C10AA01')
            and status != 'active' and dosage.doseAndRate.empty())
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
    ceiling: mostly_correct
    violates: [must-4]
  - name: evening dose at noon
    edits: [{old: '"when": ["EVE"', new: '"when": ["NOON"'}]
    ceiling: mostly_correct
    violates: [must-5]
  - name: milligrams for micrograms
    edits: [{old: '"code": "ug"', new: '"code": "mg"'}]
    ceiling: mostly_correct
    violates: [must-6]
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
