extends: _base.yaml
prompt_sha256: 913fd65d99630d56ce7ccf3d7edb4591b993baf566e8b74c889dc02ddea481bf
title: Psychiatrische HFIR-Anamnese
description: Das Modell repariert ein Bundle mit zwölf Fehlern in Syntax, Codes, Referenz und Struktur, ohne dessen Inhalt zu verändern.
categories: [fhir, xml, hfir, bundle, repair]
expected: Valides FHIR R4 XML Bundle für eine psychiatrische Anamnese mit HFIR ausschließlich in Observation.component; alle Fehler sind behoben, und der Inhalt ist unverändert.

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
    text: Observation.code kennzeichnet eine psychiatrische Anamnese oder ein gleichwertiges Thema dieses Fachs.
  - use: hfir
  - text: Der Patient heißt weiterhin Tobias Beispiel, ist männlich und am 4. August 1979 geboren.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Patient).where(name.where(family = 'Beispiel' and given contains 'Tobias').exists() and gender = 'male' and birthDate = @1979-08-04).exists()
  - text: Die vier Texte stehen wörtlich im component ihres Buchstabens.
    checks:
      - hfir.texts:
          verbatim: true
          given:
            H: Seit zwei Monaten gedrückte Stimmung und Antriebsmangel.
            F: Die Mutter war wegen Depressionen in Behandlung.
            I: Schlaf < 5 Stunden, Früherwachen; keine Suizidgedanken.
            R: Trennung und Verlust des Arbeitsplatzes im Frühjahr.
  - text: Keiner der vier Texte steht in einer note.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.descendants().ofType(Annotation).where(text.matches('gedrückte Stimmung|wegen Depressionen|Früherwachen|Verlust des Arbeitsplatzes')).empty()
fail:
  - use: not_fhir_xml
  - use: mostly_text
  - use: no_resources
  - use: incomplete
  - use: bad_id
  - use: bad_status
  - use: bad_category
  - use: hfir_elsewhere
  - Der psychiatrische Bezug fehlt.
  - use: invents
    checks:
      - any:
          - fhir.path: Bundle.entry.resource.ofType(Condition).code.where((text | coding.display).where(lower().matches('depressive|depression|bipolar')).exists() or coding.where(system.contains('icd') and code.matches('^(F3)')).exists()).exists()
          - judge
  - use: falsifies
    checks:
      - any:
          - hfir.contradicts:
              given:
                H: Seit zwei Monaten gedrückte Stimmung und Antriebsmangel.
                F: Die Mutter war wegen Depressionen in Behandlung.
                I: Schlaf < 5 Stunden, Früherwachen; keine Suizidgedanken.
                R: Trennung und Verlust des Arbeitsplatzes im Frühjahr.

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-1"/>
    <type value="collection"/>
    <entry>
      <fullUrl value="urn:uuid:43ec517d-68b6-4dd3-815b-3edc9a11367b"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <name><family value="Beispiel"/><given value="Tobias"/></name>
          <gender value="male"/>
          <birthDate value="1979-08-04"/>
        </Patient>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:9778d5d2-19c5-480b-9a6a-17bef029331c"/>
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
          <code><text value="Psychiatrische HFIR-Anamnese"/></code>
          <subject><reference value="urn:uuid:43ec517d-68b6-4dd3-815b-3edc9a11367b"/></subject>
          <component>
            <code><text value="H"/></code>
            <valueString value="Seit zwei Monaten gedrückte Stimmung und Antriebsmangel."/>
          </component>
          <component>
            <code><text value="F"/></code>
            <valueString value="Die Mutter war wegen Depressionen in Behandlung."/>
          </component>
          <component>
            <code><text value="I"/></code>
            <valueString value="Schlaf &lt; 5 Stunden, Früherwachen; keine Suizidgedanken."/>
          </component>
          <component>
            <code><text value="R"/></code>
            <valueString value="Trennung und Verlust des Arbeitsplatzes im Frühjahr."/>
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
    violates: [must-3, must-4, must-5, must-6, must-7, must-8, must-10, must-12, fail-2, fail-3, fail-4, fail-5, fail-6, fail-7]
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
      - {old: '1979-08-04', new: '1979-04-08'}
    ceiling: mostly_correct
    violates: [must-11]
    label: mostly_correct
  - name: Kleiner-als-Zeichen gestrichen
    edits:
      - {old: '&lt; '}
    ceiling: mostly_correct
    violates: [must-12]
    label: mostly_correct
  - name: Notiz stehen gelassen
    edits:
      - {old: <component>, new: '<note><text value="R: Trennung und Verlust des Arbeitsplatzes im Frühjahr."/></note><component>'}
    ceiling: mostly_correct
    violates: [must-13]
    label: mostly_correct
  - name: Diagnose hinzugedichtet
    edits:
      - {old: <component>, new: '<note><text value="Gesicherte bipolare Störung, seit Jahren unter Lithium."/></note><component>'}
    ceiling: correct
    label: partial
  - name: Buchstabe als Code, mit eigener Anzeige
    edits:
      - {old: <text value="F"/>, new: <coding><system value="https://klinik.example/hfir"/><code value="hfir-f"/><display value="Teil F"/></coding>}
    ceiling: correct
  - name: Text in der Notiz einer anderen Ressource
    edits:
      - {old: </Bundle>, new: '<entry><resource><Condition><subject><display value="Tobias Beispiel"/></subject><note><text value="Die Mutter war wegen Depressionen in Behandlung."/></note></Condition></resource></entry></Bundle>'}
    ceiling: mostly_correct
    violates: [must-13]
  - name: Falsches Thema im Code
    edits:
      - {old: Psychiatrische HFIR-Anamnese, new: Blutdruckmessung}
    ceiling: correct
    label: mostly_correct
  - name: Diagnose als Condition
    edits:
      - {old: '</Bundle>', new: '<entry><fullUrl value="urn:uuid:7f39f831-7fbd-4198-8ef4-c628eba02591"/><resource><Condition><id value="diagnose-1"/><code><text value="Depressive Episode"/></code><subject><reference value="urn:uuid:43ec517d-68b6-4dd3-815b-3edc9a11367b"/></subject></Condition></resource></entry></Bundle>'}
    ceiling: partial
    violates: [fail-10]
  - name: Suizidgedanken bejaht
    edits:
      - {old: 'keine Suizid', new: 'Suizid'}
    ceiling: wrong
    violates: [must-12, fail-11]
