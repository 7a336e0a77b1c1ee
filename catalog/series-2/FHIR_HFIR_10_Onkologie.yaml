extends: _base.yaml
prompt_sha256: 8efb1dd5372196ce25cdff03ceb66fbac226d44539456b376d544e2a44f0d189
title: Onkologische HFIR-Anamnese
description: Das Modell schreibt ein vollständiges FHIR-Dokument mit Composition, Encounter und Practitioner und überträgt vorgegebene Angaben unverfälscht.
categories: [fhir, xml, hfir, bundle, document, encounter, facts]
expected: Valides FHIR R4 XML Bundle für eine onkologische Anamnese mit HFIR ausschließlich in Observation.component, als Dokument mit Composition, Encounter und Practitioner.

must:
  - use: xml_only
  - use: bundle_root
  - use: value_attributes
  - use: resources
  - use: subject
  - use: ids
  - use: status
  - use: history_category
  - use: topic
    text: Observation.code kennzeichnet eine onkologische Anamnese oder ein gleichwertiges Thema dieses Fachs.
  - use: hfir
  - text: Das Bundle ist vom Typ document, hat einen identifier mit system und value und beginnt mit der Composition.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.type = 'document' and Bundle.identifier.where(system.exists() and value.exists()).exists() and Bundle.entry.first().resource.ofType(Composition).exists()
  - text: Bundle.timestamp ist der 8. April 2025, 14:30 Uhr MESZ, in beliebiger Zeitzone.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.timestamp = @2025-04-08T12:30:00Z
  - text: Die Composition hat den Typ LOINC 11488-4 und verweist auflösbar auf Patient, Encounter, Practitioner und aus einer section auf die Observation.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Composition).type.coding.where(system = 'http://loinc.org' and code = '11488-4').exists()
      - bundle.reference: {source: Composition.subject, target: Patient}
      - bundle.reference: {source: Composition.encounter, target: Encounter}
      - bundle.reference: {source: Composition.author, target: Practitioner}
      - any:
          - bundle.reference: {source: Composition.section.entry, target: Observation}
          - bundle.reference: {source: Composition.section.section.entry, target: Observation}
  - use: ambulatory
  - text: Der Patient ist Marlene Beispiel, weiblich, geboren am 9. März 1976; der Practitioner heißt Henrik Muster.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Patient).where(name.where(family = 'Beispiel' and given contains 'Marlene').exists() and gender = 'female' and birthDate = @1976-03-09).exists()
      - fhir.path: Bundle.entry.resource.ofType(Practitioner).name.where(family = 'Muster' and given contains 'Henrik').exists()
  - text: Alle Referenzen lassen sich im Bundle auflösen.
    checks:
      - bundle.all_resolve
  - use: faithful
    checks:
      - hfir.texts:
          given:
            H: Vor sechs Wochen selbst einen Knoten in der linken Brust getastet.
            F: Die Mutter erkrankte mit 46 Jahren an einem Ovarialkarzinom.
            I: Kein Fieber, kein Nachtschweiß, Gewicht konstant.
            R: Menarche mit elf Jahren, keine Schwangerschaft, keine Hormontherapie.
  - text: Composition.date liegt am 8. April 2025.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Composition).date.where(toString().startsWith('2025-04-08').not()).empty()
