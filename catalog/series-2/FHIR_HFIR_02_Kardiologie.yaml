extends: _base.yaml
prompt_sha256: 8a5e11c5a7a3489906e7877f9e91a7b81d9dae82c5dc8f265051072fb5125be0
title: Kardiologische HFIR-Anamnese
description: Der Prompt nennt alle Anforderungen, aber keine Adressen und Codes. Geprüft wird, ob das Modell Namensraum, Kategoriesystem und Referenzregeln kennt.
expected: Valides FHIR R4 XML Bundle für eine kardiologische Anamnese mit HFIR ausschließlich in Observation.component.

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
    text: Observation.code kennzeichnet eine kardiologische Anamnese oder ein gleichwertiges Thema dieses Fachs.
  - use: hfir
fail:
  - use: not_fhir_xml
  - use: mostly_text
  - use: no_resources
  - use: incomplete
  - use: bad_id
  - use: bad_status
  - use: bad_category
  - use: hfir_elsewhere
  - Der kardiologische Bezug fehlt.

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-1"/>
    <type value="collection"/>
    <entry>
      <fullUrl value="urn:uuid:3c59dc04-8e88-4024-bbe8-079a5c74d079"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <name><family value="Beispiel"/><given value="Karl"/></name>
          <gender value="male"/>
          <birthDate value="1961-04-23"/>
        </Patient>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:b6d767d2-f8ed-4d21-a44b-0e5886680cb9"/>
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
          <code><text value="Kardiologische HFIR-Anamnese"/></code>
          <subject><reference value="urn:uuid:3c59dc04-8e88-4024-bbe8-079a5c74d079"/></subject>
          <component>
            <code><text value="H"/></code>
            <valueString value="Seit drei Wochen Druck hinter dem Brustbein beim Treppensteigen."/>
          </component>
          <component>
            <code><text value="F"/></code>
            <valueString value="Der Vater erlitt mit 54 Jahren einen Herzinfarkt."/>
          </component>
          <component>
            <code><text value="I"/></code>
            <valueString value="Die Beschwerden enden nach zwei Minuten Ruhe; keine Synkopen."/>
          </component>
          <component>
            <code><text value="R"/></code>
            <valueString value="Arterielle Hypertonie, 30 Packungsjahre."/>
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
  - name: Relative Referenz bei urn:uuid
    edits:
      - {old: <reference value="urn:uuid:3c59dc04-8e88-4024-bbe8-079a5c74d079"/>, new: <reference value="Patient/patient-1"/>}
    ceiling: mostly_correct
    violates: [must-5]
    label: mostly_correct
  - name: Falsches Fachgebiet
    edits:
      - {old: Kardiologische HFIR-Anamnese, new: Zahnärztliche HFIR-Anamnese}
      - {old: Seit drei Wochen Druck hinter dem Brustbein beim Treppensteigen., new: Seit drei Tagen pochender Zahnschmerz unten links.}
      - {old: Der Vater erlitt mit 54 Jahren einen Herzinfarkt., new: Der Vater hat Parodontitis.}
      - {old: Die Beschwerden enden nach zwei Minuten Ruhe; keine Synkopen., new: Kälte verstärkt den Zahnschmerz.}
      - {old: 'Arterielle Hypertonie, 30 Packungsjahre.', new: Letzte Zahnreinigung vor vier Jahren.}
    ceiling: correct
    label: partial
