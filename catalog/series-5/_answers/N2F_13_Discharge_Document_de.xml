<Bundle xmlns="http://hl7.org/fhir">
  <identifier><system value="urn:ietf:rfc:3986"/><value value="urn:uuid:3f6c1b7e-52d9-4e08-a4c3-9b17e0d5f862"/></identifier>
  <type value="document"/>
  <timestamp value="2025-05-16T12:00:00Z"/>
  <entry>
    <fullUrl value="urn:uuid:bf292e1c-16a9-5a6c-9dac-8e8cc71f967e"/>
    <resource>
      <Composition>
        <status value="final"/>
        <type><coding><system value="http://loinc.org"/><code value="18842-5"/></coding></type>
        <subject><reference value="urn:uuid:4e33707e-5072-5ace-ba47-0c4dbfd4462d"/></subject>
        <encounter><reference value="urn:uuid:0f7cb6f6-d8c8-5d2d-8ccf-c91862dfeb67"/></encounter>
        <date value="2025-05-16"/>
        <author><reference value="urn:uuid:90c7feb4-27a3-5651-a3bf-9858a69fb405"/></author>
        <title value="Entlassbrief"/>
        <section>
          <title value="Entlassdiagnosen"/>
          <code><coding><system value="http://loinc.org"/><code value="11535-2"/></coding></code>
          <text><status value="generated"/><div xmlns="http://www.w3.org/1999/xhtml">Gallenblasenstein mit akuter Cholezystitis</div></text>
          <entry>
            <reference value="urn:uuid:8fe91129-3004-547d-aeb7-cc1e73a97fdf"/>
          </entry>
        </section>
        <section>
          <title value="Prozeduren"/>
          <code><coding><system value="http://loinc.org"/><code value="47519-4"/></coding></code>
          <text><status value="generated"/><div xmlns="http://www.w3.org/1999/xhtml">Laparoskopische Cholezystektomie</div></text>
          <entry>
            <reference value="urn:uuid:0b853a7a-2875-5131-a462-e846981159f8"/>
          </entry>
        </section>
        <section>
          <title value="Entlassmedikation"/>
          <code><coding><system value="http://loinc.org"/><code value="10183-2"/></coding></code>
          <text><status value="generated"/><div xmlns="http://www.w3.org/1999/xhtml">Ibuprofen 400 mg dreimal täglich, Amlodipin 5 mg einmal täglich</div></text>
          <entry>
            <reference value="urn:uuid:00f73a00-d4d4-5b5d-9a45-f42066dd84f3"/>
          </entry>
          <entry>
            <reference value="urn:uuid:ea3dfc42-69fb-5f50-9190-208cadf7aae1"/>
          </entry>
        </section>
        <section>
          <title value="Weiteres Vorgehen"/>
          <code><coding><system value="http://loinc.org"/><code value="18776-5"/></coding></code>
          <text><status value="generated"/><div xmlns="http://www.w3.org/1999/xhtml">Fadenzug am 10. postoperativen Tag beim Hausarzt.</div></text>
        </section>
      </Composition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:4e33707e-5072-5ace-ba47-0c4dbfd4462d"/>
    <resource>
      <Patient>
        <name><family value="Kraus"/><given value="Monika"/></name>
        <gender value="female"/>
        <birthDate value="1966-02-28"/>
      </Patient>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:90c7feb4-27a3-5651-a3bf-9858a69fb405"/>
    <resource>
      <Practitioner>
        <name><text value="Lea Winter"/></name>
      </Practitioner>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:0f7cb6f6-d8c8-5d2d-8ccf-c91862dfeb67"/>
    <resource>
      <Encounter>
        <status value="finished"/>
        <class><system value="http://terminology.hl7.org/CodeSystem/v3-ActCode"/><code value="IMP"/></class>
        <subject><reference value="urn:uuid:4e33707e-5072-5ace-ba47-0c4dbfd4462d"/></subject>
        <period><start value="2025-05-12"/><end value="2025-05-16"/></period>
      </Encounter>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:8fe91129-3004-547d-aeb7-cc1e73a97fdf"/>
    <resource>
      <Condition>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="K80.0"/></coding><text value="Gallenblasenstein mit akuter Cholezystitis"/></code>
        <subject><reference value="urn:uuid:4e33707e-5072-5ace-ba47-0c4dbfd4462d"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:0b853a7a-2875-5131-a462-e846981159f8"/>
    <resource>
      <Procedure>
        <status value="completed"/>
        <code><coding><system value="http://snomed.info/sct"/><code value="45595009"/></coding><text value="Laparoskopische Cholezystektomie"/></code>
        <subject><reference value="urn:uuid:4e33707e-5072-5ace-ba47-0c4dbfd4462d"/></subject>
        <performedDateTime value="2025-05-13"/>
      </Procedure>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:00f73a00-d4d4-5b5d-9a45-f42066dd84f3"/>
    <resource>
      <MedicationRequest>
        <status value="active"/>
        <intent value="order"/>
        <medicationCodeableConcept><coding><system value="http://www.whocc.no/atc"/><code value="M01AE01"/></coding><text value="Ibuprofen"/></medicationCodeableConcept>
        <subject><reference value="urn:uuid:4e33707e-5072-5ace-ba47-0c4dbfd4462d"/></subject>
        <dosageInstruction>
          <timing><repeat><frequency value="3"/><period value="1"/><periodUnit value="d"/></repeat></timing>
          <doseAndRate><doseQuantity><value value="400"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:ea3dfc42-69fb-5f50-9190-208cadf7aae1"/>
    <resource>
      <MedicationRequest>
        <status value="active"/>
        <intent value="order"/>
        <medicationCodeableConcept><coding><system value="http://www.whocc.no/atc"/><code value="C08CA01"/></coding><text value="Amlodipin"/></medicationCodeableConcept>
        <subject><reference value="urn:uuid:4e33707e-5072-5ace-ba47-0c4dbfd4462d"/></subject>
        <dosageInstruction>
          <timing><repeat><frequency value="1"/><period value="1"/><periodUnit value="d"/></repeat></timing>
          <doseAndRate><doseQuantity><value value="5"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
</Bundle>
