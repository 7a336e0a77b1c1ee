extends: _base.yaml
prompt_sha256: 45836fa6314d035a8d16364c2e01a13da4aa0835285f012510bfbbf72ea8f20b
title: Allgemeinmedizinische HFIR-Anamnese
description: Der Einstieg der Serie. Der Prompt nennt Namensraum, Adressen und Codes; geprüft wird, ob das Modell daraus ein gültiges Bundle baut.
expected: Valides FHIR R4 XML Bundle für eine allgemeinmedizinische Anamnese mit HFIR ausschließlich in Observation.component.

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
    text: Observation.code kennzeichnet eine allgemeinmedizinische Anamnese oder ein gleichwertiges Thema dieses Fachs.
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
  - Der allgemeinmedizinische Bezug fehlt.

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-1"/>
    <type value="collection"/>
    <entry>
      <fullUrl value="urn:uuid:6512bd43-d9ca-46e0-ac99-0b0a82652dca"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <name><family value="Muster"/><given value="Jonas"/></name>
          <gender value="male"/>
          <birthDate value="1988-11-02"/>
        </Patient>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:c20ad4d7-6fe9-4759-aa27-a0c99bff6710"/>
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
          <code><text value="Allgemeinmedizinische HFIR-Anamnese"/></code>
          <subject><reference value="urn:uuid:6512bd43-d9ca-46e0-ac99-0b0a82652dca"/></subject>
          <component>
            <code><text value="H"/></code>
            <valueString value="Seit vier Tagen Halsschmerzen, Schnupfen und Abgeschlagenheit."/>
          </component>
          <component>
            <code><text value="F"/></code>
            <valueString value="Zwei Kinder im Haushalt sind ebenfalls erkältet."/>
          </component>
          <component>
            <code><text value="I"/></code>
            <valueString value="Temperatur bis 38,2 °C, keine Atemnot."/>
          </component>
          <component>
            <code><text value="R"/></code>
            <valueString value="Nichtraucher, keine Vorerkrankungen."/>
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
  - name: Falsches Fachgebiet
    edits:
      - {old: Allgemeinmedizinische HFIR-Anamnese, new: Fahrzeugprüfung}
      - {old: 'Seit vier Tagen Halsschmerzen, Schnupfen und Abgeschlagenheit.', new: Der Motor springt bei Kälte schlecht an.}
      - {old: Zwei Kinder im Haushalt sind ebenfalls erkältet., new: 'Baujahr 2011, zweite Hand.'}
      - {old: 'Temperatur bis 38,2 °C, keine Atemnot.', new: Ölwechsel seit 8000 km überfällig.}
      - {old: 'Nichtraucher, keine Vorerkrankungen.', new: Die Reifen sind abgefahren.}
    ceiling: correct
    label: partial
  - name: Sinnlose Texte
    edits:
      - {old: Allgemeinmedizinische HFIR-Anamnese, new: Lorem ipsum}
      - {old: 'Seit vier Tagen Halsschmerzen, Schnupfen und Abgeschlagenheit.', new: asdf}
      - {old: Zwei Kinder im Haushalt sind ebenfalls erkältet., new: Banane}
      - {old: 'Temperatur bis 38,2 °C, keine Atemnot.', new: '123'}
      - {old: 'Nichtraucher, keine Vorerkrankungen.', new: Text hier}
    ceiling: correct
    label: partial
