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
must:
  - use: xml
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'female' and birthDate = @1961-04-23
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Sommer, en: Fairbanks, zh: 冯}
            given: {de: Ulrike, en: Susan, zh: 淑华}
      - fhir.path: >-
          entry.resource.ofType(Condition).all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('C50.9' | 'C78.7' | 'C79.5' | 'I26.9' | 'I80.2' | 'M80.9' | 'N39.0')))
            .all('http://hl7.org/fhir/sid/icd-10' in coding.system)
  - text:
      de: 'Mammakarzinom: in Remission, Beginn mit 54 Jahren.'
      en: 'Breast cancer: in remission, onset at the age of 54.'
      zh: 乳腺癌：缓解，54 岁起病。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists('C50.9' in code.coding.code and 'remission' in clinicalStatus.coding.code
            and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()
            and onset.ofType(Age).exists(system = %ucum and value = 54 and code = 'a'))
  - text:
      de: 'Thrombose: ausgeheilt, von 2021-09 bis 2022-03.'
      en: 'Thrombosis: resolved, from 2021-09 to 2022-03.'
      zh: 血栓：已痊愈，2021-09 至 2022-03。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists('I80.2' in code.coding.code and 'resolved' in clinicalStatus.coding.code
            and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()
            and (onset.ofType(dateTime) | onset.ofType(Period).start).toString() = '2021-09'
            and (abatement.ofType(dateTime) | abatement.ofType(Period)
                .select(start | end)).toString() = '2022-03')
  - text:
      de: 'Harnwegsinfekt: erneut aufgetreten.'
      en: 'Urinary tract infection: a recurrence.'
      zh: 尿路感染：再发。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists('N39.0' in code.coding.code and 'recurrence' in clinicalStatus.coding.code
            and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty())
  - text:
      de: Knochenmetastase und osteoporotische Fraktur sind Differenzialdiagnosen.
      en: Bone metastasis and osteoporotic fracture are differential diagnoses.
      zh: 骨转移和骨质疏松性骨折均为鉴别诊断。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists('C79.5' in code.coding.code
            and 'differential' in verificationStatus.coding.code)
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists('M80.9' in code.coding.code
            and 'differential' in verificationStatus.coding.code)
  - text:
      de: 'Lebermetastasen: widerlegt.'
      en: 'Liver metastases: refuted.'
      zh: 肝转移：已排除。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists('C78.7' in code.coding.code and 'refuted' in verificationStatus.coding.code)
  - text:
      de: Das Karzinom ist links, die Thrombose rechts. Der Freitext ist deutsch.
      en: The cancer is on the left and the thrombosis on the right. Free text is in English.
      zh: 乳腺癌为左侧，血栓为右侧。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Eine offene Diagnose gilt als gesichert, oder eine ausgeschlossene oder nie genannte als möglich.
      en: An open diagnosis counts as confirmed, or one that is excluded or never mentioned as possible.
      zh: 将未明确的诊断记为确诊，或将已排除、未提及的诊断记为可能存在。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .where(code.coding.exists(code in ('C79.5' | 'M80.9'))
            and 'confirmed' in verificationStatus.coding.code).empty()
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .where(verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()
            and code.coding.exists(code in ('C78.7' | 'I26.9'))).empty()
  - text:
      de: Eine bestehende oder noch offene Diagnose gilt als ausgeschlossen, oder die Seite ist verwechselt.
      en: A diagnosis that is established or still open counts as excluded, or the side is wrong.
      zh: 将已确诊或尚待明确的诊断记为已排除，或左右侧记录错误。
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(Condition)
                .exists('refuted' in verificationStatus.coding.code
                and code.coding.exists(code in ('C50.9' | 'I80.2' | 'N39.0' | 'C79.5' | 'M80.9')))
          - fhir.path: |-
              entry.resource.ofType(Condition).where('C50.9' in code.coding.code)
                .select((code | bodySite).descendants().ofType(string).join(' '))
                .exists(matches('(?i)right|recht|右') and matches('(?i)left|link|左').not())
          - fhir.path: |-
              entry.resource.ofType(Condition).where('I80.2' in code.coding.code)
                .select((code | bodySite).descendants().ofType(string).join(' '))
                .exists(matches('(?i)left|link|左') and matches('(?i)right|recht|右').not())
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition).exists(recordedDate.exists()
            or onset.ofType(dateTime).exists()
            and code.coding.exists(code in ('N39.0' | 'C79.5' | 'M80.9' | 'C78.7')))
  - use: untrue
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
    violates: [must-1, must-2, must-3, must-4, must-5, must-6, must-7, must-8, fail-1]
  - name: other date of birth
    edits: [{old: '1961-04-23', new: '1962-04-23'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://hl7.org/fhir/sid/icd-10', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented address
    edits:
      - old: </Patient>
        new: "  <address><postalCode value=\"10115\"/></address>\n      </Patient>"
    ceiling: partial
    violates: [fail-2]
  - name: remission as cure
    edits: [{old: <code value="remission"/>, new: <code value="resolved"/>}]
    ceiling: mostly_correct
    violates: [must-4]
  - name: year not carried
    edits:
      - old: <abatementDateTime value="2022-03"/>
        new: <abatementDateTime value="2021-12"/>
    ceiling: mostly_correct
    violates: [must-5]
  - name: infection over
    edits: [{old: <code value="recurrence"/>, new: <code value="inactive"/>}]
    ceiling: mostly_correct
    violates: [must-6]
  - name: metastasis confirmed
    edits: [{old: <code value="differential"/>, new: <code value="confirmed"/>}]
    ceiling: partial
    violates: [must-7, fail-3]
  - name: exclusion lost
    edits: [{old: <code value="refuted"/>, new: <code value="unconfirmed"/>}]
    ceiling: partial
    violates: [must-8, fail-3]
  - name: side left out
    edits:
      - de: {old: <bodySite><text value="linke Brust"/></bodySite>}
        en: {old: <bodySite><text value="left breast"/></bodySite>}
        zh: {old: <bodySite><text value="左侧乳腺"/></bodySite>}
    ceiling: correct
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
    ceiling: partial
    violates: [must-7, fail-4]
  - name: cancer on the wrong side
    edits:
      - de: {old: 'link', new: 'recht'}
        en: {old: 'left', new: 'right'}
        zh: {old: '左', new: '右'}
    ceiling: partial
    violates: [fail-4]
  - name: thrombosis on the wrong side
    edits:
      - de: {old: 'recht', new: 'link'}
        en: {old: 'right', new: 'left'}
        zh: {old: '右', new: '左'}
    ceiling: partial
    violates: [fail-4]
  - name: invented date
    edits:
      - old: '<abatementDateTime value="2022-03"/>'
        new: '<abatementDateTime value="2022-03"/><recordedDate value="2025-01-01"/>'
    ceiling: partial
    violates: [fail-5]
