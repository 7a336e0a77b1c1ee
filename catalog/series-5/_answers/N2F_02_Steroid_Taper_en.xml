<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="urn:uuid:628df42a-8b2f-552b-88c2-6c81edbe3f4e"/>
    <resource>
      <Patient>
        <name><family value="Pemberton"/><given value="Ruth"/></name>
        <gender value="female"/>
        <birthDate value="1968-05-02"/>
      </Patient>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:f782a74b-b55e-5270-adb8-3b05facdaee0"/>
    <resource>
      <MedicationRequest>
        <status value="active"/>
        <intent value="order"/>
        <medicationCodeableConcept><coding><system value="http://www.whocc.no/atc"/><code value="H02AB06"/></coding><text value="Prednisolone"/></medicationCodeableConcept>
        <subject><reference value="urn:uuid:628df42a-8b2f-552b-88c2-6c81edbe3f4e"/></subject>
        <reasonCode><text value="Asthma exacerbation"/></reasonCode>
        <dosageInstruction>
          <sequence value="1"/>
          <timing>
            <repeat><boundsPeriod><start value="2025-02-24"/><end value="2025-02-28"/></boundsPeriod><when value="MORN"/></repeat>
          </timing>
          <doseAndRate><doseQuantity><value value="40"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
        <dosageInstruction>
          <sequence value="2"/>
          <timing>
            <repeat><boundsPeriod><start value="2025-03-01"/><end value="2025-03-04"/></boundsPeriod><when value="MORN"/></repeat>
          </timing>
          <doseAndRate><doseQuantity><value value="20"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
        <dosageInstruction>
          <sequence value="3"/>
          <timing>
            <repeat><boundsPeriod><start value="2025-03-05"/><end value="2025-03-08"/></boundsPeriod><when value="MORN"/></repeat>
          </timing>
          <doseAndRate><doseQuantity><value value="10"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:27a8f0ea-897f-517e-93cf-5c1cb2b755f3"/>
    <resource>
      <MedicationRequest>
        <status value="active"/>
        <intent value="order"/>
        <medicationCodeableConcept><coding><system value="http://www.whocc.no/atc"/><code value="A02BC02"/></coding><text value="Pantoprazole"/></medicationCodeableConcept>
        <subject><reference value="urn:uuid:628df42a-8b2f-552b-88c2-6c81edbe3f4e"/></subject>
        <reasonCode><text value="Gastroprotection"/></reasonCode>
        <dosageInstruction>
          <timing>
            <repeat><boundsPeriod><start value="2025-02-24"/><end value="2025-03-15"/></boundsPeriod><when value="EVE"/></repeat>
          </timing>
          <doseAndRate><doseQuantity><value value="20"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
</Bundle>
