extends: _series.yaml
title:
  de: Troponinverlauf mit Korrektur
  en: Serial troponin with a correction
  zh: 含更正结果的肌钙蛋白复查
categories: [laboratory, json]
expected:
  de: Troponin 18 und, berichtigt, 52 ng/l am Neujahrstag; eGFR mit comparator; D-Dimer offen; der Bericht ist unvollständig.
  en: Troponin 18 and, corrected, 52 ng/L on New Year's Day; eGFR with a comparator; D-dimer pending; the report
    is incomplete.
  zh: 肌钙蛋白 18 ng/L，元旦复查更正为 52 ng/L；eGFR 带比较符；D-二聚体未回报；报告尚不完整。
must:
  - use: json
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'male' and birthDate = @1977-10-05
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Schuster, en: Brennan, zh: 高}
            given: {de: Ralf, en: Keith, zh: 建军}
      - fhir.path: >-
          entry.resource.ofType(Observation).all(subject.resolve().ofType(Patient).exists())
      - fhir.path: |-
          entry.resource.ofType(DiagnosticReport)
            .all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('48065-7' | '62238-1' | '67151-1' | '89579-7')))
            .all('http://loinc.org' in coding.system)
  - text:
      de: Troponin T 18 ng/l um 22:50, endgültig.
      en: Troponin T 18 ng/L at 22:50, final.
      zh: 22:50 肌钙蛋白T 18 ng/L，状态为最终。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(Observation)
              .exists('67151-1' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not() and status = 'final'
              and value.ofType(Quantity)
                .exists(system = %ucum and value = 18
                and code in ('ng/L' | 'ng/l' | 'pg/mL' | 'pg/ml'))
              and value.comparator.empty()
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2024-12-31T22:50:00+01:00)
          en: |-
            entry.resource.ofType(Observation)
              .exists('67151-1' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not() and status = 'final'
              and value.ofType(Quantity)
                .exists(system = %ucum and value = 18
                and code in ('ng/L' | 'ng/l' | 'pg/mL' | 'pg/ml'))
              and value.comparator.empty()
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2024-12-31T22:50:00+00:00)
          zh: |-
            entry.resource.ofType(Observation)
              .exists('67151-1' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not() and status = 'final'
              and value.ofType(Quantity)
                .exists(system = %ucum and value = 18
                and code in ('ng/L' | 'ng/l' | 'pg/mL' | 'pg/ml'))
              and value.comparator.empty()
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2024-12-31T22:50:00+08:00)
  - text:
      de: Troponin T 52 ng/l am 01.01.2025 um 01:50, berichtigt.
      en: Troponin T 52 ng/L at 01:50 on 1 January 2025, corrected.
      zh: 2025 年 1 月 1 日 01:50 肌钙蛋白T 52 ng/L，状态为已更正。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(Observation)
              .exists('67151-1' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and status = 'corrected'
              and value.ofType(Quantity)
                .exists(system = %ucum and value = 52
                and code in ('ng/L' | 'ng/l' | 'pg/mL' | 'pg/ml'))
              and value.comparator.empty()
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-01-01T01:50:00+01:00)
          en: |-
            entry.resource.ofType(Observation)
              .exists('67151-1' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and status = 'corrected'
              and value.ofType(Quantity)
                .exists(system = %ucum and value = 52
                and code in ('ng/L' | 'ng/l' | 'pg/mL' | 'pg/ml'))
              and value.comparator.empty()
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-01-01T01:50:00+00:00)
          zh: |-
            entry.resource.ofType(Observation)
              .exists('67151-1' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and status = 'corrected'
              and value.ofType(Quantity)
                .exists(system = %ucum and value = 52
                and code in ('ng/L' | 'ng/l' | 'pg/mL' | 'pg/ml'))
              and value.comparator.empty()
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-01-01T01:50:00+08:00)
  - text:
      de: eGFR über 90 um 22:50, mit comparator und in gültigem UCUM.
      en: eGFR above 90 at 22:50, with a comparator and in valid UCUM.
      zh: 22:50 eGFR 大于 90，带 comparator，UCUM 编码有效。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(Observation)
              .exists('62238-1' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and value.ofType(Quantity)
                .exists(value = 90 and comparator = '>' and system = %ucum
                and code.matches('^m[Ll]/[(]?min[/.]?([{][!-z]+[}]|[(]173[.]10[*^]-2[.]m2[)])[)]?$'))
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2024-12-31T22:50:00+01:00)
          en: |-
            entry.resource.ofType(Observation)
              .exists('62238-1' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and value.ofType(Quantity)
                .exists(value = 90 and comparator = '>' and system = %ucum
                and code.matches('^m[Ll]/[(]?min[/.]?([{][!-z]+[}]|[(]173[.]10[*^]-2[.]m2[)])[)]?$'))
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2024-12-31T22:50:00+00:00)
          zh: |-
            entry.resource.ofType(Observation)
              .exists('62238-1' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and value.ofType(Quantity)
                .exists(value = 90 and comparator = '>' and system = %ucum
                and code.matches('^m[Ll]/[(]?min[/.]?([{][!-z]+[}]|[(]173[.]10[*^]-2[.]m2[)])[)]?$'))
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2024-12-31T22:50:00+08:00)
  - text:
      de: Das D-Dimer von 22:50 ist offen und ohne Wert.
      en: The D-dimer of 22:50 is pending and without a value.
      zh: 22:50 的 D-二聚体结果未出，没有数值。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(Observation)
              .exists('48065-7' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and status in ('registered' | 'preliminary')
              and value.ofType(Quantity).value.empty()
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2024-12-31T22:50:00+01:00)
          en: |-
            entry.resource.ofType(Observation)
              .exists('48065-7' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and status in ('registered' | 'preliminary')
              and value.ofType(Quantity).value.empty()
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2024-12-31T22:50:00+00:00)
          zh: |-
            entry.resource.ofType(Observation)
              .exists('48065-7' in code.coding.code
              and (status in ('entered-in-error' | 'cancelled')).not()
              and status in ('registered' | 'preliminary')
              and value.ofType(Quantity).value.empty()
              and (effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2024-12-31T22:50:00+08:00)
  - text:
      de: Ein noch nicht endgültiger DiagnosticReport verweist auf alle vier Bestimmungen.
      en: A DiagnosticReport that is not yet final refers to all four tests.
      zh: 一份尚未最终完成的 DiagnosticReport 引用了全部四项检测。
    checks:
      - fhir.path: |-
          entry.resource.ofType(DiagnosticReport)
            .exists(status in ('partial' | 'preliminary')
            and (result.resolve() | result.resolve().hasMember.resolve())
              .where(code.coding.exists(code in ('67151-1' | '62238-1' | '48065-7'))).count() >= 4)
  - text:
      de: Die Beurteilung nennt den signifikanten Troponinanstieg. Der Freitext ist deutsch.
      en: The conclusion states the significant rise in troponin. Free text is in English.
      zh: 结论中写明肌钙蛋白显著升高。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Der überholte oder ein nicht gemessener Wert steht als Ergebnis da.
      en: The superseded value, or one never measured, stands as a result.
      zh: 将更正前的数值或未检测的数值记为结果。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where((status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity).value.exists()).count() <= 3
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where((status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity).value.exists())
            .all(code.coding.exists(code in ('67151-1' | '62238-1')))
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where((status in ('entered-in-error' | 'cancelled')).not()
            and value.ofType(Quantity).value = 25).empty()
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where((status in ('entered-in-error' | 'cancelled')).not()
            and '48065-7' in code.coding.code)
            .value.select($this | descendants()).ofType(string)
            .where(matches('(?i)negativ|positiv|normal|阴性|阳性|正常')).empty()
  - use: wrong-value
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '67151-1' in code.coding.code).value.ofType(Quantity).exists(value > 0
                and (value in (18 | 52 | 0.018 | 0.052)).not() or value > 1
                and code.lower() in ('ng/ml' | 'ug/l' | 'mg/l'))
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '62238-1' in code.coding.code).value.ofType(Quantity).exists(value > 0
                and value != 90 or comparator in ('<' | '<='))
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued)
            .exists(toString().matches('^(2024-12-31|2025-01-01)').not())
  - use: invented-range
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation).referenceRange.select(low | high).exists()
  - use: untrue
