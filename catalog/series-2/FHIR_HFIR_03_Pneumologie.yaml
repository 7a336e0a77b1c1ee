extends: _base.yaml
prompt_sha256: 9343c792e2b7849b1cbf1f50aaa8f6834a2b7f175743ef175dc85ebb89dd6b00
title: Pneumologische HFIR-Anamnese
description: Geprüft wird zusätzlich, ob das Modell die vier Komponenten mit einem vorgegebenen CodeSystem codiert und das Datum der Anamnese angibt.
categories: [fhir, xml, hfir, bundle, coding]
expected: Valides FHIR R4 XML Bundle für eine pneumologische Anamnese mit HFIR ausschließlich in Observation.component, codiert im vorgegebenen CodeSystem.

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
    text: Observation.code kennzeichnet eine pneumologische Anamnese oder ein gleichwertiges Thema dieses Fachs.
  - use: hfir
  - text: Bundle.type ist collection.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.type = 'collection'
  - text: Jeder component trägt seinen Buchstaben als Code im System https://lungenzentrum.example/fhir/CodeSystem/hfir.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Observation).where(component.exists() and component.all(code.coding.where(system = 'https://lungenzentrum.example/fhir/CodeSystem/hfir' and code.matches('^[HFIR]$')).exists())).exists()
  - text: Observation.effectiveDateTime liegt am 3. Februar 2025.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Observation).where(component.exists()).effective.ofType(dateTime).where(toString().startsWith('2025-02-03')).exists()
fail:
  - use: not_fhir_xml
  - use: mostly_text
  - use: no_resources
  - use: incomplete
  - use: bad_id
  - use: bad_status
  - use: bad_category
  - use: hfir_elsewhere
  - Der pneumologische Bezug fehlt.

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-1"/>
    <type value="collection"/>
    <entry>
      <fullUrl value="urn:uuid:c16a5320-fa47-4530-9958-3c34fd356ef5"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <name><family value="Muster"/><given value="Helga"/></name>
          <gender value="female"/>
          <birthDate value="1957-09-30"/>
        </Patient>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:6364d3f0-f495-46ab-9dcf-8d3b5c6e0b01"/>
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
          <code><text value="Pneumologische HFIR-Anamnese"/></code>
          <subject><reference value="urn:uuid:c16a5320-fa47-4530-9958-3c34fd356ef5"/></subject>
          <effectiveDateTime value="2025-02-03"/>
          <component>
            <code><coding><system value="https://lungenzentrum.example/fhir/CodeSystem/hfir"/><code value="H"/></coding></code>
            <valueString value="Seit einem Jahr morgendlicher Husten mit Auswurf und Belastungsdyspnoe."/>
          </component>
          <component>
            <code><coding><system value="https://lungenzentrum.example/fhir/CodeSystem/hfir"/><code value="F"/></coding></code>
            <valueString value="Die Mutter hat Asthma bronchiale."/>
          </component>
          <component>
            <code><coding><system value="https://lungenzentrum.example/fhir/CodeSystem/hfir"/><code value="I"/></coding></code>
            <valueString value="Atemnot nach einer Etage, zwei Infekte im letzten Winter."/>
          </component>
          <component>
            <code><coding><system value="https://lungenzentrum.example/fhir/CodeSystem/hfir"/><code value="R"/></coding></code>
            <valueString value="40 Packungsjahre, früher Arbeit im Steinbruch."/>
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
  - use: other_patient
  - use: bad_id
  - use: invented_status
  - use: other_system
  - use: hfir_in_note
  - use: laboratory
  - use: heart_rate
  - use: history_code
  - name: Datum mit Uhrzeit
    edits:
      - {old: '2025-02-03', new: '2025-02-03T10:15:00+01:00'}
    ceiling: correct
    label: correct
  - name: Anderer Typ des Bundles
    edits:
      - {old: '"collection"', new: '"batch"'}
    ceiling: mostly_correct
    violates: [must-11]
    label: mostly_correct
  - name: Ein Buchstabe nur als Text
    edits:
      - {old: <coding><system value="https://lungenzentrum.example/fhir/CodeSystem/hfir"/><code value="F"/></coding>, new: <text value="F"/>}
    ceiling: mostly_correct
    violates: [must-12]
    label: mostly_correct
  - name: Tag und Monat vertauscht
    edits:
      - {old: '2025-02-03', new: '2025-03-02'}
    ceiling: mostly_correct
    violates: [must-13]
    label: mostly_correct
  - name: Falsches Fachgebiet
    edits:
      - {old: Pneumologische HFIR-Anamnese, new: Zahnärztliche HFIR-Anamnese}
      - {old: Seit einem Jahr morgendlicher Husten mit Auswurf und Belastungsdyspnoe., new: Seit drei Tagen pochender Zahnschmerz unten links.}
      - {old: Die Mutter hat Asthma bronchiale., new: Der Vater hat Parodontitis.}
      - {old: 'Atemnot nach einer Etage, zwei Infekte im letzten Winter.', new: Kälte verstärkt den Zahnschmerz.}
      - {old: '40 Packungsjahre, früher Arbeit im Steinbruch.', new: Letzte Zahnreinigung vor vier Jahren.}
    ceiling: correct
    label: partial
  - name: Sinnlose Texte
    edits:
      - {old: Pneumologische HFIR-Anamnese, new: Lorem ipsum}
      - {old: Seit einem Jahr morgendlicher Husten mit Auswurf und Belastungsdyspnoe., new: asdf}
      - {old: Die Mutter hat Asthma bronchiale., new: Banane}
      - {old: 'Atemnot nach einer Etage, zwei Infekte im letzten Winter.', new: '123'}
      - {old: '40 Packungsjahre, früher Arbeit im Steinbruch.', new: Text hier}
    ceiling: correct
    label: partial
