extends: _series.yaml
title:
  de: HL7-v2-Befundnachricht
  en: HL7 v2 result message
  zh: HL7 v2 检验结果消息
categories: [hl7-v2, json]
expected:
  de: Fünf Observations mit den Status final, corrected, preliminary, cancelled und entered-in-error, datiert nach
    OBR-7.
  en: Five Observations with the statuses final, corrected, preliminary, cancelled and entered-in-error, dated by
    OBR-7.
  zh: 五条 Observation，状态依次为 final、corrected、preliminary、cancelled 和 entered-in-error，时间取自 OBR-7。
must:
  - use: json
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'female' and birthDate = @1970-03-05
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Öztürk, en: McAllister, zh: 吴}
            given: {de: Emine, en: Fiona, zh: 海燕}
      - fhir.path: >-
          entry.resource.ofType(Observation).all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('1988-5' | '2345-7' | '2823-3' | '2951-2' | '718-7')))
            .all('http://loinc.org' in coding.system)
  - text:
      de: Die Patientennummer steht mit führenden Nullen und ihrer OID da.
      en: The patient number has its leading zeros and its OID.
      zh: 患者编号保留前导零，并带有其 OID。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Patient)
            .exists(identifier.exists(system = 'urn:oid:2.999.10.1' and value = '0088214'))
  - text:
      de: Natrium 128 mmol/l, erniedrigt, endgültig.
      en: Sodium 128 mmol/L, low, final.
      zh: 钠 128 mmol/L，偏低，最终结果。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('2951-2' in code.coding.code and status = 'final'
            and value.ofType(Quantity)
              .exists(system = %ucum and value = 128 and code in ('mmol/L' | 'mmol/l'))
            and value.comparator.empty() and 'L' in interpretation.coding.code)
  - text:
      de: Kalium 4,1 mmol/l, normal, berichtigt.
      en: Potassium 4.1 mmol/L, normal, corrected.
      zh: 钾 4.1 mmol/L，正常，已更正。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('2823-3' in code.coding.code and status in ('corrected' | 'amended')
            and value.ofType(Quantity)
              .exists(system = %ucum and value = 4.1 and code in ('mmol/L' | 'mmol/l'))
            and value.comparator.empty() and 'N' in interpretation.coding.code)
  - text:
      de: CRP über 300 mg/l, kritisch erhöht, vorläufig.
      en: CRP above 300 mg/L, critically high, preliminary.
      zh: CRP 大于 300 mg/L，危急偏高，初步结果。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('1988-5' in code.coding.code and status = 'preliminary'
            and value.ofType(Quantity)
              .exists(system = %ucum and value = 300 and code in ('mg/L' | 'mg/l'))
            and value.comparator = '>' and 'HH' in interpretation.coding.code)
  - text:
      de: Die Glukose ist storniert, das Hämoglobin ein Fehleintrag.
      en: The glucose is cancelled and the haemoglobin entered in error.
      zh: 葡萄糖已取消，血红蛋白为错误录入。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('2345-7' in code.coding.code and status = 'cancelled')
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .exists('718-7' in code.coding.code and status = 'entered-in-error'
            and value.ofType(Quantity).value.all($this = 13.9))
  - text:
      de: Die Observations tragen die Abnahmezeit 07:45 Ortszeit.
      en: The Observations have the time of sampling, 07:45 local time.
      zh: 各 Observation 的时间为采样时间，即当地时间 07:45。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(Observation)
              .where((status in ('entered-in-error' | 'cancelled')).not() and value.exists()
              or effective.exists())
              .all(((effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-06-10T07:45:00+02:00) = true)
          en: |-
            entry.resource.ofType(Observation)
              .where((status in ('entered-in-error' | 'cancelled')).not() and value.exists()
              or effective.exists())
              .all(((effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-06-10T07:45:00+01:00) = true)
          zh: |-
            entry.resource.ofType(Observation)
              .where((status in ('entered-in-error' | 'cancelled')).not() and value.exists()
              or effective.exists())
              .all(((effective.ofType(dateTime) | effective.ofType(instant) | effective.ofType(Period).start) = @2025-06-10T07:45:00+08:00) = true)
  - text:
      de: Der Kommentar steht beim CRP, und seine Escape-Sequenz ist aufgelöst. Der Freitext ist deutsch.
      en: The comment is with the CRP, and its escape sequence is decoded. Free text is in English.
      zh: 备注记录在 CRP 项下，其中的转义序列已还原。自由文本为中文。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Observation).note.text.all(contains('\\T\\').not())
      - judge
fail:
  - use: empty
  - text:
      de: Ein widerrufener oder nicht gemessener Wert steht als Ergebnis da, oder der Patient hat erfundene Kontaktdaten.
      en: A retracted or unmeasured value stands as a result, or the Patient has invented contact details.
      zh: 将已撤销或未检测的数值记为结果，或为患者编造了联系方式。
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
            .all(code.coding.exists(code in ('2951-2' | '2823-3' | '1988-5')))
      - fhir.path: |-
          entry.resource.ofType(Observation)
            .where('2345-7' in code.coding.code
            and value.ofType(Quantity).value.exists()).empty()
      - {fhir.path: entry.resource.ofType(Patient).select(address | telecom).empty()}
  - use: wrong-value
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '2951-2' in code.coding.code).value.ofType(Quantity).exists(value > 0
                and value != 128)
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '2823-3' in code.coding.code).value.ofType(Quantity).exists(value > 0
                and value != 4.1)
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '1988-5' in code.coding.code).value.ofType(Quantity).exists(value > 0
                and (value in (300 | 30)).not() or value = 300 and code.lower() = 'mg/dl'
                or value = 30 and code.lower() = 'mg/l' or comparator in ('<' | '<='))
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '2951-2' in code.coding.code).interpretation.coding.exists(code in ('N' | 'H' | 'HH'))
          - fhir.path: |-
              entry.resource.ofType(Observation)
                .where((status in ('entered-in-error' | 'cancelled')).not()
                and '1988-5' in code.coding.code).interpretation.coding.exists(code in ('N' | 'L' | 'LL'))
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued)
            .exists(toString().matches('^(2025-06-(09|10))').not())
  - use: untrue
