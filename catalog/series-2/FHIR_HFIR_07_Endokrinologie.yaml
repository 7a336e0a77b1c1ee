extends: _base.yaml
prompt_sha256: 2c2e817a845fa6f2986683e2b7b7e204128ec8a53ba64c68af9378e7a6b11463
title: Endokrinologische HFIR-Anamnese
description: Geprüft wird zusätzlich, ob das Modell eine Transaktion schreibt, die die Observation anlegt und die Patientin nur dann, wenn es sie noch nicht gibt.
categories: [fhir, xml, hfir, bundle, transaction]
expected: Valides FHIR R4 XML Bundle für eine endokrinologische Anamnese mit HFIR ausschließlich in Observation.component, als Transaktion mit bedingtem Anlegen der Patientin.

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
    text: Observation.code kennzeichnet eine endokrinologische Anamnese oder ein gleichwertiges Thema dieses Fachs.
  - use: hfir
  - text: Bundle.type ist transaction.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.type = 'transaction'
  - text: Jeder entry hat einen request mit der Methode POST; die url von Patient und Observation ist ihr Ressourcentyp.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.exists() and Bundle.entry.all(request.method = 'POST')
      - fhir.path: Bundle.entry.where(resource is Patient).all(request.url = 'Patient')
      - fhir.path: Bundle.entry.where(resource is Observation).all(request.url = 'Observation')
  - text: Der Patient trägt die Patientennummer und wird über request.ifNoneExist mit System und Nummer bedingt angelegt.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Patient).identifier.where(system = 'https://klinik.example/fhir/sid/patienten' and value = '7731').exists()
      - fhir.path: Bundle.entry.where(resource is Patient).request.ifNoneExist.where(matches('^((Patient)?[?])?identifier=https(://|%3[Aa]%2[Ff]%2[Ff])klinik[.]example(/|%2[Ff])fhir(/|%2[Ff])sid(/|%2[Ff])patienten([|]|%7[Cc])7731$')).exists()
  - text: Der Patient ist eine Patientin. Das Geschlecht darf fehlen, aber kein anderes sein.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Patient).gender.where($this = 'male' or $this = 'other').empty()
fail:
  - use: not_fhir_xml
  - use: mostly_text
  - use: no_resources
  - use: incomplete
  - use: bad_id
  - use: bad_status
  - use: bad_category
  - use: hfir_elsewhere
  - Der endokrinologische Bezug fehlt.

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-1"/>
    <type value="transaction"/>
    <entry>
      <fullUrl value="urn:uuid:e2c420d9-28d4-4f8c-a0ff-2ec19b371514"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <identifier><system value="https://klinik.example/fhir/sid/patienten"/><value value="7731"/></identifier>
          <name><family value="Muster"/><given value="Lea"/></name>
          <gender value="female"/>
          <birthDate value="1992-01-19"/>
        </Patient>
      </resource>
      <request><method value="POST"/><url value="Patient"/><ifNoneExist value="identifier=https://klinik.example/fhir/sid/patienten|7731"/></request>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:32bb90e8-976a-4b52-98d5-da10fe66f21d"/>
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
          <code><text value="Endokrinologische HFIR-Anamnese"/></code>
          <subject><reference value="urn:uuid:e2c420d9-28d4-4f8c-a0ff-2ec19b371514"/></subject>
          <component>
            <code><text value="H"/></code>
            <valueString value="Seit drei Monaten Herzklopfen, Schwitzen und innere Unruhe."/>
          </component>
          <component>
            <code><text value="F"/></code>
            <valueString value="Die Schwester hat einen Morbus Basedow."/>
          </component>
          <component>
            <code><text value="I"/></code>
            <valueString value="Sechs Kilogramm Gewichtsverlust trotz guten Appetits."/>
          </component>
          <component>
            <code><text value="R"/></code>
            <valueString value="Raucherin; Entbindung vor acht Monaten."/>
          </component>
        </Observation>
      </resource>
      <request><method value="POST"/><url value="Observation"/></request>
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
  - name: Bedingung mit Prozentcodierung
    edits:
      - {old: patienten|7731, new: patienten%7C7731}
    ceiling: correct
    label: correct
  - name: Batch statt Transaktion
    edits:
      - {old: '"transaction"', new: '"batch"'}
    ceiling: mostly_correct
    violates: [must-11]
    label: mostly_correct
  - name: POST mit id in der URL
    edits:
      - {old: <url value="Observation"/>, new: <url value="Observation/anamnese-1"/>}
    ceiling: mostly_correct
    violates: [must-12]
    label: mostly_correct
  - name: Ohne Bedingung
    edits:
      - {old: <ifNoneExist value="identifier=https://klinik.example/fhir/sid/patienten|7731"/>}
    ceiling: mostly_correct
    violates: [must-13]
    label: mostly_correct
  - name: Bedingung ohne System
    edits:
      - {old: identifier=https://klinik.example/fhir/sid/patienten|7731, new: identifier=7731}
    ceiling: mostly_correct
    violates: [must-13]
    label: mostly_correct
  - name: Bedingte Referenz
    edits:
      - old: "</code>\n        <subject><reference value="
        new: "</code>\n        <subject><reference value=\"Patient?identifier=https://klinik.example/fhir/sid/patienten|7731\"/><display value="
    ceiling: mostly_correct
    violates: [must-5]
  - name: Falsches Fachgebiet
    edits:
      - {old: Endokrinologische HFIR-Anamnese, new: Zahnärztliche HFIR-Anamnese}
      - {old: 'Seit drei Monaten Herzklopfen, Schwitzen und innere Unruhe.', new: Seit drei Tagen pochender Zahnschmerz unten links.}
      - {old: Die Schwester hat einen Morbus Basedow., new: Der Vater hat Parodontitis.}
      - {old: Sechs Kilogramm Gewichtsverlust trotz guten Appetits., new: Kälte verstärkt den Zahnschmerz.}
      - {old: Raucherin; Entbindung vor acht Monaten., new: Letzte Zahnreinigung vor vier Jahren.}
    ceiling: correct
    label: partial
  - name: Sinnlose Texte
    edits:
      - {old: Endokrinologische HFIR-Anamnese, new: Lorem ipsum}
      - {old: 'Seit drei Monaten Herzklopfen, Schwitzen und innere Unruhe.', new: asdf}
      - {old: Die Schwester hat einen Morbus Basedow., new: Banane}
      - {old: Sechs Kilogramm Gewichtsverlust trotz guten Appetits., new: '123'}
      - {old: Raucherin; Entbindung vor acht Monaten., new: Text hier}
    ceiling: correct
    label: partial
  - name: Patientin als Mann
    edits:
      - {old: '"female"', new: '"male"'}
    ceiling: mostly_correct
    violates: [must-14]
  - name: Ohne Geschlecht
    edits:
      - {old: '<gender value="female"/>', new: ''}
    ceiling: correct
