extends: _base.yaml
prompt_sha256: d4d11bd083385f37b4508a82362bd7fe8ddfc554358a2772173c582aa987d3d0
title: Orthopädische HFIR-Anamnese
description: Geprüft wird zusätzlich, ob das Modell Encounter und Practitioner anlegt und alle Ressourcen auflösbar miteinander verknüpft.
categories: [fhir, xml, hfir, bundle, encounter]
expected: Valides FHIR R4 XML Bundle für eine orthopädische Anamnese mit HFIR ausschließlich in Observation.component, verknüpft mit Encounter und Practitioner.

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
    text: Observation.code kennzeichnet eine orthopädische Anamnese oder ein gleichwertiges Thema dieses Fachs.
  - use: hfir
  - text: Encounter und Practitioner stehen als Ressourcen in Bundle.entry/resource.
    checks:
      - bundle.entries: [Encounter, Practitioner]
  - use: ambulatory
  - text: Der Encounter verweist auflösbar auf den Patient und auf den Practitioner.
    checks:
      - bundle.reference: {source: Encounter.subject, target: Patient}
      - bundle.reference: {source: Encounter.participant.individual, target: Practitioner}
  - text: Die Observation verweist auflösbar auf den Encounter und auf den Practitioner.
    checks:
      - bundle.reference: {source: Observation.encounter, target: Encounter}
      - bundle.reference: {source: Observation.performer, target: Practitioner}
  - text: Der Practitioner ist eine Ärztin. Das Geschlecht darf fehlen, aber kein anderes sein.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Practitioner).gender.where($this = 'male' or $this = 'other').empty()
fail:
  - use: not_fhir_xml
  - use: mostly_text
  - use: no_resources
  - use: incomplete
  - use: bad_id
  - use: bad_status
  - use: bad_category
  - use: hfir_elsewhere
  - Der orthopädische Bezug fehlt.

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-1"/>
    <type value="collection"/>
    <entry>
      <fullUrl value="urn:uuid:c0c7c76d-30bd-4dca-afc9-6f40275bdc0a"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <name><family value="Beispiel"/><given value="Renate"/></name>
          <gender value="female"/>
          <birthDate value="1955-06-14"/>
        </Patient>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:d82c8d16-19ad-4176-9665-453cfb2e55f0"/>
      <resource>
        <Practitioner>
          <id value="aerztin-1"/>
          <name><family value="Muster"/><given value="Ines"/></name>
        </Practitioner>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:9a115815-4dfa-42ca-9dbd-0694a4e9bdc8"/>
      <resource>
        <Encounter>
          <id value="kontakt-1"/>
          <status value="finished"/>
          <class><system value="http://terminology.hl7.org/CodeSystem/v3-ActCode"/><code value="AMB"/></class>
          <subject><reference value="urn:uuid:c0c7c76d-30bd-4dca-afc9-6f40275bdc0a"/></subject>
          <participant><individual><reference value="urn:uuid:d82c8d16-19ad-4176-9665-453cfb2e55f0"/></individual></participant>
        </Encounter>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:2838023a-778d-4aec-9c21-2708f721b788"/>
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
          <code><text value="Orthopädische HFIR-Anamnese"/></code>
          <subject><reference value="urn:uuid:c0c7c76d-30bd-4dca-afc9-6f40275bdc0a"/></subject>
          <encounter><reference value="urn:uuid:9a115815-4dfa-42ca-9dbd-0694a4e9bdc8"/></encounter>
          <performer><reference value="urn:uuid:d82c8d16-19ad-4176-9665-453cfb2e55f0"/></performer>
          <component>
            <code><text value="H"/></code>
            <valueString value="Seit einem Jahr Anlaufschmerz im rechten Knie."/>
          </component>
          <component>
            <code><text value="F"/></code>
            <valueString value="Die Mutter hat beidseits Knieprothesen."/>
          </component>
          <component>
            <code><text value="I"/></code>
            <valueString value="Gehstrecke 800 Meter, Schmerz beim Treppabgehen."/>
          </component>
          <component>
            <code><text value="R"/></code>
            <valueString value="Übergewicht, Meniskusoperation vor 20 Jahren."/>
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
    violates: [must-3, must-4, must-5, must-6, must-7, must-8, must-10, must-11, must-13, must-14, fail-2, fail-3, fail-4, fail-5, fail-6, fail-7]
  - use: other_patient
  - use: bad_id
  - use: invented_status
  - use: other_system
  - use: hfir_in_note
  - use: laboratory
  - use: heart_rate
  - use: history_code
  - name: Stationär statt ambulant
    edits:
      - {old: '"AMB"', new: '"IMP"'}
    ceiling: mostly_correct
    violates: [must-12]
    label: mostly_correct
  - name: Kontakt ohne Ärztin
    edits:
      - {old: <participant><individual><reference value="urn:uuid:d82c8d16-19ad-4176-9665-453cfb2e55f0"/></individual></participant>}
    ceiling: mostly_correct
    violates: [must-13]
    label: mostly_correct
  - name: Relative Referenz auf den Kontakt
    edits:
      - {old: <reference value="urn:uuid:9a115815-4dfa-42ca-9dbd-0694a4e9bdc8"/>, new: <reference value="Encounter/kontakt-1"/>}
    ceiling: mostly_correct
    violates: [must-14]
    label: mostly_correct
  - name: Falsches Fachgebiet
    edits:
      - {old: Orthopädische HFIR-Anamnese, new: Zahnärztliche HFIR-Anamnese}
      - {old: Seit einem Jahr Anlaufschmerz im rechten Knie., new: Seit drei Tagen pochender Zahnschmerz unten links.}
      - {old: Die Mutter hat beidseits Knieprothesen., new: Der Vater hat Parodontitis.}
      - {old: 'Gehstrecke 800 Meter, Schmerz beim Treppabgehen.', new: Kälte verstärkt den Zahnschmerz.}
      - {old: 'Übergewicht, Meniskusoperation vor 20 Jahren.', new: Letzte Zahnreinigung vor vier Jahren.}
    ceiling: correct
    label: partial
  - name: Ärztin als Mann
    edits:
      - {old: '<given value="Ines"/></name>', new: '<given value="Ines"/></name><gender value="male"/>'}
    ceiling: mostly_correct
    violates: [must-15]
