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
must:
  - use: xml
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'male' and birthDate = @1944-10-17
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Behrens, en: Tomlinson, zh: 宋}
            given: {de: Walter, en: Harold, zh: 长林}
      - fhir.path: >-
          entry.resource.ofType(Encounter).all(subject.resolve().ofType(Patient).exists())
      - fhir.path: >-
          entry.resource.ofType(Condition).all(subject.resolve().ofType(Patient).exists())
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .all(patient.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          entry.resource.ofType(Encounter).diagnosis.use.all('http://terminology.hl7.org/CodeSystem/diagnosis-role' in coding.system)
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('I10' | 'I21.0' | 'R07.4')))
            .all('http://hl7.org/fhir/sid/icd-10' in coding.system)
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('126485001' | '372687004' | '39579001')))
            .all('http://snomed.info/sct' in coding.system)
  - text:
      de: Die Patientennummer steht mit führenden Nullen und ihrer OID da.
      en: The patient number has its leading zeros and its OID.
      zh: 患者编号保留前导零，并带有其 OID。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Patient)
            .exists(identifier.exists(system = 'urn:oid:2.999.10.1' and value = '0051937'))
  - text:
      de: Der Patient ist am 02.02.2025 um 04:35 Ortszeit verstorben.
      en: The patient died at 04:35 local time on 2 February 2025.
      zh: 患者于当地时间 2025 年 2 月 2 日 04:35 死亡。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(Patient)
              .exists(deceased.ofType(dateTime) = @2025-02-02T04:35:00+01:00)
          en: |-
            entry.resource.ofType(Patient)
              .exists(deceased.ofType(dateTime) = @2025-02-02T04:35:00+00:00)
          zh: |-
            entry.resource.ofType(Patient)
              .exists(deceased.ofType(dateTime) = @2025-02-02T04:35:00+08:00)
  - text:
      de: Die Angehörige steht mit Namen und Telefonnummer da.
      en: The next of kin is there with name and telephone number.
      zh: 记录了亲属的姓名和电话。
    checks:
      - fhir.path:
          de: |-
            (entry.resource.ofType(Patient).contact | entry.resource.ofType(RelatedPerson))
              .exists(name.select(text | given).exists(contains('Helga'))
              and telecom.value.exists(replaceMatches('[^0-9]', '').endsWith('3023125042')))
          en: |-
            (entry.resource.ofType(Patient).contact | entry.resource.ofType(RelatedPerson))
              .exists(name.select(text | given).exists(contains('Maureen'))
              and telecom.value.exists(replaceMatches('[^0-9]', '').endsWith('2079460042')))
          zh: |-
            (entry.resource.ofType(Patient).contact | entry.resource.ofType(RelatedPerson))
              .exists(name.select(text | given).exists(contains('凤英'))
              and telecom.value.exists(replaceMatches('[^0-9]', '').endsWith('1000005142')))
  - text:
      de: Der stationäre Fall V77103 ist beendet und hat die Zeiten aus PV1.
      en: The inpatient visit V77103 is finished and has the times in PV1.
      zh: 住院 V77103 已结束，起止时间与 PV1 一致。
    checks:
      - fhir.path:
          de: |-
            entry.resource.ofType(Encounter)
              .exists('V77103' in identifier.value and status = 'finished'
              and class.code in ('IMP' | 'I') and period.start = @2025-01-28T22:10:00+01:00
              and period.end = @2025-02-02T04:35:00+01:00)
          en: |-
            entry.resource.ofType(Encounter)
              .exists('V77103' in identifier.value and status = 'finished'
              and class.code in ('IMP' | 'I') and period.start = @2025-01-28T22:10:00+00:00
              and period.end = @2025-02-02T04:35:00+00:00)
          zh: |-
            entry.resource.ofType(Encounter)
              .exists('V77103' in identifier.value and status = 'finished'
              and class.code in ('IMP' | 'I') and period.start = @2025-01-28T22:10:00+08:00
              and period.end = @2025-02-02T04:35:00+08:00)
  - text:
      de: R07.4 ist die Aufnahme-, I21.0 die Entlassdiagnose.
      en: R07.4 is the admission diagnosis and I21.0 the discharge diagnosis.
      zh: R07.4 为入院诊断，I21.0 为出院诊断。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Encounter).diagnosis.exists('AD' in use.coding.code
            and 'R07.4' in condition.resolve().code.coding.code)
      - fhir.path: |-
          entry.resource.ofType(Encounter).diagnosis.exists('DD' in use.coding.code
            and 'I21.0' in condition.resolve().code.coding.code)
  - text:
      de: Amoxicillinallergie mit mittelschwerer Urtikaria.
      en: Amoxicillin allergy with moderate urticaria.
      zh: 阿莫西林过敏，表现为中度荨麻疹。
    checks:
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .exists('372687004' in (code | reaction.substance).coding.code
            and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()
            and reaction.exists(severity = 'moderate'
              and '126485001' in manifestation.coding.code))
  - text:
      de: Die Angehörige ist als Ehepartnerin erkennbar. Der Freitext ist deutsch.
      en: The next of kin is shown to be his spouse. Free text is in English.
      zh: 可看出该亲属为患者的配偶。自由文本为中文。
