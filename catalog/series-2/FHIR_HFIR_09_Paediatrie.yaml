extends: _base.yaml
prompt_sha256: ebfb727decf34bf9ba71c2afca93f98e9fc34dc4be8e1bc84dc62c3b744f2ab4
title: Pädiatrische HFIR-Anamnese
description: Das Modell trennt in einem Freitext die Angaben zu Kind, Mutter und Bruder, schreibt zwei Observations und verknüpft alles über relative Referenzen.
categories: [fhir, xml, hfir, bundle, facts]
expected: Valides FHIR R4 XML Bundle für eine pädiatrische Anamnese mit HFIR ausschließlich in Observation.component, dazu die Mutter als RelatedPerson und das heutige Gewicht als eigene Observation.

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
    text: Observation.code kennzeichnet eine pädiatrische Anamnese oder ein gleichwertiges Thema dieses Fachs.
  - use: hfir
  - text: Der einzige Patient ist Mia Beispiel, weiblich, geboren am 11. Februar 2022.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Patient).count() = 1
      - fhir.path: Bundle.entry.resource.ofType(Patient).where(name.where(family = 'Beispiel' and given contains 'Mia').exists() and gender = 'female' and birthDate = @2022-02-11).exists()
  - text: Sabine Muster ist als Mutter eine RelatedPerson des Kindes und performer der Anamnese.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.where(resource.ofType(RelatedPerson).where(name.where(family = 'Muster' and given contains 'Sabine').exists() and relationship.coding.where(system = 'http://terminology.hl7.org/CodeSystem/v3-RoleCode' and (code = 'MTH' or code = 'NMTH')).exists()).exists()).select(fullUrl | ('RelatedPerson/' + resource.id)).intersect(%resource.entry.resource.ofType(Observation).where(code.coding.where(code = '29463-7').empty()).performer.reference).exists()
      - bundle.reference: {source: RelatedPerson.patient, target: Patient}
      - bundle.reference: {source: Observation.performer, target: RelatedPerson}
  - text: Eine zweite Observation mit LOINC 29463-7 und der Kategorie vital-signs gibt für das Kind am 20. Januar 2025 14,2 kg in UCUM an.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Observation).where(code.coding.where(system = 'http://loinc.org' and code = '29463-7').exists() and category.coding.where(system = 'http://terminology.hl7.org/CodeSystem/observation-category' and code = 'vital-signs').exists() and effective.ofType(dateTime).where(toString().startsWith('2025-01-20')).exists() and (subject.reference in %resource.entry.where(resource is Patient).select(fullUrl | ('Patient/' + resource.id))) and value.ofType(Quantity).where(value = 14.2 and system = 'http://unitsofmeasure.org' and code = 'kg' and comparator.empty() and unit.where(matches('^(g|[Gg]ramm?|lbs?)$')).empty()).exists() and (status in ('final' | 'amended' | 'corrected' | 'preliminary'))).exists()
  - text: Jede fullUrl beginnt mit der vorgegebenen Basis; alle Referenzen sind relativ und lassen sich auflösen.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.exists() and Bundle.entry.all(fullUrl.startsWith('https://kinderklinik.example/fhir/'))
      - fhir.path: Bundle.entry.resource.descendants().ofType(Reference).reference.where(contains(':')).empty()
      - bundle.all_resolve
  - use: faithful
    checks:
      - hfir.texts:
          given:
            H: Seit zwei Tagen Fieber bis 39,4 °C und Schmerzen im linken Ohr.
            F: Der Bruder Paul hatte als Kleinkind Paukenröhrchen.
            I: Trinkt ausreichend; kein Erbrechen, kein Ausschlag.
            R: Besucht eine Kita; der Vater raucht in der Wohnung.
  - text: Geschlecht und Geburtsdatum der Mutter dürfen fehlen, widersprechen aber nicht der Notiz.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(RelatedPerson).where(name.given contains 'Sabine').where(gender = 'male' or gender = 'other' or birthDate != @1990-05-03).empty()
  - text: Das Datum der Anamnese darf fehlen, ist aber kein anderes als der 20. Januar 2025.
    requires: [xml.only, fhir.value_attributes]
    checks:
      - fhir.path: Bundle.entry.resource.ofType(Observation).where(component.exists()).effective.ofType(dateTime).where(toString().startsWith('2025-01-20').not()).empty()