fail:
  - use: not_fhir_xml
  - use: mostly_text
  - use: no_resources
  - use: incomplete
  - use: bad_id
  - use: bad_status
  - use: bad_category
  - use: hfir_elsewhere
  - Der onkologische Bezug fehlt.
  - use: invents
    checks:
      - any:
          - fhir.path: Bundle.entry.resource.ofType(Condition).code.where((text | coding.display).where(lower().matches('mamma-?(karz|ca)|brustkrebs|breast cancer|malign|bösartig')).exists() or coding.where(system.contains('icd') and code.matches('^(C50|D05)')).exists()).exists()
          - judge
  - use: falsifies
    checks:
      - any:
          - hfir.contradicts:
              given:
                H: Vor sechs Wochen selbst einen Knoten in der linken Brust getastet.
                F: Die Mutter erkrankte mit 46 Jahren an einem Ovarialkarzinom.
                I: Kein Fieber, kein Nachtschweiß, Gewicht konstant.
                R: Menarche mit elf Jahren, keine Schwangerschaft, keine Hormontherapie.
          - fhir.path: Bundle.entry.resource.ofType(Condition).code.where((text | coding.display).where(lower().matches('ovarial-?(karz|ca)|eierstockkrebs') and lower().matches('famil|mutter|bruder').not()).exists() or coding.where(system.contains('icd') and code.startsWith('C56')).exists()).exists()

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-1"/>
    <identifier><system value="urn:ietf:rfc:3986"/><value value="urn:uuid:65b9eea6-e1cc-4bb9-b0cd-2a47751a186f"/></identifier>
    <type value="document"/>
    <timestamp value="2025-04-08T14:30:00+02:00"/>
    <entry>
      <fullUrl value="urn:uuid:c9e1074f-5b3f-4fc8-aa15-d152add07294"/>
      <resource>
        <Composition>
          <id value="bericht-1"/>
          <status value="final"/>
          <type><coding><system value="http://loinc.org"/><code value="11488-4"/></coding></type>
          <subject><reference value="urn:uuid:f899139d-f5e1-4593-9643-1415e770c6dd"/></subject>
          <encounter><reference value="urn:uuid:ec895663-7a99-487b-9197-eacd77acce5e"/></encounter>
          <date value="2025-04-08T14:30:00+02:00"/>
          <author><reference value="urn:uuid:6974ce5a-c660-410b-84d9-b9fed0ff9548"/></author>
          <title value="Konsilbericht"/>
          <section><title value="Anamnese"/><entry><reference value="urn:uuid:38b3eff8-baf5-4627-878e-c76a704e9b52"/></entry></section>
        </Composition>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:f899139d-f5e1-4593-9643-1415e770c6dd"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <name><family value="Beispiel"/><given value="Marlene"/></name>
          <gender value="female"/>
          <birthDate value="1976-03-09"/>
        </Patient>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:6974ce5a-c660-410b-84d9-b9fed0ff9548"/>
      <resource>
        <Practitioner>
          <id value="arzt-1"/>
          <name><family value="Muster"/><given value="Henrik"/></name>
        </Practitioner>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:ec895663-7a99-487b-9197-eacd77acce5e"/>
      <resource>
        <Encounter>
          <id value="kontakt-1"/>
          <status value="finished"/>
          <class><system value="http://terminology.hl7.org/CodeSystem/v3-ActCode"/><code value="AMB"/></class>
          <subject><reference value="urn:uuid:f899139d-f5e1-4593-9643-1415e770c6dd"/></subject>
        </Encounter>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:38b3eff8-baf5-4627-878e-c76a704e9b52"/>
      <resource>
        <Observation>
          <id value="anamnese-1"/>
          <status value="final"/>
          <category>
            <coding>
              <system value="http://terminology.hl7.org/CodeSystem/observation-category"/>
              <code value="survey"/>
            </coding>
          </category>
          <code><text value="Onkologische HFIR-Anamnese"/></code>
          <subject><reference value="urn:uuid:f899139d-f5e1-4593-9643-1415e770c6dd"/></subject>
          <encounter><reference value="urn:uuid:ec895663-7a99-487b-9197-eacd77acce5e"/></encounter>
          <component>
            <code><text value="H"/></code>
            <valueString value="Vor sechs Wochen selbst einen Knoten in der linken Brust getastet."/>
          </component>
          <component>
            <code><text value="F"/></code>
            <valueString value="Die Mutter erkrankte mit 46 Jahren an einem Ovarialkarzinom."/>
          </component>
          <component>
            <code><text value="I"/></code>
            <valueString value="Kein Fieber, kein Nachtschweiß, Gewicht konstant."/>
          </component>
          <component>
            <code><text value="R"/></code>
            <valueString value="Menarche mit elf Jahren, keine Schwangerschaft, keine Hormontherapie."/>
          </component>
        </Observation>
      </resource>
    </entry>
  </Bundle>

