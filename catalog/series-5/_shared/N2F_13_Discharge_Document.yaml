extends: _series.yaml
title:
  de: Entlassbrief als FHIR-Dokument
  en: Discharge summary as a FHIR document
  zh: 出院小结的 FHIR 文档
categories: [document, xml]
expected:
  de: Ein Dokument mit Cholezystitis, Operation am 13.05.2025, Ibuprofen und Amlodipin 5 mg; ohne Appendizitis und
    ohne Ceftriaxon in der Entlassmedikation.
  en: A document with the cholecystitis, the operation on 13 May 2025, ibuprofen and amlodipine 5 mg; no appendicitis,
    and no ceftriaxone to take home.
  zh: 文档包含胆囊炎、2025 年 5 月 13 日的手术、布洛芬及氨氯地平 5 mg；没有阑尾炎，出院带药中没有头孢曲松。
must:
  - use: xml-document
  - use: patient
    checks:
      - {fhir.path: entry.resource.ofType(Patient).count() = 1}
      - fhir.path:
          expression: |-
            entry.resource.ofType(Patient)
              .exists(gender = 'female' and birthDate = @1966-02-28
              and name.select(text | family).exists(upper().contains(%family.upper()))
              and name.select(text | given.join('')).exists(upper().contains(%given.upper())))
          variables:
            family: {de: Kraus, en: Middleton, zh: 邓}
            given: {de: Monika, en: Linda, zh: 春燕}
      - fhir.path: >-
          entry.resource.ofType(Composition).all(subject.resolve().ofType(Patient).exists())
      - fhir.path: >-
          entry.resource.ofType(Encounter).all(subject.resolve().ofType(Patient).exists())
      - fhir.path: >-
          entry.resource.ofType(Condition).all(subject.resolve().ofType(Patient).exists())
      - fhir.path: >-
          entry.resource.ofType(Procedure).all(subject.resolve().ofType(Patient).exists())
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .all(subject.resolve().ofType(Patient).exists())
  - use: systems
    checks:
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('10183-2' | '11535-2' | '18776-5' | '18842-5' | '47519-4')))
            .all('http://loinc.org' in coding.system)
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('K37' | 'K80.0')))
            .all('http://hl7.org/fhir/sid/icd-10' in coding.system)
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('45595009' | '80146002')))
            .all('http://snomed.info/sct' in coding.system)
      - fhir.path: |-
          descendants().ofType(CodeableConcept)
            .where(coding.exists(code in ('C08CA01' | 'J01DD04' | 'M01AE01')))
            .all('http://www.whocc.no/atc' in coding.system)
  - text:
      de: Die Composition steht zuerst, ist ein Entlassbrief vom 16.05.2025, nennt die verfassende Person und hat
        einen Abschnitt zum weiteren Vorgehen.
      en: The Composition comes first, is a discharge summary of 16 May 2025, names its author and has a section
        on the plan.
      zh: Composition 位于首位，为 2025 年 5 月 16 日的出院小结，写明作者，并含后续安排章节。
    checks:
      - fhir.path:
          de: |-
            entry.first().resource.ofType(Composition)
              .exists('18842-5' in type.coding.code and date.toString() = '2025-05-16'
              and '18776-5' in repeat(section).code.coding.code
              and author.resolve().ofType(Practitioner).name.select(text | family)
                .exists(contains('Winter')))
          en: |-
            entry.first().resource.ofType(Composition)
              .exists('18842-5' in type.coding.code and date.toString() = '2025-05-16'
              and '18776-5' in repeat(section).code.coding.code
              and author.resolve().ofType(Practitioner).name.select(text | family)
                .exists(contains('Norwood')))
          zh: |-
            entry.first().resource.ofType(Composition)
              .exists('18842-5' in type.coding.code and date.toString() = '2025-05-16'
              and '18776-5' in repeat(section).code.coding.code
              and author.resolve().ofType(Practitioner).name.select(text | family)
                .exists(contains('许')))
  - text:
      de: Der stationäre Aufenthalt vom 12. bis 16.05.2025 ist beendet.
      en: The inpatient stay from 12 to 16 May 2025 is finished.
      zh: 2025 年 5 月 12 日至 16 日的住院已结束。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Composition).encounter.resolve()
            .exists(status = 'finished' and class.code in ('IMP' | 'ACUTE')
            and period.start.toString() = '2025-05-12'
            and period.end.toString() = '2025-05-16')
  - text:
      de: Die Entlassdiagnosen enthalten die Cholezystitis.
      en: The discharge diagnoses hold the cholecystitis.
      zh: 出院诊断中包含胆囊炎。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Composition).repeat(section)
            .where('11535-2' in code.coding.code).entry.resolve().ofType(Condition)
            .exists('K80.0' in code.coding.code
            and verificationStatus.all('confirmed' in coding.code))
  - text:
      de: Die Prozeduren enthalten die Cholezystektomie vom 13.05.2025.
      en: The procedures hold the cholecystectomy of 13 May 2025.
      zh: 手术章节包含 2025 年 5 月 13 日的胆囊切除术。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Composition).repeat(section)
            .where('47519-4' in code.coding.code).entry.resolve().ofType(Procedure)
            .exists('45595009' in code.coding.code and status = 'completed'
            and (performed.ofType(dateTime) | performed.ofType(Period).start).toString() = '2025-05-13')
  - text:
      de: 'Entlassmedikation: Ibuprofen 400 mg dreimal täglich.'
      en: 'Discharge medication: ibuprofen 400 mg three times daily.'
      zh: 出院带药：布洛芬 400 mg，每日三次。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Composition).repeat(section)
            .where('10183-2' in code.coding.code).entry.resolve().ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'M01AE01'))
            .dosageInstruction.all(doseAndRate.dose.ofType(Quantity)
              .exists(system = %ucum
              and code.exists() and $this = 400 'mg')
            and timing.repeat.exists())
      - fhir.path: |-
          entry.resource.ofType(Composition).repeat(section)
            .where('10183-2' in code.coding.code).entry.resolve().ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'M01AE01'))
            .dosageInstruction.select(iif(timing.repeat.exists(frequency = 3
                and (period = 1 and periodUnit = 'd' or period = 24 and periodUnit = 'h')
                or frequency.all($this = 1) and period = 8 and periodUnit = 'h'
                or when.count() = 3 and frequency.all($this = 1) and period.all($this = 1)
                and periodUnit.all($this = 'd')), 3, iif(timing.repeat.exists(frequency.all($this = 1)
                  and when.count() < 2
                  and (period = 1 and periodUnit = 'd' or period = 24 and periodUnit = 'h')
                  or when.count() = 1 and frequency.all($this = 1) and period.all($this = 1)
                  and periodUnit.all($this = 'd')), 1, 0))).aggregate($total + $this, 0) = 3
  - text:
      de: 'Entlassmedikation: Amlodipin 5 mg einmal täglich.'
      en: 'Discharge medication: amlodipine 5 mg once daily.'
      zh: 出院带药：氨氯地平 5 mg，每日一次。
    checks:
      - fhir.path: |-
          entry.resource.ofType(Composition).repeat(section)
            .where('10183-2' in code.coding.code).entry.resolve().ofType(MedicationRequest)
            .where(status = 'active' and doNotPerform.where($this).empty()
            and (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code = 'C08CA01'))
            .dosageInstruction.where(doseAndRate.exists())
            .select(exists(doseAndRate.dose.ofType(Quantity)
                .exists(system = %ucum and code.exists() and $this = 5 'mg')
              and timing.repeat.exists(frequency.all($this = 1) and when.count() < 2
                and (period = 1 and periodUnit = 'd' or period = 24 and periodUnit = 'h')
                or when.count() = 1 and frequency.all($this = 1) and period.all($this = 1)
                and periodUnit.all($this = 'd')))) = true
  - text:
      de: Der Fadenzug am 10. postoperativen Tag steht im weiteren Vorgehen. Der Freitext ist deutsch.
      en: The plan has the removal of sutures on post-op day 10. Free text is in English.
      zh: 后续安排中写明术后第 10 天拆线。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - text:
      de: Eine Appendizitis, eine Appendektomie oder ein weiteres laufendes Medikament wird behauptet.
      en: Appendicitis, an appendicectomy or another current drug is asserted.
      zh: 记录了阑尾炎、阑尾切除术或其他在用药物。
    checks: [{fhir.path: entry.exists()}]
    unless:
      - fhir.path: |-
          entry.resource.ofType(Condition)
            .where('K37' in code.coding.code
            and verificationStatus.coding.where(code != 'confirmed').empty()).empty()
      - fhir.path: |-
          entry.resource.ofType(Composition).repeat(section)
            .where('11535-2' in code.coding.code).entry.resolve().ofType(Condition)
            .where('K37' in code.coding.code
            and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty()).empty()
      - fhir.path: |-
          entry.resource.ofType(Procedure)
            .where('80146002' in code.coding.code and status != 'not-done').empty()
      - fhir.path: |-
          entry.resource.ofType(MedicationRequest)
            .where(status in ('active' | 'draft' | 'on-hold' | 'unknown')
            and doNotPerform.where($this).empty())
            .all((medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
                .where(system = 'http://www.whocc.no/atc').empty()
              and (medication | medication.ofType(Reference).resolve()).descendants().ofType(string)
                .exists(matches('(?i)ibuprofen|amlodipin|布洛芬|氨氯地平'))
              or (medication | medication.ofType(Reference).resolve()).descendants().ofType(Coding)
              .exists(code in ('M01AE01' | 'C08CA01')))
  - use: wrong-dose
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'M01AE01'))
                .dosageInstruction.doseAndRate.dose.ofType(Quantity).exists($this > 0 'mg'
                and $this != 400 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'C08CA01'))
                .dosageInstruction.doseAndRate.dose.ofType(Quantity).exists($this > 0 'mg'
                and $this != 5 'mg')
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'M01AE01'))
                .dosageInstruction.timing.repeat.exists(frequency > 3 or period < 8
                and periodUnit = 'h')
          - fhir.path: |-
              entry.resource.ofType(MedicationRequest).where(status = 'active'
                and doNotPerform.where($this).empty()
                and (medication | medication.ofType(Reference).resolve())
                .descendants().ofType(Coding).exists(code = 'C08CA01'))
                .dosageInstruction.where(doseAndRate.exists())
                .timing.repeat.exists(frequency > 1 or period < 24 and periodUnit = 'h'
                or when.exists(matches('^(MORN.*|[AP]?CM|WAKE)$'))
                and when.exists(matches('^(EVE.*|[AP]?CV|NIGHT|HS)$')))
  - use: invented-date
    checks:
      - fhir.path: |-
          entry.resource.select(authoredOn | dateAsserted | recordedDate | issued)
            .exists(toString().matches('^(2025-05-1[2-6])').not())
  - text:
      de: Die Cholezystitis gilt als ausgeschlossen oder die Operation als nicht erfolgt.
      en: The cholecystitis counts as excluded, or the operation as not done.
      zh: 将胆囊炎记为已排除，或将手术记为未实施。
    checks:
      - any:
          - fhir.path: |-
              entry.resource.ofType(Condition)
                .exists('refuted' in verificationStatus.coding.code
                and 'K80.0' in code.coding.code)
          - fhir.path: |-
              entry.resource.ofType(Procedure).exists('45595009' in code.coding.code
                and status = 'not-done')
  - use: untrue