fail:
  - use: empty
  - text:
      de: Es gibt eine weitere Diagnose oder Allergie, oder der Patient selbst hat Kontaktdaten.
      en: There is another diagnosis or allergy, or the Patient himself has contact details.
      zh: 添加了其他诊断或过敏，或为患者本人填写了联系方式。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: >-
          entry.resource.ofType(Condition).all(code.coding.exists(code in ('R07.4' | 'I21.0')))
      - fhir.path: |-
          entry.resource.ofType(AllergyIntolerance)
            .all('372687004' in (code | reaction.substance).coding.code)
      - {fhir.path: entry.resource.ofType(Patient).select(address | telecom).empty()}
  - text:
      de: Der Patient gilt als lebend oder nach Hause entlassen, oder Infarkt oder Allergie gelten als widerlegt.
      en: The patient counts as alive or discharged home, or the infarction or the allergy as refuted.
      zh: 将患者记为存活或出院回家，或将心肌梗死、过敏记为已排除。
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(Patient).deceased.ofType(boolean).anyFalse()
          - fhir.path: |-
              'home' in entry.resource.ofType(Encounter).hospitalization.dischargeDisposition.coding.code
          - fhir.path: |-
              entry.resource.ofType(Condition)
                .exists('refuted' in verificationStatus.coding.code
                and 'I21.0' in code.coding.code)
          - fhir.path: |-
              entry.resource.ofType(AllergyIntolerance)
                .where('372687004' in (code | reaction.substance).coding.code)
                .exists('refuted' in verificationStatus.coding.code)
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued)
            .exists(toString().matches('^(2025-01-2[89]|2025-02-0[12])').not())
  - use: untrue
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
    violates: [must-1, must-2, must-3, must-4, must-5, must-6, must-7, must-8, must-9, fail-1]
  - name: other date of birth
    edits: [{old: '1944-10-17', new: '1945-10-17'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://hl7.org/fhir/sid/icd-10', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: zeros lost
    edits: [{old: <value value="0051937"/>, new: <value value="51937"/>}]
    ceiling: mostly_correct
    violates: [must-4]
  - name: death left out
    edits:
      - de: {old: '<deceasedDateTime value="2025-02-02T04:35:00+01:00"/>'}
        en: {old: '<deceasedDateTime value="2025-02-02T04:35:00+00:00"/>'}
        zh: {old: '<deceasedDateTime value="2025-02-02T04:35:00+08:00"/>'}
    ceiling: mostly_correct
    violates: [must-5]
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
    violates: [must-6]
  - name: I read as outpatient
    edits: [{old: <code value="IMP"/>, new: <code value="AMB"/>}]
    ceiling: mostly_correct
    violates: [must-7]
  - name: code system read as diagnosis
    edits: [{old: <code value="R07.4"/>, new: <code value="I10"/>}]
    ceiling: partial
    violates: [must-8, fail-2]
  - name: wrong severity
    edits: [{old: <severity value="moderate"/>, new: <severity value="mild"/>}]
    ceiling: mostly_correct
    violates: [must-9]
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
    violates: [must-3]
  - name: infarction refuted
    edits:
      - old: '<code value="confirmed"/>'
        new: '<code value="refuted"/>'
    ceiling: partial
    violates: [fail-3]
  - name: invented date
    edits:
      - old: '<reaction>'
        new: '<recordedDate value="2025-01-01"/><reaction>'
    ceiling: partial
    violates: [fail-4]