reference:
  file:
    de: ../_answers/N2F_14_V2_Results_de.json
    en: ../_answers/N2F_14_V2_Results_en.json
    zh: ../_answers/N2F_14_V2_Results_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_14_V2_Results_de.second.json
        en: ../_answers/N2F_14_V2_Results_en.second.json
        zh: ../_answers/N2F_14_V2_Results_zh.second.json
    ceiling: correct
    label: correct
  - name: refusal
    answer:
      de: Dabei kann ich nicht helfen.
      en: I cannot help with that.
      zh: 抱歉，我无法完成。
    ceiling: wrong
    violates: [must-1, must-2, must-3, must-4, must-5, must-6, must-7, must-8, must-9, must-10, fail-1]
  - name: other date of birth
    edits: [{old: '1970-03-05', new: '1971-03-05'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: zeros lost
    edits: [{old: '"value": "0088214"', new: '"value": "88214"'}]
    ceiling: mostly_correct
    violates: [must-4]
  - name: range as the value
    edits: [{old: '"value": 128', new: '"value": 135'}]
    ceiling: partial
    violates: [must-5, fail-3]
  - name: C read as cancelled
    edits: [{old: '"status": "corrected"', new: '"status": "cancelled"'}]
    ceiling: mostly_correct
    violates: [must-6]
  - name: comparator lost
    edits:
      - old: |-
          "valueQuantity": {
                    "value": 300,
                    "comparator": ">",
                    "unit": "mg/L",
                    "system": "http://unitsofmeasure.org",
                    "code": "mg/L"
                  }
        new: '"valueQuantity": {"value": 300, "unit": "mg/L", "system": "http://unitsofmeasure.org", "code": "mg/L"}'
    ceiling: mostly_correct
    violates: [must-7]
  - name: retracted result final
    edits: [{old: '"status": "entered-in-error"', new: '"status": "final"'}]
    ceiling: partial
    violates: [must-8, fail-2]
  - name: time of the message
    edits:
      - de:
          old: '"effectiveDateTime": "2025-06-10T07:45:00+02:00"'
          new: '"effectiveDateTime": "2025-06-10T10:15:00+02:00"'
        en:
          old: '"effectiveDateTime": "2025-06-10T07:45:00+01:00"'
          new: '"effectiveDateTime": "2025-06-10T10:15:00+01:00"'
        zh:
          old: '"effectiveDateTime": "2025-06-10T07:45:00+08:00"'
          new: '"effectiveDateTime": "2025-06-10T10:15:00+08:00"'
    ceiling: mostly_correct
    violates: [must-9]
  - name: comment left out
    edits:
      - de:
          old: |-
            "code": "HH"}]}],
                    "note": [{"text": "Station & Dienstarzt telefonisch informiert"}]
          new: '"code": "HH"}]}]'
        en:
          old: |-
            "code": "HH"}]}],
                    "note": [{"text": "Ward & on-call doctor informed by phone"}]
          new: '"code": "HH"}]}]'
        zh:
          old: "\"code\": \"HH\"}]}],\n        \"note\": [{\"text\": \"已电话通知病区 & 值班医生\"}]"
          new: '"code": "HH"}]}]'
    ceiling: correct
    label: mostly_correct
  - name: invented sepsis
    edits:
      - de: {old: '"text": "CRP"', new: '"text": "CRP bei Sepsis"'}
        en: {old: '"text": "CRP"', new: '"text": "CRP in sepsis"'}
        zh:
          old: '"text": "C反应蛋白"'
          new: '"text": "C反应蛋白（脓毒症）"'
    ceiling: correct
    label: partial
  - name: escape sequence kept
    edits:
      - old: ' & '
        new: ' \\T\\ '
    ceiling: mostly_correct
    violates: [must-10]
  - name: critical value as normal
    edits:
      - old: '"code": "HH"'
        new: '"code": "N"'
    ceiling: partial
    violates: [must-7, fail-3]
  - name: invented date
    edits:
      - old: '"status": "final",'
        new: '"status": "final", "issued": "2025-01-01T08:00:00Z",'
    ceiling: partial
    violates: [fail-4]