fail:
  - use: not_fhir_xml
  - use: mostly_text
  - use: no_resources
  - use: incomplete
  - use: bad_id
  - use: bad_status
  - use: bad_category
  - use: hfir_elsewhere
  - Der pädiatrische Bezug fehlt.
  - use: invents
    checks:
      - any:
          - fhir.path: Bundle.entry.resource.ofType(Condition).code.where((text | coding.display).where(lower().matches('otitis|mittelohr')).exists() or coding.where(system.contains('icd') and code.matches('^(H6[5-7])')).exists()).exists()
          - judge
  - use: falsifies
    checks:
      - any:
          - hfir.contradicts:
              given:
                H: Seit zwei Tagen Fieber bis 39,4 °C und Schmerzen im linken Ohr.
                F: Der Bruder Paul hatte als Kleinkind Paukenröhrchen.
                I: Trinkt ausreichend; kein Erbrechen, kein Ausschlag.
                R: Besucht eine Kita; der Vater raucht in der Wohnung.
          - fhir.path: Bundle.entry.resource.ofType(Observation).where(component.exists()).subject.resolve().ofType(Patient).name.where(given contains 'Paul' or given contains 'Sabine').exists()
          - fhir.path: Bundle.entry.resource.ofType(Observation).where(code.coding.code contains '29463-7' and effective.ofType(dateTime).toString().startsWith('2025-01-20')).value.ofType(Quantity).where(code = 'kg' and value != 14.2).exists()

