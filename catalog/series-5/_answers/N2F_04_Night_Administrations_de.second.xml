<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Medication/m1"/>
    <resource>
      <Medication>
        <id value="m1"/>
        <code><coding><system value="http://www.whocc.no/atc"/><code value="J01DD04"/></coding><text value="Ceftriaxon"/></code>
      </Medication>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationAdministration/cef"/>
    <resource>
      <MedicationAdministration>
        <id value="cef"/>
        <status value="completed"/>
        <medicationReference><reference value="Medication/m1"/></medicationReference>
        <subject><reference value="Patient/pat"/></subject>
        <effectivePeriod><start value="2025-01-31T22:40:00Z"/><end value="2025-01-31T23:10:00Z"/></effectivePeriod>
        <dosage>
          <route><coding><system value="http://snomed.info/sct"/><code value="47625008"/></coding></route>
          <dose><value value="2000"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></dose>
        </dosage>
      </MedicationAdministration>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationAdministration/par"/>
    <resource>
      <MedicationAdministration>
        <id value="par"/>
        <contained>
          <Medication>
            <id value="drug"/>
            <code><coding><system value="http://www.whocc.no/atc"/><code value="N02BE01"/></coding><text value="Paracetamol"/></code>
          </Medication>
        </contained>
        <status value="completed"/>
        <medicationReference><reference value="#drug"/></medicationReference>
        <subject><reference value="Patient/pat"/></subject>
        <effectivePeriod><start value="2025-02-01T02:15:00.000+01:00"/></effectivePeriod>
        <dosage>
          <route><coding><system value="http://snomed.info/sct"/><code value="47625008"/></coding></route>
          <dose><value value="0.72"/><unit value="g"/><system value="http://unitsofmeasure.org"/><code value="g"/></dose>
        </dosage>
      </MedicationAdministration>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationAdministration/eno"/>
    <resource>
      <MedicationAdministration>
        <id value="eno"/>
        <status value="not-done"/>
        <medicationCodeableConcept><coding><system value="http://www.whocc.no/atc"/><code value="B01AB05"/></coding><text value="Enoxaparin"/></medicationCodeableConcept>
        <subject><reference value="Patient/pat"/></subject>
        <effectiveDateTime value="2025-01-31T22:00:00+01:00"/>
        <note><text value="Nasenbluten"/></note>
        <dosage><dose><value value="40"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></dose></dosage>
      </MedicationAdministration>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Observation/weight"/>
    <resource>
      <Observation>
        <id value="weight"/>
        <status value="final"/>
        <code><text value="Körpergewicht"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <valueQuantity><value value="48"/><unit value="kg"/><system value="http://unitsofmeasure.org"/><code value="kg"/></valueQuantity>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Patient/pat"/>
    <resource>
      <Patient>
        <id value="pat"/>
        <name><use value="official"/><text value="Ilse Petrovic"/></name>
        <gender value="female"/>
        <birthDate value="1941-07-08"/>
      </Patient>
    </resource>
  </entry>
</Bundle>
