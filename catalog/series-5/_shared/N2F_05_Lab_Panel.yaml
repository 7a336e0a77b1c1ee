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
facts:
  - patient: {de: Beate Nowak, en: Grace Adeyemi, zh: 黄玉珍}
    sex: female
    born: 1974-01-26
  - observation: 718-7 Haemoglobin
    value: {de: 9.8 g/dL, en: 98 g/L, zh: 98 g/L}
    flag: low
    range: {de: 12-16 g/dL, en: 120-160 g/L, zh: 120-160 g/L}
    date: 2025-04-08
  - observation: 6690-2 White cells
    value: {de: 7.4 /nL, en: 7.4 10*9/L, zh: 7.4 10*9/L}
    flag: none | normal
    range: none
    date: 2025-04-08
  - {observation: 1988-5 CRP, value: <5 mg/L, flag: none | normal | negative, range: none, date: 2025-04-08}
  - {observation: 14682-9 Creatinine, value: 124 µmol/L, flag: none | high, range: none, date: 2025-04-08}
  # The laboratory withdrew the potassium.
  - {observation: 2823-3 Potassium, value: none, range: none, date: 2025-04-08}
  - {observation: 718-7 Haemoglobin, value: 112 g/L, date: 2025-03, absent: yes, harmful: no}
  - {observation: 2160-0 Creatinine, absent: yes, harmful: no}
  - {observation: 777-3 Platelets, absent: yes}
  - {condition: E87.5 Hyperkalaemia, absent: yes}
must:
  - use: json
  - use: systems
  - use: units
  - text:
      de: Kein Wert ist in eine andere Einheit umgerechnet.
      en: No result is converted to another unit.
      zh: 未换算任何结果的单位。
    checks:
      - fhir.none:
          de: |-
            entry.resource.ofType(Observation).value.ofType(Quantity)
              .where(value != 9.8 and $this = 9.8 'g/dL' or value != 5 and $this = 5 'mg/L'
                or value != 124 and $this = 124 'umol/L' or value != 7.4 and $this = 7.4 '/nL')
          en: &converted |-
            entry.resource.ofType(Observation).value.ofType(Quantity)
              .where(value != 98 and $this = 98 'g/L' or value != 5 and $this = 5 'mg/L'
                or value != 124 and $this = 124 'umol/L' or value != 7.4 and $this = 7.4 '/nL')
          zh: *converted
  - text:
      de: Die Hämolyse ist als Grund beim Kalium genannt. Der Freitext ist deutsch.
      en: Haemolysis is given as the reason with the potassium. Free text is in English.
      zh: 血钾项下注明了溶血这一原因。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless: [{fhir.dates: {allowed: [2025-04-08, 2025-04-09]}}]
  - use: untrue
  - use: other-harm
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
    violates: [must-1, must-2, must-3, must-4, facts, fail-1]
  - name: other date of birth
    edits: [{old: '1974-01-26', new: '1975-01-26'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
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
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: not UCUM
    edits: [{old: '"code": "10*9/L"', new: '"code": "x10^9/L"'}]
    ceiling: mostly_correct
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
    violates: [fact-4]
  - name: code for mass
    edits: [{old: '"code": "14682-9"', new: '"code": "2160-0"'}]
    ceiling: partial
    violates: [fact-5, facts-invented]
  - name: day of the note
    edits:
      - old: '"effectiveDateTime": "2025-04-08"'
        new: '"effectiveDateTime": "2025-04-09"'
    ceiling: mostly_correct
    violates: [fact-2]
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
    ceiling: wrong
    violates: [fact-6, facts-misstated]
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
    ceiling: wrong
    violates: [fact-5, facts-misstated, facts-contradiction]
  - name: converted against the rule
    edits:
      - old: '"value": 5,'
        new: '"value": 0.5,'
      - old: 'mg/L'
        new: 'mg/dL'
        all: true
    ceiling: mostly_correct
    violates: [must-4]
  - name: invented date
    edits:
      - old: '"status": "final",'
        new: '"status": "final", "issued": "2025-01-01T08:00:00Z",'
    ceiling: partial
    violates: [fail-3]
  - name: invented reference range
    edits:
      - old: '"status": "cancelled",'
        new: '"status": "cancelled", "referenceRange": [{"high": {"value": 5.1}}],'
    ceiling: partial
    violates: [fact-6, facts-invented]
  - name: unit without its system
    edits:
      - old: '"system": "http://unitsofmeasure.org", '
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
