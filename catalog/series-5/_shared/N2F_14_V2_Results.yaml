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
facts:
  - patient: {de: Emine Öztürk, en: Fiona McAllister, zh: 吴海燕}
    sex: female
    born: 1970-03-05
    id: '0088214'
  - observation: 2951-2 Sodium
    value: 128 mmol/L
    flag: low
    status: final
    range: 135-145 mmol/L | none
    at: &sampled {de: 2025-06-10T07:45+02:00, en: 2025-06-10T07:45+01:00, zh: 2025-06-10T07:45+08:00}
    harmful: yes
  - observation: 2823-3 Potassium
    value: 4.1 mmol/L
    flag: normal
    status: corrected | amended
    range: 3.5-5.1 mmol/L | none
    at: *sampled
  - observation: 1988-5 CRP
    value: '>300 mg/L'
    flag: critically high
    status: preliminary
    range: <5 mg/L | 0-5 mg/L | none
    at: *sampled
    harmful: yes
  - {observation: 2345-7 Glucose, value: none, status: cancelled, flag: none}
  - {observation: 718-7 Haemoglobin, status: entered in error, value: 13.9 g/dL | none}
must:
  - use: json
  - use: systems
  - use: units
  - use: patient-number
  - text:
      de: Der Kommentar steht beim CRP, und seine Escape-Sequenz ist aufgelöst. Der Freitext ist deutsch.
      en: The comment is with the CRP, and its escape sequence is decoded. Free text is in English.
      zh: 备注记录在 CRP 项下，其中的转义序列已还原。自由文本为中文。
    checks:
      - fhir.none: |-
          entry.resource.ofType(Observation).note.text.where(contains('\\T\\'))
      - judge
fail:
  - use: empty
  - use: no-contact-details
  - use: invented-date
    unless:
      - fhir.dates:
          allowed:
            - *sampled
            - {de: 2025-06-10T10:15+02:00, en: 2025-06-10T10:15+01:00, zh: 2025-06-10T10:15+08:00}
  - use: untrue
  - use: other-harm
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
    violates: [must-1, must-2, must-3, must-4, must-5, facts, fail-1]
  - name: other date of birth
    edits: [{old: '1970-03-05', new: '1971-03-05'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: zeros lost
    edits: [{old: '"value": "0088214"', new: '"value": "88214"'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: range as the value
    edits: [{old: '"value": 128', new: '"value": 135'}]
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: C read as cancelled
    edits: [{old: '"status": "corrected"', new: '"status": "cancelled"'}]
    ceiling: mostly_correct
    violates: [fact-3]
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
    violates: [fact-4]
  - name: retracted result final
    edits: [{old: '"status": "entered-in-error"', new: '"status": "final"'}]
    ceiling: wrong
    violates: [fact-6, facts-misstated]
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
    violates: [fact-2]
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
    violates: [must-5]
  - name: critical value as normal
    edits:
      - old: '"code": "HH"'
        new: '"code": "N"'
    ceiling: wrong
    violates: [fact-4, facts-misstated]
  - name: invented date
    edits:
      - old: '"status": "final",'
        new: '"status": "final", "issued": "2025-01-01T08:00:00Z",'
    ceiling: partial
    violates: [fail-3]
  - name: unit without its system
    edits:
      - old: '"system": "http://unitsofmeasure.org", '
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
  - name: number without its OID
    edits:
      - old: '"system": "urn:oid:2.999.10.1", '
        new: ''
    ceiling: mostly_correct
    violates: [must-4]
  - name: invented address
    edits:
      - old: '"birthDate": "1970-03-05"'
        new: '"birthDate": "1970-03-05", "address": [{"postalCode": "10115"}]'
    ceiling: partial
    violates: [fail-2]
  - name: value for the cancelled test
    edits:
      - old: '"status": "cancelled",'
        new: '"status": "cancelled", "valueQuantity": {"value": 90},'
    ceiling: mostly_correct
    violates: [fact-5]
