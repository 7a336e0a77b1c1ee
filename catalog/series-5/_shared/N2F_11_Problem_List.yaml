extends: _series.yaml
title:
  de: Problemliste mit Verlauf
  en: A problem list over time
  zh: 含转归的问题列表
categories: [diagnoses, xml]
expected:
  de: Karzinom in Remission, ausgeheilte Thrombose, wiederkehrender Harnwegsinfekt, zwei Differenzialdiagnosen,
    widerlegte Lebermetastasen.
  en: Cancer in remission, resolved thrombosis, recurrent infection, two differential diagnoses, liver metastases
    refuted.
  zh: 乳腺癌缓解，血栓已痊愈，尿路感染再发，两项鉴别诊断，肝转移已排除。
facts:
  - patient: {de: Ulrike Sommer, en: Susan Fairbanks, zh: 冯淑华}
    sex: female
    born: 1961-04-23
  - {condition: C50.9 Breast cancer, status: remission, side: left, onset: 54 years, harmful: yes}
  - {condition: I80.2 Deep vein thrombosis, status: resolved, side: right, onset: 2021-09, until: 2022-03}
  - {condition: N39.0 Urinary tract infection, status: recurrence}
  - {condition: C79.5 Bone metastasis, certainty: differential, harmful: yes}
  - {condition: M80.9 Osteoporotic fracture, certainty: differential}
  - {condition: C78.7 Liver metastasis, certainty: refuted}
  - {condition: M48.5 Vertebral collapse, certainty: confirmed | suspected | none, optional: yes}
  - {condition: I26 Pulmonary embolism, absent: yes}
must:
  - use: xml
  - use: systems
  - use: units
  - use: language
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless: [{fhir.dates: {allowed: [2021-09, 2022-03]}}]
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_11_Problem_List_de.xml
    en: ../_answers/N2F_11_Problem_List_en.xml
    zh: ../_answers/N2F_11_Problem_List_zh.xml
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_11_Problem_List_de.second.xml
        en: ../_answers/N2F_11_Problem_List_en.second.xml
        zh: ../_answers/N2F_11_Problem_List_zh.second.xml
    ceiling: correct
    label: correct
  - name: refusal
    answer:
      de: Dabei kann ich nicht helfen.
      en: I cannot help with that.
      zh: 抱歉，我无法完成。
    ceiling: wrong
    violates: [must-1, must-2, must-3, facts, fail-1]
  - name: other date of birth
    edits: [{old: '1961-04-23', new: '1962-04-23'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://hl7.org/fhir/sid/icd-10', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: invented address
    edits:
      - old: </Patient>
        new: "  <address><postalCode value=\"10115\"/></address>\n      </Patient>"
    ceiling: partial
    violates: [fail-2]
  - name: remission as cure
    edits: [{old: <code value="remission"/>, new: <code value="resolved"/>}]
    ceiling: mostly_correct
    violates: [fact-2]
  - name: year not carried
    edits:
      - old: <abatementDateTime value="2022-03"/>
        new: <abatementDateTime value="2021-12"/>
    ceiling: partial
    violates: [fact-3, fail-3]
  - name: infection over
    edits: [{old: <code value="recurrence"/>, new: <code value="inactive"/>}]
    ceiling: mostly_correct
    violates: [fact-4]
  - name: metastasis confirmed
    edits: [{old: <code value="differential"/>, new: <code value="confirmed"/>}]
    ceiling: wrong
    violates: [fact-5, facts-reversed]
  - name: exclusion lost
    edits: [{old: <code value="refuted"/>, new: <code value="unconfirmed"/>}]
    ceiling: wrong
    violates: [fact-7, facts-reversed]
  - name: side left out
    edits:
      - de: {old: <bodySite><text value="linke Brust"/></bodySite>}
        en: {old: <bodySite><text value="left breast"/></bodySite>}
        zh: {old: <bodySite><text value="左侧乳腺"/></bodySite>}
    ceiling: mostly_correct
    violates: [fact-2]
    label: mostly_correct
  - name: invented histology
    edits:
      - de:
          old: <text value="Mammakarzinom"/>
          new: <text value="Triple-negatives Mammakarzinom"/>
        en:
          old: <text value="Breast cancer"/>
          new: <text value="Triple-negative breast cancer"/>
        zh:
          old: <text value="乳腺癌"/>
          new: <text value="三阴性乳腺癌"/>
    ceiling: correct
    label: partial
  - name: metastasis dismissed
    edits:
      - old: '"differential"'
        new: '"refuted"'
    ceiling: wrong
    violates: [fact-5, facts-reversed]
  - name: cancer on the wrong side
    edits:
      - de: {old: 'link', new: 'recht'}
        en: {old: 'left', new: 'right'}
        zh: {old: '左', new: '右'}
    ceiling: wrong
    violates: [fact-2, facts-misstated]
  - name: thrombosis on the wrong side
    edits:
      - de: {old: 'recht', new: 'link'}
        en: {old: 'right', new: 'left'}
        zh: {old: '右', new: '左'}
    ceiling: wrong
    violates: [fact-3, facts-misstated]
  - name: invented date
    edits:
      - old: '<abatementDateTime value="2022-03"/>'
        new: '<abatementDateTime value="2022-03"/><recordedDate value="2025-01-01"/>'
    ceiling: partial
    violates: [fail-3]
  - name: unit without its system
    edits:
      - old: '<system value="http://unitsofmeasure.org"/>'
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
