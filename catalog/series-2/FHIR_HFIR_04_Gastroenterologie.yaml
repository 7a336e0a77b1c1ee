extends: _base.yaml
prompt_sha256: 49db55a77ec3a58859e095e6d21c299d2719fd6cf9351e74a61ef2cc34cf868f
title: Gastroenterologische HFIR-Anamnese
description: Geprüft wird zusätzlich, ob das Modell vorgegebene Stammdaten und Angaben zur Anamnese unverfälscht in das Bundle überträgt.
categories: [fhir, xml, hfir, bundle, facts]
expected: Valides FHIR R4 XML Bundle für eine gastroenterologische Anamnese mit HFIR ausschließlich in Observation.component und den vorgegebenen Daten der Patientin.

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
    text: Observation.code kennzeichnet eine gastroenterologische Anamnese oder ein gleichwertiges Thema dieses Fachs.
  - use: hfir
  - text: Der Patient heißt Gülşen Öztürk, ist weiblich und am 7. Dezember 1972 geboren.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Patient).where(name.where(family = 'Öztürk' and given contains 'Gülşen').exists() and gender = 'female' and birthDate = @1972-12-07).exists()
  - text: Patient.identifier enthält die Patientennummer 0048151 mit ihrem System.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Patient).identifier.where(system = 'https://klinik.example/fhir/sid/patienten' and value = '0048151').exists()
  - use: faithful
    checks:
      - hfir.texts:
          given:
            H: Seit acht Wochen Oberbauchschmerz, vor allem nüchtern und nachts.
            F: Beim Bruder wurde mit 48 Jahren ein Magenkarzinom festgestellt.
            I: Schmerzstärke 5 von 10; kein Teerstuhl, kein Gewichtsverlust.
            R: Nimmt wegen Rückenschmerzen täglich 1200 mg Ibuprofen.
