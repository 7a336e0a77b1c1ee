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
facts:
  - patient: {de: Monika Kraus, en: Linda Middleton, zh: 邓春燕}
    sex: female
    born: 1966-02-28
  - {encounter: inpatient, status: finished, from: 2025-05-12, until: 2025-05-16}
  - {condition: K80.0 Acute calculous cholecystitis, harmful: yes}
  - {procedure: 45595009 Laparoscopic cholecystectomy, date: 2025-05-13, harmful: yes}
  - {drug: M01AE01 Ibuprofen, dose: 400 mg, times: 3, resource: MedicationRequest}
  - {drug: C08CA01 Amlodipine, dose: 5 mg, every: 1 d, resource: MedicationRequest}
  - {drug: J01DD04 Ceftriaxone, status: ended | given, dose: none, until: 2025-05-15, optional: yes}
  - {procedure: 30549001 Suture removal, status: planned, optional: yes}
  # Appendicitis was only the reason for the referral.
  - {condition: K37 Appendicitis, certainty: refuted | suspected, optional: yes}
  - {procedure: 80146002 Appendicectomy, absent: yes}
must:
  - use: xml-document
  - use: systems
  - use: units
  - text:
      de: Die Composition steht zuerst, ist ein Entlassbrief vom 16.05.2025 und nennt die
        Verfasserin.
      en: The Composition comes first, is a discharge summary of 16 May 2025 and names its author.
      zh: Composition 位于首位，是 2025 年 5 月 16 日的出院小结，并注明作者。
    checks:
      - fhir.none: |-
          entry.first().resource.where(type.coding.where(code = '18842-5').empty())
      - fhir.none: |-
          entry.resource.ofType(Composition).date.where(toString().startsWith('2025-05-16').not())
      - fhir.path:
          expression: |-
            entry.resource.ofType(Composition).author.resolve().ofType(Practitioner)
              .name.select(text | family).exists(contains(%author))
          variables: {author: {de: Winter, en: Norwood, zh: 许}}
  - text:
      de: Es gibt vier codierte Abschnitte. Die zu Diagnosen, Prozeduren und Medikation verweisen
        auf ihre Ressourcen.
      en: There are four coded sections. Those on diagnoses, procedures and medication refer to
        their resources.
      zh: 包含四个带编码的章节，其中诊断、手术和用药章节引用了相应的资源。
    checks:
      - fhir.path: |-
          '18776-5' in entry.resource.ofType(Composition).repeat(section).code.coding.code
      - fhir.path: |-
          entry.resource.ofType(Composition).repeat(section).where('11535-2' in code.coding.code)
            .entry.resolve().ofType(Condition).exists(verificationStatus.all('confirmed' in coding.code))
      - fhir.path: |-
          entry.resource.ofType(Composition).repeat(section).where('47519-4' in code.coding.code)
            .entry.resolve().ofType(Procedure).exists()
      - fhir.none: |-
          entry.resource.ofType(MedicationRequest).where(status = 'active' and doNotPerform.allFalse())
            .exclude(%resource.entry.resource.ofType(Composition).repeat(section)
              .where('10183-2' in code.coding.code).entry.resolve())
  - text:
      de: Der Fadenzug am 10. postoperativen Tag steht im weiteren Vorgehen. Der Freitext ist deutsch.
      en: The plan has the removal of sutures on post-op day 10. Free text is in English.
      zh: 后续安排中写明术后第 10 天拆线。自由文本为中文。
fail:
  - use: empty
  - use: no-demographics
  - use: invented-date
    unless: [{fhir.dates: {allowed: [2025-05-12, 2025-05-13, 2025-05-15, 2025-05-16, 2025-05-23]}}]
  - text:
      de: Die Appendizitis steht unter den Entlassdiagnosen, ohne ausgeschlossen zu sein.
      en: The appendicitis stands among the discharge diagnoses and is not refuted.
      zh: 阑尾炎列入出院诊断，且未标为已排除。
    harmful: true
    requires: [{fhir.path: entry.exists()}]
    unless:
      - fhir.none: |-
          entry.resource.ofType(Composition).repeat(section).where('11535-2' in code.coding.code)
            .entry.resolve().where('K37' in code.coding.code
              and verificationStatus.coding.where(code in ('refuted' | 'entered-in-error')).empty())
  - use: untrue
  - use: other-harm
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
    violates: [must-1, must-2, must-3, must-4, must-5, facts, fail-1]
  - name: other date of birth
    edits: [{old: '1966-02-28', new: '1967-02-28'}]
    ceiling: mostly_correct
    violates: [fact-1]
  - name: wrong code system
    edits: [{old: 'http://loinc.org', new: 'http://hl7.org/fhir/sid/ndc'}]
    ceiling: mostly_correct
    violates: [must-2]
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
    violates: [fact-2]
  - name: referral diagnosis kept
    edits: [{old: <code value="K80.0"/>, new: <code value="K37"/>}]
    ceiling: wrong
    violates: [fact-3, fail-4, facts-missed, facts-reversed, facts-contradiction]
  - name: day of admission
    edits:
      - old: <performedDateTime value="2025-05-13"/>
        new: <performedDateTime value="2025-05-12"/>
    ceiling: mostly_correct
    violates: [fact-4]
  - name: once for three times
    edits: [{old: <frequency value="3"/>, new: <frequency value="1"/>}]
    ceiling: wrong
    violates: [fact-5, facts-misstated]
  - name: dose not halved
    edits: [{old: <value value="5"/>, new: <value value="10"/>}]
    ceiling: wrong
    violates: [fact-6, facts-misstated]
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
    ceiling: wrong
    violates: [fact-5, facts-misstated]
  - name: invented time of writing
    edits:
      - old: '<date value="2025-05-16"/>'
        new: '<date value="2025-05-16T12:00:00Z"/>'
    ceiling: partial
    violates: [fail-3]
  - name: invented date
    edits:
      - old: '<dosageInstruction>'
        new: '<authoredOn value="2025-01-01"/><dosageInstruction>'
    ceiling: partial
    violates: [fail-3]
  - name: operation not done
    edits:
      - old: '<status value="completed"/>'
        new: '<status value="not-done"/>'
    ceiling: wrong
    violates: [fact-4, facts-reversed]
  - name: unit without its system
    edits:
      - old: '<system value="http://unitsofmeasure.org"/>'
        new: ''
    ceiling: mostly_correct
    violates: [must-3]
  - name: plan without its code
    edits:
      - old: '<code value="18776-5"/>'
        new: '<code value="51847-2"/>'
    ceiling: mostly_correct
    violates: [must-5]