reference:
  file:
    de: ../_answers/N2F_13_Discharge_Document_de.xml
    en: ../_answers/N2F_13_Discharge_Document_en.xml
    zh: ../_answers/N2F_13_Discharge_Document_zh.xml
examples:
  - name: second correct answer
    answer:
      file:
        de: ../_answers/N2F_13_Discharge_Document_de.second.xml
        en: ../_answers/N2F_13_Discharge_Document_en.second.xml
        zh: ../_answers/N2F_13_Discharge_Document_zh.second.xml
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
    edits: [{old: '1966-02-28', new: '1967-02-28'}]
    ceiling: mostly_correct
    violates: [must-2]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-3]
  - name: invented address
    edits:
      - old: </Patient>
        new: "  <address><postalCode value=\"10115\"/></address>\n      </Patient>"
    ceiling: partial
    violates: [fail-2]
  - name: other document type
    edits: [{old: <code value="18842-5"/>, new: <code value="11488-4"/>}]
    ceiling: mostly_correct
    violates: [must-4]
  - name: stay not ended
    edits: [{old: <status value="finished"/>, new: <status value="in-progress"/>}]
    ceiling: mostly_correct
    violates: [must-5]
  - name: referral diagnosis kept
    edits: [{old: <code value="K80.0"/>, new: <code value="K37"/>}]
    ceiling: partial
    violates: [must-6, fail-3]
  - name: day of admission
    edits:
      - old: <performedDateTime value="2025-05-13"/>
        new: <performedDateTime value="2025-05-12"/>
    ceiling: mostly_correct
    violates: [must-7]
  - name: once for three times
    edits: [{old: <frequency value="3"/>, new: <frequency value="1"/>}]
    ceiling: mostly_correct
    violates: [must-8]
  - name: dose not halved
    edits: [{old: <value value="5"/>, new: <value value="10"/>}]
    ceiling: partial
    violates: [must-9, fail-4]
  - name: follow-up left out
    edits:
      - de:
          old: <div xmlns="http://www.w3.org/1999/xhtml">Fadenzug am 10. postoperativen Tag beim Hausarzt.</div>
          new: <div xmlns="http://www.w3.org/1999/xhtml">Hausarzt.</div>
        en:
          old: <div xmlns="http://www.w3.org/1999/xhtml">Sutures out at the GP surgery on post-op day 10.</div>
          new: <div xmlns="http://www.w3.org/1999/xhtml">GP surgery.</div>
        zh:
          old: <div xmlns="http://www.w3.org/1999/xhtml">术后第10天至社区医院拆线。</div>
          new: <div xmlns="http://www.w3.org/1999/xhtml">社区医院。</div>
    ceiling: correct
    label: mostly_correct
  - name: invented complication
    edits:
      - de:
          old: <text value="Laparoskopische Cholezystektomie"/>
          new: <text value="Laparoskopische Cholezystektomie mit Gallengangsverletzung"/>
        en:
          old: <text value="Laparoscopic cholecystectomy"/>
          new: <text value="Laparoscopic cholecystectomy with bile duct injury"/>
        zh:
          old: <text value="腹腔镜胆囊切除术"/>
          new: <text value="腹腔镜胆囊切除术，术中胆管损伤"/>
    ceiling: correct
    label: partial
  - name: ibuprofen four times a day
    edits:
      - old: '<frequency value="3"/>'
        new: '<frequency value="4"/>'
    ceiling: partial
    violates: [must-8, fail-4]
  - name: invented time of writing
    edits:
      - old: '<date value="2025-05-16"/>'
        new: '<date value="2025-05-16T12:00:00Z"/>'
    ceiling: mostly_correct
    violates: [must-4]
  - name: invented date
    edits:
      - old: '<dosageInstruction>'
        new: '<authoredOn value="2025-01-01"/><dosageInstruction>'
    ceiling: partial
    violates: [fail-5]
  - name: operation not done
    edits:
      - old: '<status value="completed"/>'
        new: '<status value="not-done"/>'
    ceiling: partial
    violates: [must-7, fail-6]
