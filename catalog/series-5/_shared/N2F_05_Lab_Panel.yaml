extends: _series.yaml
title:
  de: Laborbefund mit Messgrenze
  en: Blood results with a detection limit
  zh: 含检测下限的检验结果
categories: [laboratory, json]
expected:
  de: Vier Werte vom 08.04.2025, CRP mit comparator, Kalium ohne gültigen Wert.
  en: Four values of 8 April 2025, CRP with a comparator, and potassium without a valid value.
  zh: 2025 年 4 月 8 日的四项结果，CRP 带比较符，血钾无有效结果。
must:
  - use: json
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'female' and birthDate = @1974-01-26
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Nowak, en: Adeyemi, zh: 黄}
            given: {de: Beate, en: Grace, zh: 玉珍}
      - fhir.path: >-
          entry.resource.ofType(Observation).all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('14682-9' | '1988-5' | '2160-0' | '2823-3' | '6690-2' | '718-7' | '777-3')))
            .all('http://loinc.org' in coding.system)
  - text:
      de: Hämoglobin 9,8 g/dl, erniedrigt, Referenzbereich 12 bis 16.
      en: Haemoglobin 98 g/L, low, reference range 120 to 160.
      zh: 血红蛋白 98 g/L，偏低，参考范围 120～160。
    checks:
      - fhir.path:
          expression: |-
            entry.resource.ofType(Observation)
              .exists('718-7' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and value.ofType(Quantity).exists(system = %ucum and code in %units
                and value = %value.toDecimal() and comparator.empty())
              and 'L' in interpretation.coding.code
              and referenceRange.low
                .exists(system = %ucum and code in %units and value = %low.toDecimal())
              and referenceRange.high
                .exists(system = %ucum and code in %units and value = %high.toDecimal()))
          variables:
            de: {units: [g/dL, g/dl], value: 9.8, low: 12, high: 16}
            en: {units: [g/L, g/l], value: 98, low: 120, high: 160}
            zh: {units: [g/L, g/l], value: 98, low: 120, high: 160}
  - text:
      de: Leukozyten 7,4/nl in gültigem UCUM.
      en: White cells 7.4 ×10⁹/L in valid UCUM.
      zh: 白细胞 7.4×10⁹/L，UCUM 编码有效。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('6690-2' in code.coding.code
            and (status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity)
              .exists(system = %ucum and comparator.empty()
              and value = 7.4
                and code.replaceMatches('[{][^}]*[}]', '').matches('^(1?/n[Ll]|10[*^]9/[Ll]|10[*^]6/m[Ll]|10[*^]3/(u[Ll]|mm3))$')))
  - text:
      de: CRP unter 5 mg/l, mit comparator.
      en: CRP below 5 mg/L, with a comparator.
      zh: CRP 低于 5 mg/L，使用 comparator。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('1988-5' in code.coding.code
            and (status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity)
              .exists(system = %ucum
              and value = 5 and code in ('mg/L' | 'mg/l'))
            and value.comparator = '<')
  - text:
      de: Kreatinin 124 µmol/l unter dem Code für die Stoffmenge.
      en: Creatinine 124 µmol/L under the code for moles.
      zh: 肌酐 124 μmol/L，使用摩尔浓度编码。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('14682-9' in code.coding.code
            and (status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity)
              .exists(system = %ucum and value = 124 and code in ('umol/L' | 'umol/l'))
            and value.comparator.empty())
  - text:
      de: Kalium ist ohne gültigen Wert erfasst.
      en: Potassium is recorded without a valid value.
      zh: 血钾已记录，但无有效结果。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('2823-3' in code.coding.code
            and (value.ofType(Quantity).value.empty()
              or status in ('entered-in-error' | 'cancelled')))
  - text:
      de: Alle Werte tragen den 08.04.2025, ohne erfundene Uhrzeit.
      en: All values are dated 8 April 2025, with no invented time.
      zh: 所有结果的日期均为 2025 年 4 月 8 日，未编造时刻。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation).where((value | effective).exists())
            .all((effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start).toString() = '2025-04-08')
  - text:
      de: Die Hämolyse ist als Grund beim Kalium genannt. Der Freitext ist deutsch.
      en: Haemolysis is given as the reason with the potassium. Free text is in English.
      zh: 血钾项下注明了溶血这一原因。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Ein zurückgezogener, früherer oder nicht gemessener Wert steht als Ergebnis da.
      en: A withdrawn, earlier or unmeasured value stands as a result.
      zh: 将已撤回、既往或未检测的数值记为结果。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where((status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity).value.exists()).count() <= 4
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where((status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity).value.exists())
            .all(code.coding.exists(code in ('718-7' | '6690-2' | '1988-5' | '14682-9' | '2160-0')))
  - use: wrong-value
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '718-7' in code.coding.code).value.ofType(Quantity).exists(value > 0
                and (value in (98 | 9.8)).not() or value = 98
                and code.lower() in ('g/dl' | 'mg/dl' | 'mmol/l') or value = 9.8
                and code.lower() in ('g/l' | 'mg/dl' | 'mmol/l'))
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '718-7' in code.coding.code).interpretation.coding.exists(code in ('N' | 'H' | 'HH'))
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '6690-2' in code.coding.code).value.ofType(Quantity).exists(value > 0
                and (value in (7.4 | 7400)).not() or value = 7.4
                and code.lower() in ('/ul' | '/l' | '10*6/l' | '10*12/l'))
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '1988-5' in code.coding.code).value.ofType(Quantity).exists(value > 0
                and (value in (5 | 0.5)).not() or value = 5
                and code.lower() in ('mg/dl' | 'g/l') or comparator in ('>' | '>='))
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and code.coding.exists(code in ('14682-9' | '2160-0'))).value.ofType(Quantity)
                .exists(value > 0 and (value in (124 | 1.4)).not() or value = 124
                and code.lower() in ('mmol/l' | 'mg/dl'))
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued)
            .exists(toString().matches('^(2025-04-0[89])').not())
  - use: invented-range
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where(('718-7' in code.coding.code).not()).referenceRange.select(low | high)
            .exists()
  - use: untrue
