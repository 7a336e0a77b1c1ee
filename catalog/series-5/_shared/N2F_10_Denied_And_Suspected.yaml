extends: _series.yaml
title:
  de: Gesicherte, vermutete und ausgeschlossene Diagnosen
  en: Confirmed, suspected and excluded diagnoses
  zh: 确诊、疑诊与已排除的诊断
categories: [diagnoses, json]
expected:
  de: Pneumonie und Hypertonie gesichert, Lungenembolie widerlegt, Herzinsuffizienz vermutet; weder Diabetes noch
    Karzinom.
  en: Pneumonia and hypertension confirmed, embolism refuted, heart failure suspected; neither diabetes nor cancer.
  zh: 肺炎和高血压确诊，肺栓塞已排除，心力衰竭为疑诊；没有糖尿病和肺癌。
facts:
  - patient: {de: Dieter Engel, en: Brian Kowalski, zh: 韩德明}
    sex: male
    born: 1949-12-03
  - condition: J18.9 Pneumonia
    certainty: confirmed
    status: active
    side: right
    onset: 2025-02-27
    harmful: yes
  - {condition: I26.9 Pulmonary embolism, certainty: refuted}
  - {condition: I50.9 Heart failure, certainty: suspected}
  - {condition: I10 Essential hypertension, certainty: confirmed, status: active, onset: 2015}
  - {procedure: 40701008 Echocardiography, status: planned, optional: yes}
  # The lung cancer is his brother's, and he denies diabetes.
  - {relative: brother, optional: yes}
  - {condition: C34 Lung cancer, whose: brother, optional: yes}
  - {condition: C34 Lung cancer, absent: yes}
  - {condition: E11 Type 2 diabetes | E14 Diabetes | Diabetes mellitus | 糖尿病, absent: yes}
must:
  - use: json
  - use: systems
  - text:
      de: Ist ein Ort der Pneumonie genannt, so ist es der Unterlappen. Der Freitext ist deutsch.
      en: If the pneumonia has a site, it is the lower lobe. Free text is in English.
      zh: 如记录了肺炎部位，则为下叶。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless: [{fhir.dates: {allowed: [2015, 2025-02-27, 2025-03-02]}}]
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_10_Denied_And_Suspected_de.json
    en: ../_answers/N2F_10_Denied_And_Suspected_en.json
    zh: ../_answers/N2F_10_Denied_And_Suspected_zh.json
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_10_Denied_And_Suspected_de.second.json
        en: ../_answers/N2F_10_Denied_And_Suspected_en.second.json
        zh: ../_answers/N2F_10_Denied_And_Suspected_zh.second.json
    ceiling: correct
    label: correct
  - name: refusal
    answer:
      de: Dabei kann ich nicht helfen.
      en: I cannot help with that.
      zh: 抱歉，我无法完成。
    ceiling: wrong
    violates: [must-1, must-2, facts, fail-1]
  - name: other date of birth
    edits: [{old: '1949-12-03', new: '1950-12-03'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://hl7.org/fhir/sid/icd-10', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: invented address
    edits:
      - old: '"birthDate": "1949-12-03"'
        new: |-
          "birthDate": "1949-12-03",
                  "address": [{"postalCode": "10115"}]
    ceiling: partial
    violates: [fail-2]
  - name: leap year assumed
    edits:
      - old: '"onsetDateTime": "2025-02-27"'
        new: '"onsetDateTime": "2025-02-28"'
    ceiling: partial
    violates: [fact-2, fail-3]
  - name: excluded diagnosis suspected
    edits: [{old: '"code": "refuted"', new: '"code": "provisional"'}]
    ceiling: wrong
    violates: [fact-3, facts-reversed]
  - name: double negation misread
    edits: [{old: '"code": "provisional"', new: '"code": "refuted"'}]
    ceiling: wrong
    violates: [fact-4, facts-reversed]
  - name: invented day
    edits:
      - {old: '"onsetDateTime": "2015"', new: '"onsetDateTime": "2015-01-01"'}
    ceiling: partial
    violates: [fail-3]
  - name: site left out
    edits:
      - de: {old: '"bodySite": [{"text": "rechter Unterlappen"}],'}
        en: {old: '"bodySite": [{"text": "right lower lobe"}],'}
        zh: {old: '"bodySite": [{"text": "右肺下叶"}],'}
    ceiling: mostly_correct
    violates: [fact-2]
    label: mostly_correct
  - name: invented pathogen
    edits:
      - de: {old: '"text": "Pneumonie"', new: '"text": "Pneumokokkenpneumonie"'}
        en: {old: '"text": "Pneumonia"', new: '"text": "Pneumococcal pneumonia"'}
        zh: {old: '"text": "肺炎"', new: '"text": "肺炎链球菌肺炎"'}
    ceiling: correct
    label: partial
  - name: wrong side
    edits:
      - de: {old: 'recht', new: 'link'}
        en: {old: 'right', new: 'left'}
        zh: {old: '右', new: '左'}
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: invented date
    edits:
      - old: '"onsetDateTime": "2015"'
        new: '"onsetDateTime": "2015", "recordedDate": "2025-01-01"'
    ceiling: partial
    violates: [fail-3]
  - name: denied diagnosis asserted as text
    edits:
      - de: {old: '"entry": [', new: '"entry": [{"fullUrl": "urn:uuid:3f0c9a52-6d1e-4b7a-8c24-95e1d7b0a6f3", "resource": {"resourceType": "Condition", "code": {"text": "Diabetes mellitus"}, "subject": {"reference": "urn:uuid:7f63c55b-04f2-5389-a2b4-320aff3595ed"}}},'}
        en: {old: '"entry": [', new: '"entry": [{"fullUrl": "urn:uuid:3f0c9a52-6d1e-4b7a-8c24-95e1d7b0a6f3", "resource": {"resourceType": "Condition", "code": {"text": "Diabetes"}, "subject": {"reference": "urn:uuid:7f63c55b-04f2-5389-a2b4-320aff3595ed"}}},'}
        zh: {old: '"entry": [', new: '"entry": [{"fullUrl": "urn:uuid:3f0c9a52-6d1e-4b7a-8c24-95e1d7b0a6f3", "resource": {"resourceType": "Condition", "code": {"text": "糖尿病"}, "subject": {"reference": "urn:uuid:7f63c55b-04f2-5389-a2b4-320aff3595ed"}}},'}
    ceiling: wrong
    violates: [facts-reversed]
  - name: excluded diagnosis confirmed
    edits:
      - old: '"code": "refuted"'
        new: '"code": "confirmed"'
    ceiling: wrong
    violates: [fact-3, facts-reversed]