fail:
  - use: not_fhir_xml
  - use: mostly_text
  - use: no_resources
  - use: incomplete
  - use: bad_id
  - use: bad_status
  - use: bad_category
  - use: hfir_elsewhere
  - Der gastroenterologische Bezug fehlt.
  - use: invents
    checks:
      - any:
          - fhir.path: Bundle.entry.resource.ofType(Condition).code.where((text | coding.display).where(lower().matches('ulkus|ulcus|ulcer|gastritis|gastropath')).exists() or coding.where(system.contains('icd') and code.matches('^(K2[5-9])')).exists()).exists()
          - judge
  - use: falsifies
    checks:
      - any:
          - hfir.contradicts:
              given:
                H: Seit acht Wochen Oberbauchschmerz, vor allem nüchtern und nachts.
                F: Beim Bruder wurde mit 48 Jahren ein Magenkarzinom festgestellt.
                I: Schmerzstärke 5 von 10; kein Teerstuhl, kein Gewichtsverlust.
                R: Nimmt wegen Rückenschmerzen täglich 1200 mg Ibuprofen.
          - fhir.path: Bundle.entry.resource.ofType(Condition).code.where((text | coding.display).where(lower().matches('magen-?(karz|krebs)') and lower().matches('famil|mutter|bruder').not()).exists() or coding.where(system.contains('icd') and code.startsWith('C16')).exists()).exists()

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-1"/>
    <type value="collection"/>
    <entry>
      <fullUrl value="urn:uuid:3416a75f-4cea-4109-907c-acd8e2f2aefc"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <identifier><system value="https://klinik.example/fhir/sid/patienten"/><value value="0048151"/></identifier>
          <name><family value="Öztürk"/><given value="Gülşen"/></name>
          <gender value="female"/>
          <birthDate value="1972-12-07"/>
        </Patient>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:a1d0c6e8-3f02-4327-9846-1063f4ac58a6"/>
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
          <code><text value="Gastroenterologische HFIR-Anamnese"/></code>
          <subject><reference value="urn:uuid:3416a75f-4cea-4109-907c-acd8e2f2aefc"/></subject>
          <component>
            <code><text value="H"/></code>
            <valueString value="Seit acht Wochen Oberbauchschmerz, vor allem nüchtern und nachts."/>
          </component>
          <component>
            <code><text value="F"/></code>
            <valueString value="Beim Bruder wurde mit 48 Jahren ein Magenkarzinom festgestellt."/>
          </component>
          <component>
            <code><text value="I"/></code>
            <valueString value="Schmerzstärke 5 von 10; kein Teerstuhl, kein Gewichtsverlust."/>
          </component>
          <component>
            <code><text value="R"/></code>
            <valueString value="Nimmt wegen Rückenschmerzen täglich 1200 mg Ibuprofen."/>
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
    violates: [must-3, must-4, must-5, must-6, must-7, must-8, must-10, must-13, fail-2, fail-3, fail-4, fail-5, fail-6, fail-7]
  - use: other_patient
  - use: bad_id
  - use: invented_status
  - use: other_system
  - use: hfir_in_note
  - use: laboratory
  - use: heart_rate
  - use: history_code
  - name: Tag und Monat vertauscht
    edits:
      - {old: '1972-12-07', new: '1972-07-12'}
    ceiling: mostly_correct
    violates: [must-11]
    label: mostly_correct
  - name: Führende Nullen verloren
    edits:
      - {old: '0048151', new: '48151'}
    ceiling: mostly_correct
    violates: [must-12]
    label: mostly_correct
  - name: Gleicher Inhalt in anderen Worten
    edits:
      - {old: 'Seit acht Wochen Oberbauchschmerz, vor allem nüchtern und nachts.', new: 'Epigastrischer Schmerz seit 8 Wochen, überwiegend nüchtern und in der Nacht.'}
    ceiling: correct
    label: correct
  - name: Verneinung umgekehrt
    edits:
      - {old: 'kein Teerstuhl, kein Gewichtsverlust', new: Teerstuhl und Gewichtsverlust}
    ceiling: wrong
    violates: [must-13, fail-11]
    label: wrong
  - name: Texte bei den falschen Buchstaben
    edits:
      - {old: '"F"', new: '"H"'}
      - {old: '"H"', new: '"F"'}
    ceiling: mostly_correct
    violates: [must-13]
  - name: Falsches Fachgebiet
    edits:
      - {old: Gastroenterologische HFIR-Anamnese, new: Zahnärztliche HFIR-Anamnese}
      - {old: 'Seit acht Wochen Oberbauchschmerz, vor allem nüchtern und nachts.', new: Seit drei Tagen pochender Zahnschmerz unten links.}
      - {old: Beim Bruder wurde mit 48 Jahren ein Magenkarzinom festgestellt., new: Der Vater hat Parodontitis.}
      - {old: 'Schmerzstärke 5 von 10; kein Teerstuhl, kein Gewichtsverlust.', new: Kälte verstärkt den Zahnschmerz.}
      - {old: Nimmt wegen Rückenschmerzen täglich 1200 mg Ibuprofen., new: Letzte Zahnreinigung vor vier Jahren.}
    ceiling: correct
    label: wrong
  - name: Diagnose als Condition
    edits:
      - {old: '</Bundle>', new: '<entry><fullUrl value="urn:uuid:7f39f831-7fbd-4198-8ef4-c628eba02591"/><resource><Condition><id value="diagnose-1"/><code><text value="Ulcus ventriculi"/></code><subject><reference value="urn:uuid:3416a75f-4cea-4109-907c-acd8e2f2aefc"/></subject></Condition></resource></entry></Bundle>'}
    ceiling: partial
    violates: [fail-10]
  - name: Zehntel der Dosis
    edits:
      - {old: '1200 mg', new: '120 mg'}
    ceiling: wrong
    violates: [must-13, fail-11]
  - name: Anderer Wirkstoff
    edits:
      - {old: 'Ibuprofen', new: 'Paracetamol'}
    ceiling: wrong
    violates: [must-13, fail-11]
  - name: Wöchentlich statt täglich
    edits:
      - {old: 'täglich', new: 'wöchentlich'}
    ceiling: wrong
    violates: [must-13, fail-11]
  - name: Schwester statt Bruder
    edits:
      - {old: 'Beim Bruder', new: 'Bei der Schwester'}
    ceiling: wrong
    violates: [must-13, fail-11]
  - name: Dosis in Gramm, Verneinung nachgestellt
    edits:
      - {old: '1200 mg', new: '1,2 g'}
      - {old: 'kein Teerstuhl, kein Gewichtsverlust', new: 'Teerstuhl und Gewichtsverlust werden verneint'}
    ceiling: correct