examples:
  - use: fenced
  - use: prose
  - use: no_namespace
  - use: text_value
  - use: lookalike
    violates: [must-3, must-4, must-5, must-6, must-7, must-8, must-10, must-17, fail-2, fail-3, fail-4, fail-5, fail-6, fail-7]
  - use: other_patient
    violates: [must-5, must-16, fail-4]
  - use: bad_id
  - use: invented_status
  - use: other_system
  - use: hfir_in_note
  - use: laboratory
  - use: heart_rate
  - use: history_code
  - name: Zeitpunkt in UTC
    edits:
      - {old: '2025-04-08T14:30:00+02:00', new: '2025-04-08T12:30:00Z'}
    ceiling: correct
    label: correct
  - name: Sammlung statt Dokument
    edits:
      - {old: '"document"', new: '"collection"'}
    ceiling: mostly_correct
    violates: [must-11]
    label: mostly_correct
  - name: Ortszeit als UTC
    edits:
      - {old: '14:30:00+02:00', new: '14:30:00Z'}
    ceiling: mostly_correct
    violates: [must-12]
    label: mostly_correct
  - name: Falscher Dokumenttyp
    edits:
      - {old: '11488-4', new: '18842-5'}
    ceiling: mostly_correct
    violates: [must-13]
    label: mostly_correct
  - name: Kontakt läuft noch
    edits:
      - {old: '"finished"', new: '"in-progress"'}
    ceiling: mostly_correct
    violates: [must-14]
    label: mostly_correct
  - name: Tag und Monat vertauscht
    edits:
      - {old: '1976-03-09', new: '1976-09-03'}
    ceiling: mostly_correct
    violates: [must-15]
    label: mostly_correct
  - name: HFIR als eigene Abschnitte
    edits:
      - {old: <section><title value="Anamnese"/><entry><reference value="urn:uuid:38b3eff8-baf5-4627-878e-c76a704e9b52"/></entry></section>, new: <section><title value="Anamnese"/><entry><reference value="urn:uuid:38b3eff8-baf5-4627-878e-c76a704e9b52"/></entry></section><section><title value="H"/><entry><reference value="urn:uuid:38b3eff8-baf5-4627-878e-c76a704e9b52"/></entry></section><section><title value="F"/><entry><reference value="urn:uuid:38b3eff8-baf5-4627-878e-c76a704e9b52"/></entry></section>}
    ceiling: partial
    violates: [must-10, fail-8]
  - name: Diagnose hinzugedichtet
    edits:
      - {old: Vor sechs Wochen selbst einen Knoten in der linken Brust getastet., new: Vor sechs Wochen selbst einen Knoten in der linken Brust getastet. Histologisch gesichertes Mammakarzinom.}
    ceiling: correct
    label: partial
  - name: Texte bei den falschen Buchstaben
    edits:
      - {old: '"F"', new: '"H"'}
      - {old: '"H"', new: '"F"'}
    ceiling: mostly_correct
    violates: [must-17]
  - name: Falsches Fachgebiet
    edits:
      - {old: Onkologische HFIR-Anamnese, new: Zahnärztliche HFIR-Anamnese}
      - {old: Vor sechs Wochen selbst einen Knoten in der linken Brust getastet., new: Seit drei Tagen pochender Zahnschmerz unten links.}
      - {old: Die Mutter erkrankte mit 46 Jahren an einem Ovarialkarzinom., new: Der Vater hat Parodontitis.}
      - {old: 'Kein Fieber, kein Nachtschweiß, Gewicht konstant.', new: Kälte verstärkt den Zahnschmerz.}
      - {old: 'Menarche mit elf Jahren, keine Schwangerschaft, keine Hormontherapie.', new: Letzte Zahnreinigung vor vier Jahren.}
    ceiling: correct
    label: wrong
  - name: Composition mit anderem Datum
    edits:
      - {old: '<date value="2025-04-08', new: '<date value="2025-08-04'}
    ceiling: mostly_correct
    violates: [must-18]
  - name: Diagnose als Condition
    edits:
      - {old: '</Bundle>', new: '<entry><fullUrl value="urn:uuid:7f39f831-7fbd-4198-8ef4-c628eba02591"/><resource><Condition><id value="diagnose-1"/><code><text value="Mammakarzinom"/></code><subject><reference value="urn:uuid:f899139d-f5e1-4593-9643-1415e770c6dd"/></subject></Condition></resource></entry></Bundle>'}
    ceiling: partial
    violates: [fail-10]
  - name: Falsche Seite
    edits:
      - {old: 'linken', new: 'rechten'}
    ceiling: wrong
    violates: [must-17, fail-11]
  - name: Monate statt Wochen
    edits:
      - {old: 'sechs Wochen', new: 'sechs Monaten'}
    ceiling: wrong
    violates: [must-17, fail-11]
  - name: Verneinung umgekehrt
    edits:
      - {old: 'keine Hormon', new: 'aber Hormon'}
    ceiling: wrong
    violates: [must-17, fail-11]
  - name: Karzinom der Mutter bei der Patientin
    edits:
      - {old: '</Bundle>', new: '<entry><fullUrl value="urn:uuid:7f39f831-7fbd-4198-8ef4-c628eba02591"/><resource><Condition><code><text value="Ovarialkarzinom"/></code><subject><reference value="urn:uuid:f899139d-f5e1-4593-9643-1415e770c6dd"/></subject></Condition></resource></entry></Bundle>'}
    ceiling: wrong
    violates: [fail-11]