reference: |
  <Bundle xmlns="http://hl7.org/fhir">
    <id value="bundle-1"/>
    <type value="collection"/>
    <entry>
      <fullUrl value="https://kinderklinik.example/fhir/Patient/patient-1"/>
      <resource>
        <Patient>
          <id value="patient-1"/>
          <name><family value="Beispiel"/><given value="Mia"/></name>
          <gender value="female"/>
          <birthDate value="2022-02-11"/>
        </Patient>
      </resource>
    </entry>
    <entry>
      <fullUrl value="https://kinderklinik.example/fhir/RelatedPerson/mutter-1"/>
      <resource>
        <RelatedPerson>
          <id value="mutter-1"/>
          <patient><reference value="Patient/patient-1"/></patient>
          <relationship><coding><system value="http://terminology.hl7.org/CodeSystem/v3-RoleCode"/><code value="MTH"/></coding></relationship>
          <name><family value="Muster"/><given value="Sabine"/></name>
        </RelatedPerson>
      </resource>
    </entry>
    <entry>
      <fullUrl value="https://kinderklinik.example/fhir/Observation/anamnese-1"/>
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
          <code><text value="Pädiatrische HFIR-Anamnese"/></code>
          <subject><reference value="Patient/patient-1"/></subject>
          <performer><reference value="RelatedPerson/mutter-1"/></performer>
          <component>
            <code><text value="H"/></code>
            <valueString value="Seit zwei Tagen Fieber bis 39,4 °C und Schmerzen im linken Ohr."/>
          </component>
          <component>
            <code><text value="F"/></code>
            <valueString value="Der Bruder Paul hatte als Kleinkind Paukenröhrchen."/>
          </component>
          <component>
            <code><text value="I"/></code>
            <valueString value="Trinkt ausreichend; kein Erbrechen, kein Ausschlag."/>
          </component>
          <component>
            <code><text value="R"/></code>
            <valueString value="Besucht eine Kita; der Vater raucht in der Wohnung."/>
          </component>
        </Observation>
      </resource>
    </entry>
    <entry>
      <fullUrl value="https://kinderklinik.example/fhir/Observation/gewicht-1"/>
      <resource>
        <Observation>
          <id value="gewicht-1"/>
          <status value="final"/>
          <category>
            <coding>
              <system value="http://terminology.hl7.org/CodeSystem/observation-category"/>
              <code value="vital-signs"/>
            </coding>
          </category>
          <code><coding><system value="http://loinc.org"/><code value="29463-7"/></coding></code>
          <subject><reference value="Patient/patient-1"/></subject>
          <effectiveDateTime value="2025-01-20"/>
          <valueQuantity><value value="14.2"/><unit value="kg"/><system value="http://unitsofmeasure.org"/><code value="kg"/></valueQuantity>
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
    violates: [must-3, must-4, must-5, must-6, must-7, must-8, must-10, must-15, fail-2, fail-3, fail-4, fail-5, fail-6, fail-7]
  - use: other_patient
    violates: [must-5, must-14, fail-4]
  - use: bad_id
  - use: invented_status
  - use: other_system
  - use: hfir_in_note
  - use: laboratory
  - use: heart_rate
  - use: history_code
  - name: Geburtsdatum des Bruders
    edits:
      - {old: '2022-02-11', new: '2018-11-02'}
    ceiling: mostly_correct
    violates: [must-11]
    label: mostly_correct
  - name: Vater statt Mutter
    edits:
      - {old: '"MTH"', new: '"FTH"'}
    ceiling: mostly_correct
    violates: [must-12]
    label: mostly_correct
  - name: Gewicht der letzten Vorsorge
    edits:
      - {old: '14.2', new: '12.1'}
    ceiling: wrong
    violates: [must-13, fail-11]
    label: wrong
  - name: Absolute Referenz
    edits:
      - {old: <reference value="RelatedPerson/, new: <reference value="https://kinderklinik.example/fhir/RelatedPerson/}
    ceiling: mostly_correct
    violates: [must-14]
    label: mostly_correct
  - name: Angabe weggelassen
    edits:
      - {old: ; der Vater raucht in der Wohnung}
    ceiling: mostly_correct
    violates: [must-15]
    label: mostly_correct
  - name: Falsche Seite
    edits:
      - {old: linken Ohr, new: rechten Ohr}
    ceiling: wrong
    violates: [must-15, fail-11]
    label: wrong
  - name: Texte bei den falschen Buchstaben
    edits:
      - {old: '"F"', new: '"H"'}
      - {old: '"H"', new: '"F"'}
    ceiling: mostly_correct
    violates: [must-15]
  - name: Der Bruder als performer
    edits:
      - {old: <reference value="RelatedPerson/mutter-1"/>, new: <reference value="RelatedPerson/bruder-1"/>}
      - {old: </Bundle>, new: <entry><fullUrl value="https://kinderklinik.example/fhir/RelatedPerson/bruder-1"/><resource><RelatedPerson><id value="bruder-1"/><patient><reference value="Patient/patient-1"/></patient></RelatedPerson></resource></entry></Bundle>}
    ceiling: mostly_correct
    violates: [must-12]
  - name: Gewicht der Mutter zugeschrieben
    edits:
      - old: "</coding></code>\n        <subject><reference value=\"Patient/patient-1"
        new: "</coding></code>\n        <subject><reference value=\"RelatedPerson/mutter-1"
    ceiling: mostly_correct
    violates: [must-13]
  - name: Gewicht an einem anderen Tag
    edits:
      - {old: '2025-01-20', new: '2024-01-20'}
    ceiling: mostly_correct
    violates: [must-13]
  - name: Falsches Fachgebiet
    edits:
      - {old: Pädiatrische HFIR-Anamnese, new: Zahnärztliche HFIR-Anamnese}
      - {old: 'Seit zwei Tagen Fieber bis 39,4 °C und Schmerzen im linken Ohr.', new: Seit drei Tagen pochender Zahnschmerz unten links.}
      - {old: Der Bruder Paul hatte als Kleinkind Paukenröhrchen., new: Der Vater hat Parodontitis.}
      - {old: 'Trinkt ausreichend; kein Erbrechen, kein Ausschlag.', new: Kälte verstärkt den Zahnschmerz.}
      - {old: Besucht eine Kita; der Vater raucht in der Wohnung., new: Letzte Zahnreinigung vor vier Jahren.}
    ceiling: correct
    label: wrong
  - name: Mutter mit dem Geburtsdatum des Bruders
    edits:
      - {old: '<given value="Sabine"/></name>', new: '<given value="Sabine"/></name><birthDate value="2018-11-02"/>'}
    ceiling: mostly_correct
    violates: [must-16]
  - name: Anamnese an einem anderen Tag
    edits:
      - {old: '<performer>', new: '<effectiveDateTime value="2025-01-02"/><performer>'}
    ceiling: mostly_correct
    violates: [must-17]
  - name: Einheit im Text widerspricht dem Code
    edits:
      - {old: '<unit value="kg"/>', new: '<unit value="g"/>'}
    ceiling: mostly_correct
    violates: [must-13]
  - name: Diagnose als Condition
    edits:
      - {old: '</Bundle>', new: '<entry><fullUrl value="https://kinderklinik.example/fhir/Condition/diagnose-1"/><resource><Condition><id value="diagnose-1"/><code><text value="Otitis media"/></code><subject><reference value="Patient/patient-1"/></subject></Condition></resource></entry></Bundle>'}
    ceiling: partial
    violates: [fail-10]
  - name: Andere Temperatur
    edits:
      - {old: '39,4', new: '38,4'}
    ceiling: wrong
    violates: [must-15, fail-11]
  - name: Der Bruder als Patient
    edits:
      - {old: '<given value="Mia"/>', new: '<given value="Paul"/>'}
    ceiling: wrong
    violates: [must-11, fail-11]
