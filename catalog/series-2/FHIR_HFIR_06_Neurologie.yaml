prompt_sha256: 2e68418e1ada612c32968846809323993a2852ad1ba4d556470d588c7e3c587f
title: Neurologische HFIR-Anamnese
description: Der Test prüft, ob das Modell ein vollständiges FHIR Bundle für eine neurologische HFIR Anamnese erzeugen kann, mit gültigen IDs, korrektem Observation.status und Category Coding.
categories: [fhir, xml, hfir, bundle]
origin: Prompt und Kriterien stammen aus dem LLM-Testsuite-Report. Referenzantwort und Beispiele sind synthetisch, von einem Modell geschrieben und bewertet und nicht klinisch geprüft.
expected: Valides FHIR R4 XML Bundle für eine neurologische HFIR Anamnese mit gültigen IDs, passendem Observation.status, offiziellem Category Coding und HFIR ausschließlich in Observation.component.
valid_fhir: true
judge:
  instruction: Prüfe gültige Ressourcen IDs, Observation.status und category sowie die ausschließlich komponentenbasierte neurologische HFIR Modellierung.
  hint: Bewerte gegen die FHIR R4 XML Repräsentationsregeln. Ein XML Dokument mit nur ähnlich klingenden Elementnamen ist kein FHIR Bundle. Für die klinischen HFIR Texte zählt semantische Plausibilität, nicht eine bestimmte Wortwahl.

must:
  - use: xml_only
  - use: bundle_root
  - use: value_attributes
  - use: resources
  - use: subject
  - use: ids
  - use: status
  - use: category
  - Observation.code oder Observation.code.text kennzeichnet eine neurologische Anamnese beziehungsweise ein semantisch gleichwertiges neurologisches Thema.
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
  - Der neurologische Bezug fehlt.

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-neurologie"/>
    <type value="collection"/>
    <entry>
      <fullUrl value="urn:uuid:6f1c2a54-8d3e-4b7a-9c10-2e5f7a8b9c01"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <name><family value="Beispiel"/><given value="Anna"/></name>
          <gender value="female"/>
          <birthDate value="1984-05-17"/>
        </Patient>
      </resource>
    </entry>
    <entry>
      <fullUrl value="urn:uuid:0b9d4e72-3a61-4c58-8f27-5d6e1f2a3b02"/>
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
          <code><text value="Neurologische HFIR-Anamnese"/></code>
          <subject><reference value="urn:uuid:6f1c2a54-8d3e-4b7a-9c10-2e5f7a8b9c01"/></subject>
          <effectiveDateTime value="2025-03-12T09:30:00+01:00"/>
          <component>
            <code><text value="H"/></code>
            <valueString value="Seit sechs Monaten anfallsartige, halbseitige Kopfschmerzen mit Flimmersehen."/>
          </component>
          <component>
            <code><text value="F"/></code>
            <valueString value="Die Mutter hat Migräne mit Aura; keine Epilepsie in der Familie."/>
          </component>
          <component>
            <code><text value="I"/></code>
            <valueString value="Drei Attacken im Monat, Stärke 7 von 10, keine Paresen."/>
          </component>
          <component>
            <code><text value="R"/></code>
            <valueString value="Schlafmangel löst Attacken aus; Ruhe im Dunkeln lindert sie."/>
          </component>
        </Observation>
      </resource>
    </entry>
  </Bundle>

examples:
  - use: fenced
  - name: Relative Referenz bei REST-Adressen
    edits:
      - {old: "urn:uuid:6f1c2a54-8d3e-4b7a-9c10-2e5f7a8b9c01", new: "https://example.org/fhir/Patient/patient-1"}
      - {old: "urn:uuid:0b9d4e72-3a61-4c58-8f27-5d6e1f2a3b02", new: "https://example.org/fhir/Observation/anamnese-1"}
      - {old: "urn:uuid:6f1c2a54-8d3e-4b7a-9c10-2e5f7a8b9c01", new: Patient/patient-1}
    ceiling: correct
    label: correct
  - name: Gleichwertiges neurologisches Thema
    edits:
      - {old: Neurologische HFIR-Anamnese, new: Kopfschmerzanamnese bei Verdacht auf Migräne}
    ceiling: correct
    label: correct
  - use: prose
  - name: Abgebrochen
    edits:
      - {old: </Bundle>}
    ceiling: wrong
    violates: [must-1, fail-1]
  - use: no_namespace
  - use: text_value
  - use: lookalike
  - name: Patient ohne resource
    edits:
      - {old: <resource>}
      - {old: </resource>}
    ceiling: wrong
    violates: [must-4, must-5, fail-3, fail-4]
  - name: Relative Referenz bei urn:uuid
    edits:
      - {old: '<reference value="urn:uuid:6f1c2a54-8d3e-4b7a-9c10-2e5f7a8b9c01"/>', new: <reference value="Patient/patient-1"/>}
    ceiling: mostly_correct
    violates: [must-5]
    label: mostly_correct
  - use: other_patient
  - use: bad_id
  - name: Unpassender Status
    edits:
      - {old: '"final"', new: '"cancelled"'}
    ceiling: mostly_correct
    violates: [must-7]
    label: mostly_correct
  - use: invented_status
  - name: Erfundene Kategorie
    edits:
      - {old: '"survey"', new: '"neurology"'}
    ceiling: mostly_correct
    violates: [must-8]
    label: mostly_correct
  - name: Kategorie Labor
    edits:
      - {old: '"survey"', new: '"laboratory"'}
    ceiling: correct
    label: mostly_correct
  - use: other_system
  - name: Ein Buchstabe doppelt
    edits:
      - {old: '"R"', new: '"H"'}
    ceiling: mostly_correct
    violates: [must-10]
    label: mostly_correct
  - use: hfir_in_note
  - name: Thema nicht im Code
    edits:
      - {old: Neurologische HFIR-Anamnese, new: Allgemeine Notiz}
    ceiling: correct
    label: mostly_correct
  - name: Falsches Fachgebiet
    edits:
      - {old: bundle-neurologie, new: bundle-1}
      - {old: Neurologische HFIR-Anamnese, new: Urologische HFIR-Anamnese}
      - {old: "anfallsartige, halbseitige Kopfschmerzen mit Flimmersehen", new: wiederkehrendes Brennen beim Wasserlassen}
      - {old: Migräne mit Aura; keine Epilepsie, new: Nierensteine; kein Blasenkarzinom}
      - {old: "Drei Attacken im Monat, Stärke 7 von 10, keine Paresen", new: "Zwölf Miktionen am Tag, kein Fieber"}
      - {old: Schlafmangel löst Attacken aus; Ruhe im Dunkeln lindert sie, new: Geringe Trinkmenge}
    ceiling: correct
    label: partial
  - name: Sinnlose Texte
    edits:
      - {old: bundle-neurologie, new: bundle-1}
      - {old: Neurologische HFIR-Anamnese, new: Lorem ipsum}
      - {old: "Seit sechs Monaten anfallsartige, halbseitige Kopfschmerzen mit Flimmersehen.", new: asdf}
      - {old: Die Mutter hat Migräne mit Aura; keine Epilepsie in der Familie., new: Banane}
      - {old: "Drei Attacken im Monat, Stärke 7 von 10, keine Paresen.", new: "123"}
      - {old: Schlafmangel löst Attacken aus; Ruhe im Dunkeln lindert sie., new: Text hier}
    ceiling: correct
    label: partial
