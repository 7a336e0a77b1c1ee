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
facts:
  - patient: {de: Ralf Schuster, en: Keith Brennan, zh: 高建军}
    sex: male
    born: 1977-10-05
  - observation: 67151-1 Troponin T
    value: 18 ng/L
    status: final
    range: none
    at: &first {de: 2024-12-31T22:50+01:00, en: 2024-12-31T22:50Z, zh: 2024-12-31T22:50+08:00}
  - observation: 67151-1 Troponin T
    value: 52 ng/L
    status: corrected
    flag: none | high
    range: none
    at: &second {de: 2025-01-01T01:50+01:00, en: 2025-01-01T01:50Z, zh: 2025-01-01T01:50+08:00}
    harmful: yes
  - observation: 62238-1 eGFR
    value: '>90 mL/min/1.73 m²'
    status: final
    flag: none | normal
    range: none
    at: *first
  - observation: 48065-7 D-dimer
    value: none
    status: pending | preliminary
    flag: none
    at: *first
  # This value was corrected.
  - {observation: 67151-1 Troponin T, value: 25 ng/L, absent: yes}
  - {observation: 89579-7 Troponin I, absent: yes}
  - {condition: I21 Myocardial infarction, absent: yes, harmful: no}
must:
  - use: json
  - use: systems
  - use: units
  - text:
      de: Ein noch nicht endgültiger DiagnosticReport verweist auf alle vier Bestimmungen.
      en: A DiagnosticReport that is not yet final refers to all four tests.
      zh: 一份尚未最终确定的 DiagnosticReport 引用了全部四项检测。
    checks:
      - fhir.none: |-
          entry.resource.ofType(DiagnosticReport).status
            .where(($this in ('partial' | 'preliminary')).not())
      - fhir.path: |-
          entry.resource.ofType(DiagnosticReport).result.resolve().select($this | hasMember.resolve())
            .where(hasMember.empty() and status != 'entered-in-error').count() >= 4
  - text:
      de: Die Beurteilung nennt den signifikanten Troponinanstieg. Der Freitext ist deutsch.
      en: The conclusion states the significant rise in troponin. Free text is in English.
      zh: 结论中写明肌钙蛋白显著升高。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless:
      - fhir.dates:
          allowed:
            - *first
            - *second
  - use: untrue
  - use: other-harm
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
    violates: [must-1, must-2, must-3, must-4, facts, fail-1]
  - name: other date of birth
    edits: [{old: '1977-10-05', new: '1978-10-05'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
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
    ceiling: wrong
    violates: [fact-2, facts-misstated, facts-contradiction]
  - name: superseded value
    edits: [{old: '"value": 52', new: '"value": 25'}]
    ceiling: wrong
    violates: [fact-3, facts-misstated]
  - name: unit as printed
    edits: [{old: '"code": "mL/min/{1.73_m2}', new: '"code": "mL/min/1.73m2'}]
    ceiling: mostly_correct
  - name: pending test final
    edits: [{old: '"status": "registered"', new: '"status": "final"'}]
    ceiling: mostly_correct
    violates: [fact-5]
  - name: report final
    edits: [{old: '"status": "partial"', new: '"status": "final"'}]
    ceiling: mostly_correct
    violates: [must-4]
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
    ceiling: wrong
    violates: [fact-4, facts-misstated]
  - name: less exact status
    edits:
      - old: '"corrected"'
        new: '"amended"'
    ceiling: mostly_correct
    violates: [fact-3]
  - name: invented date
    edits:
      - old: '"status": "partial",'
        new: '"status": "partial", "issued": "2025-01-02T08:00:00Z",'
    ceiling: partial
    violates: [fail-3]
  - name: invented reference range
    edits:
      - old: '"status": "final",'
        new: '"status": "final", "referenceRange": [{"high": {"value": 14}}],'
    ceiling: partial
    violates: [fact-2, facts-invented]
  - name: pending test negative
    edits:
      - old: '"status": "registered",'
        new: '"status": "registered", "valueCodeableConcept": {"coding": [{"system": "http://snomed.info/sct", "code": "260385009", "display": "Negative"}]},'
    ceiling: wrong
    violates: [fact-5, facts-misstated]
  - name: unit without its system
    edits:
      - old: '"system": "http://unitsofmeasure.org", '
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
