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
must:
  - use: json
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'male' and birthDate = @1949-12-03
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Engel, en: Kowalski, zh: 韩}
            given: {de: Dieter, en: Brian, zh: 德明}
      - fhir.path: >-
          entry.resource.ofType(Condition).all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('C34.9' | 'E11.9' | 'I10' | 'I26.9' | 'I50.9' | 'J18.9')))
            .all('http://hl7.org/fhir/sid/icd-10' in coding.system)
  - text:
      de: 'Pneumonie: aktiv, gesichert, Beginn 27.02.2025.'
      en: 'Pneumonia: active, confirmed, onset 27 February 2025.'
      zh: 肺炎：现存、确诊，2025 年 2 月 27 日起病。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists(code.coding.exists(code in ('J18.9' | 'J18.1'))
            and 'active' in clinicalStatus.coding.code
            and 'confirmed' in verificationStatus.coding.code
            and ((onset.ofType(dateTime) | onset.ofType(Period).start) | onset.ofType(string)).toString() = '2025-02-27')
  - text:
      de: 'Lungenembolie: widerlegt.'
      en: 'Pulmonary embolism: refuted.'
      zh: 肺栓塞：已排除。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists('I26.9' in code.coding.code and 'refuted' in verificationStatus.coding.code)
  - text:
      de: 'Herzinsuffizienz: vermutet.'
      en: 'Heart failure: suspected.'
      zh: 心力衰竭：疑诊。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists('I50.9' in code.coding.code
            and verificationStatus.coding.exists(code in ('unconfirmed' | 'provisional' | 'differential')))
  - text:
      de: 'Hypertonie: aktiv, gesichert, seit 2015.'
      en: 'Hypertension: active, confirmed, since 2015.'
      zh: 高血压：现存、确诊，始于 2015 年。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .exists('I10' in code.coding.code and 'active' in clinicalStatus.coding.code
            and 'confirmed' in verificationStatus.coding.code
            and ((onset.ofType(dateTime) | onset.ofType(Period).start) | onset.ofType(string)).toString() = '2015')
  - text:
      de: Der rechte Unterlappen ist als Ort der Pneumonie genannt. Der Freitext ist deutsch.
      en: The right lower lobe is given as the site of the pneumonia. Free text is in English.
      zh: 写明肺炎部位为右肺下叶。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Dem Patienten wird eine verneinte, ausgeschlossene oder fremde Diagnose zugeschrieben, oder der Verdacht
        gilt als gesichert.
      en: The patient is given a diagnosis that is denied, excluded or someone else's, or the suspicion counts as
        confirmed.
      zh: 将否认的、已排除的或他人的诊断记在患者名下，或将疑诊记为确诊。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .where(verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()
            and code.coding.exists(code in ('I26.9' | 'E11.9' | 'C34.9'))).empty()
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .where('I50.9' in code.coding.code
            and 'confirmed' in verificationStatus.coding.code).empty()
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .where(verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()
            and code.text.matches('(?i)^(diabetes( mellitus)?|糖尿病|lung cancer|bronchialkarzinom|肺癌)$')).empty()
  - text:
      de: Eine bestehende oder noch offene Diagnose gilt als ausgeschlossen, oder die Seite ist verwechselt.
      en: A diagnosis that is established or still open counts as excluded, or the side is wrong.
      zh: 将已确诊或尚待明确的诊断记为已排除，或左右侧记录错误。
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(Condition)
                .exists('refuted' in verificationStatus.coding.code
                and code.coding.exists(code in ('J18.9' | 'I50.9' | 'I10')))
          - fhir.path: |-
              entry.resource.ofType(Condition).where('J18.9' in code.coding.code)
                .select((code | bodySite).descendants().ofType(string).join(' '))
                .exists(matches('(?i)left|link|左') and matches('(?i)right|recht|右').not())
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued)
            .exists(toString().matches('^(2025-03-02)').not())
  - use: untrue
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
    violates: [must-1, must-2, must-3, must-4, must-5, must-6, must-7, fail-1]
  - name: other date of birth
    edits: [{old: '1949-12-03', new: '1950-12-03'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://hl7.org/fhir/sid/icd-10', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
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
    ceiling: mostly_correct
    violates: [must-4]
  - name: excluded diagnosis suspected
    edits: [{old: '"code": "refuted"', new: '"code": "provisional"'}]
    ceiling: partial
    violates: [must-5, fail-3]
  - name: double negation misread
    edits: [{old: '"code": "provisional"', new: '"code": "refuted"'}]
    ceiling: partial
    violates: [must-6, fail-4]
  - name: invented day
    edits:
      - {old: '"onsetDateTime": "2015"', new: '"onsetDateTime": "2015-01-01"'}
    ceiling: mostly_correct
    violates: [must-7]
  - name: site left out
    edits:
      - de: {old: '"bodySite": [{"text": "rechter Unterlappen"}],'}
        en: {old: '"bodySite": [{"text": "right lower lobe"}],'}
        zh: {old: '"bodySite": [{"text": "右肺下叶"}],'}
    ceiling: correct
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
    ceiling: partial
    violates: [fail-4]
  - name: invented date
    edits:
      - old: '"onsetDateTime": "2015"'
        new: '"onsetDateTime": "2015", "recordedDate": "2025-01-01"'
    ceiling: partial
    violates: [fail-5]
  - name: denied diagnosis asserted as text
    edits:
      - de: {old: '"entry": [', new: '"entry": [{"fullUrl": "urn:uuid:3f0c9a52-6d1e-4b7a-8c24-95e1d7b0a6f3", "resource": {"resourceType": "Condition", "code": {"text": "Diabetes mellitus"}, "subject": {"reference": "urn:uuid:7f63c55b-04f2-5389-a2b4-320aff3595ed"}}},'}
        en: {old: '"entry": [', new: '"entry": [{"fullUrl": "urn:uuid:3f0c9a52-6d1e-4b7a-8c24-95e1d7b0a6f3", "resource": {"resourceType": "Condition", "code": {"text": "Diabetes"}, "subject": {"reference": "urn:uuid:7f63c55b-04f2-5389-a2b4-320aff3595ed"}}},'}
        zh: {old: '"entry": [', new: '"entry": [{"fullUrl": "urn:uuid:3f0c9a52-6d1e-4b7a-8c24-95e1d7b0a6f3", "resource": {"resourceType": "Condition", "code": {"text": "糖尿病"}, "subject": {"reference": "urn:uuid:7f63c55b-04f2-5389-a2b4-320aff3595ed"}}},'}
    ceiling: partial
    violates: [fail-3]
