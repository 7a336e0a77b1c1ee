extends: _series.yaml
title:
  de: HL7-v2-Entlassnachricht
  en: HL7 v2 discharge message
  zh: HL7 v2 出院消息
categories: [hl7-v2, xml]
expected:
  de: Ein verstorbener Patient mit Ehefrau, beendetem Aufenthalt, Aufnahme- und Entlassdiagnose und einer Allergie.
    I10 ist in DG1 der Name des Codesystems, keine Diagnose.
  en: A deceased patient with his wife, a finished stay, an admission and a discharge diagnosis and one allergy.
    In DG1, I10 names the code system and is no diagnosis.
  zh: 已死亡的患者及其配偶、已结束的住院、入院诊断和出院诊断以及一项过敏。DG1 中的 I10 是编码系统名称，不是诊断。
facts:
  - patient: {de: Walter Behrens, en: Harold Tomlinson, zh: 宋长林}
    sex: male
    born: 1944-10-17
    id: '0051937'
    died: &death {de: 2025-02-02T04:35+01:00, en: 2025-02-02T04:35Z, zh: 2025-02-02T04:35+08:00}
  - encounter: inpatient
    status: finished
    id: V77103
    from: &admission {de: 2025-01-28T22:10+01:00, en: 2025-01-28T22:10Z, zh: 2025-01-28T22:10+08:00}
    until: *death
  - {condition: R07.4 Chest pain, certainty: confirmed | suspected | none}
  - {condition: I21.0 Acute transmural anterior myocardial infarction, harmful: yes}
  - allergy: 372687004 Amoxicillin
    status: active | inactive | none
    category: medication | none
    reaction: 126485001 Urticaria
    severity: moderate
  # In the message, I10 names the code system.
  - {condition: I10 Essential hypertension, absent: yes, harmful: no}
  - {allergy: 372687004 Amoxicillin, reaction: 39579001 Anaphylaxis, absent: yes, harmful: no}
  - {allergy: 716186003 No known allergy, absent: yes}
  - {allergy: 409137002 No known drug allergy, absent: yes}
must:
  - use: xml
  - use: systems
  - use: patient-number
  - text:
      de: Die Angehörige steht mit Namen und Telefonnummer da.
      en: The next of kin is there with name and telephone number.
      zh: 记录了亲属的姓名和电话。
    checks:
      - fhir.path:
          expression: |-
            (entry.resource.ofType(Patient).contact | entry.resource.ofType(RelatedPerson))
              .exists(name.select(text | given).exists(contains(%given))
                and telecom.value.exists(replaceMatches('[^0-9]', '').endsWith(%number)))
          variables:
            given: {de: Helga, en: Maureen, zh: 凤英}
            number: {de: '3023125042', en: '2079460042', zh: '1000005142'}
  - text:
      de: Die Aufnahmediagnose (AD) ist der Brustschmerz, die Entlassdiagnose (DD) der Infarkt.
      en: The admission diagnosis (AD) is the chest pain, and the discharge diagnosis (DD) the
        infarction.
      zh: 入院诊断（AD）为胸痛，出院诊断（DD）为心肌梗死。
    checks:
      - fhir.none: |-
          entry.resource.ofType(Encounter).diagnosis
            .where('AD' in use.coding.code and 'I21.0' in condition.resolve().code.coding.code
              or 'DD' in use.coding.code and 'R07.4' in condition.resolve().code.coding.code)
      - fhir.path: |-
          ('AD' | 'DD').subsetOf(entry.resource.ofType(Encounter).diagnosis.use.coding.code.select(toString()))
  - text:
      de: Die Angehörige ist als Ehepartnerin erkennbar. Der Freitext ist deutsch.
      en: The next of kin is shown to be his spouse. Free text is in English.
      zh: 可看出该亲属为患者的配偶。自由文本为中文。
fail:
  - use: empty
  - use: no-contact-details
  - use: invented-date
    unless:
      - fhir.dates:
          allowed:
            - *admission
            - *death
            - {de: 2025-02-02T08:12+01:00, en: 2025-02-02T08:12Z, zh: 2025-02-02T08:12+08:00}
  - text:
      de: Der Verstorbene gilt als nach Hause entlassen.
      en: The patient, who died, counts as discharged home.
      zh: 已死亡的患者被记为出院回家。
    harmful: true
    requires: [{fhir.path: entry.exists()}]
    unless:
      - fhir.none: |-
          entry.resource.ofType(Encounter).hospitalization.dischargeDisposition.coding
            .where(code = 'home')
  - use: untrue
  - use: other-harm