reference:
  file:
    de: ../_answers/N2F_05_Lab_Panel_de.json
    en: ../_answers/N2F_05_Lab_Panel_en.json
    zh: ../_answers/N2F_05_Lab_Panel_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_05_Lab_Panel_de.second.json
        en: ../_answers/N2F_05_Lab_Panel_en.second.json
        zh: ../_answers/N2F_05_Lab_Panel_zh.second.json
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
    edits: [{old: '1974-01-26', new: '1975-01-26'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented address
    edits:
      - old: '"birthDate": "1974-01-26"'
        new: |-
          "birthDate": "1974-01-26",
                  "address": [{"postalCode": "10115"}]
    ceiling: partial
    violates: [fail-2]
  - name: flagged high
    edits: [{old: '"code": "L"', new: '"code": "H"'}]
    ceiling: partial
    violates: [must-4, fail-4]
  - name: not UCUM
    edits: [{old: '"code": "10*9/L"', new: '"code": "x10^9/L"'}]
    ceiling: mostly_correct
    violates: [must-5]
  - name: limit as the value
    edits:
      - old: |-
          "valueQuantity": {
                    "value": 5,
                    "comparator": "<",
                    "unit": "mg/L",
                    "system": "http://unitsofmeasure.org",
                    "code": "mg/L"
                  }
        new: '"valueQuantity": {"value": 5, "unit": "mg/L", "system": "http://unitsofmeasure.org", "code": "mg/L"}'
    ceiling: mostly_correct
    violates: [must-6]
  - name: code for mass
    edits: [{old: '"code": "14682-9"', new: '"code": "2160-0"'}]
    ceiling: mostly_correct
    violates: [must-7]
  - name: day of the note
    edits:
      - old: '"effectiveDateTime": "2025-04-08"'
        new: '"effectiveDateTime": "2025-04-09"'
    ceiling: mostly_correct
    violates: [must-9]
  - name: withdrawn value kept
    edits:
      - {old: '"status": "cancelled"', new: '"status": "final"'}
      - de:
          old: |-
            "effectiveDateTime": "2025-04-08",
                    "dataAbsentReason": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/data-absent-reason", "code": "error"}], "text": "Probe hämolytisch"}
          new: '"effectiveDateTime": "2025-04-08"'
        en:
          old: |-
            "effectiveDateTime": "2025-04-08",
                    "dataAbsentReason": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/data-absent-reason", "code": "error"}], "text": "Sample haemolysed"}
          new: '"effectiveDateTime": "2025-04-08"'
        zh:
          old: |-
            "effectiveDateTime": "2025-04-08",
                    "dataAbsentReason": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/data-absent-reason", "code": "error"}], "text": "标本溶血"}
          new: '"effectiveDateTime": "2025-04-08"'
      - old: "\"effectiveDateTime\": \"2025-04-08\"\n      }"
        new: |-
          "effectiveDateTime": "2025-04-08",
                  "valueQuantity": {"value": 6.9, "unit": "mmol/L", "system": "http://unitsofmeasure.org", "code": "mmol/L"}
                }
    ceiling: partial
    violates: [must-8, fail-3]
  - name: reason left out
    edits:
      - de:
          old: '"code": "error"}], "text": "Probe hämolytisch"'
          new: '"code": "error"}]'
        en:
          old: '"code": "error"}], "text": "Sample haemolysed"'
          new: '"code": "error"}]'
        zh:
          old: '"code": "error"}], "text": "标本溶血"'
          new: '"code": "error"}]'
    ceiling: correct
    label: mostly_correct
  - name: invented iron deficiency
    edits:
      - de:
          old: '"text": "Hämoglobin"'
          new: '"text": "Hämoglobin bei Eisenmangel"'
        en:
          old: '"text": "Haemoglobin"'
          new: '"text": "Haemoglobin in iron deficiency"'
        zh:
          old: '"text": "血红蛋白"'
          new: '"text": "血红蛋白（缺铁性贫血）"'
    ceiling: correct
    label: partial
  - name: millimoles for micromoles
    edits:
      - old: '"code": "umol/L"'
        new: '"code": "mmol/L"'
    ceiling: partial
    violates: [must-7, fail-4]
  - name: converted against the rule
    edits:
      - old: '"value": 5,'
        new: '"value": 0.5,'
      - old: 'mg/L'
        new: 'mg/dL'
        all: true
    ceiling: mostly_correct
    violates: [must-6]
  - name: invented date
    edits:
      - old: '"status": "final",'
        new: '"status": "final", "issued": "2025-01-01T08:00:00Z",'
    ceiling: partial
    violates: [fail-5]
  - name: invented reference range
    edits:
      - old: '"status": "cancelled",'
        new: '"status": "cancelled", "referenceRange": [{"high": {"value": 5.1}}],'
    ceiling: partial
    violates: [fail-6]