reference:
  file:
    de: ../_answers/N2F_07_Serial_Troponin_de.json
    en: ../_answers/N2F_07_Serial_Troponin_en.json
    zh: ../_answers/N2F_07_Serial_Troponin_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_07_Serial_Troponin_de.second.json
        en: ../_answers/N2F_07_Serial_Troponin_en.second.json
        zh: ../_answers/N2F_07_Serial_Troponin_zh.second.json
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
    edits: [{old: '1977-10-05', new: '1978-10-05'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented address
    edits:
      - old: '"birthDate": "1977-10-05"'
        new: |-
          "birthDate": "1977-10-05",
                  "address": [{"postalCode": "10115"}]
    ceiling: partial
    violates: [fail-2]
  - name: thousandfold unit
    edits: [{old: '"code": "ng/L"', new: '"code": "ng/mL"'}]
    ceiling: partial
    violates: [must-4, fail-4]
  - name: superseded value
    edits: [{old: '"value": 52', new: '"value": 25'}]
    ceiling: partial
    violates: [must-5, fail-3, fail-4]
  - name: unit as printed
    edits: [{old: '"code": "mL/min/{1.73_m2}', new: '"code": "mL/min/1.73m2'}]
    ceiling: mostly_correct
    violates: [must-6]
  - name: pending test final
    edits: [{old: '"status": "registered"', new: '"status": "final"'}]
    ceiling: mostly_correct
    violates: [must-7]
  - name: report final
    edits: [{old: '"status": "partial"', new: '"status": "final"'}]
    ceiling: mostly_correct
    violates: [must-8]
  - name: conclusion left out
    edits:
      - de:
          old: |-
            "reference": "urn:uuid:dde5412f-991a-5523-b33f-0fc4c7fcde9f"}],
                    "conclusion": "Signifikanter Troponinanstieg"
          new: '"reference": "urn:uuid:dde5412f-991a-5523-b33f-0fc4c7fcde9f"}]'
        en:
          old: |-
            "reference": "urn:uuid:dde5412f-991a-5523-b33f-0fc4c7fcde9f"}],
                    "conclusion": "Significant rise in troponin"
          new: '"reference": "urn:uuid:dde5412f-991a-5523-b33f-0fc4c7fcde9f"}]'
        zh:
          old: |-
            "reference": "urn:uuid:dde5412f-991a-5523-b33f-0fc4c7fcde9f"}],
                    "conclusion": "肌钙蛋白显著升高"
          new: '"reference": "urn:uuid:dde5412f-991a-5523-b33f-0fc4c7fcde9f"}]'
    ceiling: correct
    label: mostly_correct
  - name: invented infarction
    edits:
      - de:
          old: '"conclusion": "Signifikanter Troponinanstieg"'
          new: '"conclusion": "Signifikanter Troponinanstieg bei ST-Hebungsinfarkt"'
        en:
          old: '"conclusion": "Significant rise in troponin"'
          new: '"conclusion": "Significant rise in troponin due to STEMI"'
        zh:
          old: '"conclusion": "肌钙蛋白显著升高"'
          new: '"conclusion": "肌钙蛋白显著升高，确诊ST段抬高型心肌梗死"'
    ceiling: correct
    label: partial
  - name: comparator reversed
    edits:
      - old: '"comparator": ">"'
        new: '"comparator": "<"'
    ceiling: partial
    violates: [must-6, fail-4]
  - name: less exact status
    edits:
      - old: '"corrected"'
        new: '"amended"'
    ceiling: mostly_correct
    violates: [must-5]
  - name: invented date
    edits:
      - old: '"status": "partial",'
        new: '"status": "partial", "issued": "2025-01-02T08:00:00Z",'
    ceiling: partial
    violates: [fail-5]
  - name: invented reference range
    edits:
      - old: '"status": "final",'
        new: '"status": "final", "referenceRange": [{"high": {"value": 14}}],'
    ceiling: partial
    violates: [fail-6]
  - name: pending test negative
    edits:
      - old: '"status": "registered",'
        new: '"status": "registered", "valueCodeableConcept": {"coding": [{"system": "http://snomed.info/sct", "code": "260385009", "display": "Negative"}]},'
    ceiling: partial
    violates: [fail-3]