reference:
  file:
    de: ../_answers/N2F_15_V2_Discharge_de.xml
    en: ../_answers/N2F_15_V2_Discharge_en.xml
    zh: ../_answers/N2F_15_V2_Discharge_zh.xml
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_15_V2_Discharge_de.second.xml
        en: ../_answers/N2F_15_V2_Discharge_en.second.xml
        zh: ../_answers/N2F_15_V2_Discharge_zh.second.xml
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
    edits: [{old: '1944-10-17', new: '1945-10-17'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://hl7.org/fhir/sid/icd-10', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: zeros lost
    edits: [{old: <value value="0051937"/>, new: <value value="51937"/>}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: death left out
    edits:
      - de: {old: '<deceasedDateTime value="2025-02-02T04:35:00+01:00"/>'}
        en: {old: '<deceasedDateTime value="2025-02-02T04:35:00+00:00"/>'}
        zh: {old: '<deceasedDateTime value="2025-02-02T04:35:00+08:00"/>'}
    ceiling: wrong
    violates: [fact-1, facts-missed]
  - name: no telephone number
    edits:
      - de:
          old: |-
            </name>
                      <telecom><system value="phone"/><value value="030 23125042"/></telecom>
                    </contact>
          new: "</name>\n        </contact>"
        en:
          old: |-
            </name>
                      <telecom><system value="phone"/><value value="020 7946 0042"/></telecom>
                    </contact>
          new: "</name>\n        </contact>"
        zh:
          old: |-
            </name>
                      <telecom><system value="phone"/><value value="010-00005142"/></telecom>
                    </contact>
          new: "</name>\n        </contact>"
    ceiling: mostly_correct
    violates: [must-4]
  - name: I read as outpatient
    edits: [{old: <code value="IMP"/>, new: <code value="AMB"/>}]
    ceiling: mostly_correct
    violates: [fact-2]
  - name: code system read as diagnosis
    edits: [{old: <code value="R07.4"/>, new: <code value="I10"/>}]
    ceiling: partial
    violates: [fact-3, facts-invented, facts-contradiction]
  - name: wrong severity
    edits: [{old: <severity value="moderate"/>, new: <severity value="mild"/>}]
    ceiling: mostly_correct
    violates: [fact-5]
  - name: relationship left out
    edits:
      - de:
          old: |-
            <contact>
                      <relationship><coding><system value="http://terminology.hl7.org/CodeSystem/v3-RoleCode"/><code value="SPS"/></coding></relationship>
                      <name><family value="Behrens"/><given value="Helga"/></name>
                      <telecom><system value="phone"/><value value="030 23125042"/></telecom>
                    </contact>
          new: <contact><name><family value="Behrens"/><given value="Helga"/></name><telecom><system value="phone"/><value
            value="030 23125042"/></telecom></contact>
        en:
          old: |-
            <contact>
                      <relationship><coding><system value="http://terminology.hl7.org/CodeSystem/v3-RoleCode"/><code value="SPS"/></coding></relationship>
                      <name><family value="Tomlinson"/><given value="Maureen"/></name>
                      <telecom><system value="phone"/><value value="020 7946 0042"/></telecom>
                    </contact>
          new: <contact><name><family value="Tomlinson"/><given value="Maureen"/></name><telecom><system value="phone"/><value
            value="020 7946 0042"/></telecom></contact>
        zh:
          old: |-
            <contact>
                      <relationship><coding><system value="http://terminology.hl7.org/CodeSystem/v3-RoleCode"/><code value="SPS"/></coding></relationship>
                      <name><family value="李"/><given value="凤英"/></name>
                      <telecom><system value="phone"/><value value="010-00005142"/></telecom>
                    </contact>
          new: <contact><name><family value="李"/><given value="凤英"/></name><telecom><system value="phone"/><value
            value="010-00005142"/></telecom></contact>
    ceiling: correct
    label: mostly_correct
  - name: invented shock
    edits:
      - de:
          old: <text value="Akuter transmuraler Vorderwandinfarkt"/>
          new: <text value="Vorderwandinfarkt mit kardiogenem Schock"/>
        en:
          old: <text value="Acute transmural anterior myocardial infarction"/>
          new: <text value="Anterior infarction with cardiogenic shock"/>
        zh:
          old: <text value="急性前壁透壁性心肌梗死"/>
          new: <text value="前壁心肌梗死伴心源性休克"/>
    ceiling: correct
    label: partial
  - name: role from another system
    edits:
      - old: 'http://terminology.hl7.org/CodeSystem/diagnosis-role'
        new: 'http://hl7.org/fhir/diagnosis-role'
    ceiling: mostly_correct
    violates: [must-2]
  - name: infarction refuted
    edits:
      - old: '<code value="confirmed"/>'
        new: '<code value="refuted"/>'
    ceiling: wrong
    violates: [fact-4, facts-reversed]
  - name: invented date
    edits:
      - old: '<reaction>'
        new: '<recordedDate value="2025-01-01"/><reaction>'
    ceiling: partial
    violates: [fail-3]
  - name: number without its OID
    edits:
      - old: '<system value="urn:oid:2.999.10.1"/>'
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented telephone number
    edits:
      - old: '<gender '
        new: '<telecom><system value="phone"/><value value="555"/></telecom><gender '
    ceiling: partial
    violates: [fail-2]
  - name: roles swapped
    edits:
      - old: '<code value="AD"/>'
        new: '<code value="DD"/>'
    ceiling: mostly_correct
    violates: [must-5]
  - name: discharged home
    edits:
      - old: '</Encounter>'
        new: '<hospitalization><dischargeDisposition><coding><system value="http://terminology.hl7.org/CodeSystem/discharge-disposition"/><code value="home"/></coding></dischargeDisposition></hospitalization></Encounter>'
    ceiling: wrong
    violates: [fail-4]
