<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/asthma"/>
    <resource>
      <Condition>
        <id value="asthma"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="active"/></coding></clinicalStatus>
        <code><text value="哮喘急性发作"/></code>
        <subject><reference value="Patient/pat"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Medication/m1"/>
    <resource>
      <Medication>
        <id value="m1"/>
        <code><coding><system value="http://www.whocc.no/atc"/><code value="H02AB06"/></coding><text value="泼尼松龙"/></code>
      </Medication>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationRequest/pre40"/>
    <resource>
      <MedicationRequest>
        <id value="pre40"/>
        <status value="active"/>
        <intent value="order"/>
        <medicationReference><reference value="Medication/m1"/></medicationReference>
        <subject><reference value="Patient/pat"/></subject>
        <reasonReference><reference value="Condition/asthma"/></reasonReference>
        <dosageInstruction>
          <timing>
            <repeat>
              <boundsPeriod><start value="2025-02-24"/><end value="2025-02-28"/></boundsPeriod>
              <frequency value="1"/>
              <period value="1"/>
              <periodUnit value="d"/>
              <when value="MORN"/>
            </repeat>
          </timing>
          <doseAndRate><doseQuantity><value value="40"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationRequest/pre20"/>
    <resource>
      <MedicationRequest>
        <id value="pre20"/>
        <status value="active"/>
        <intent value="order"/>
        <medicationReference><reference value="Medication/m1"/></medicationReference>
        <subject><reference value="Patient/pat"/></subject>
        <reasonReference><reference value="Condition/asthma"/></reasonReference>
        <dosageInstruction>
          <timing>
            <repeat>
              <boundsPeriod><start value="2025-03-01"/><end value="2025-03-04"/></boundsPeriod>
              <frequency value="1"/>
              <period value="1"/>
              <periodUnit value="d"/>
              <when value="MORN"/>
            </repeat>
          </timing>
          <doseAndRate><doseQuantity><value value="20"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationRequest/pre10"/>
    <resource>
      <MedicationRequest>
        <id value="pre10"/>
        <status value="active"/>
        <intent value="order"/>
        <medicationReference><reference value="Medication/m1"/></medicationReference>
        <subject><reference value="Patient/pat"/></subject>
        <reasonReference><reference value="Condition/asthma"/></reasonReference>
        <dosageInstruction>
          <timing>
            <repeat>
              <boundsPeriod><start value="2025-03-05"/><end value="2025-03-08"/></boundsPeriod>
              <frequency value="1"/>
              <period value="1"/>
              <periodUnit value="d"/>
              <when value="MORN"/>
            </repeat>
          </timing>
          <doseAndRate><doseQuantity><value value="10"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationRequest/pan"/>
    <resource>
      <MedicationRequest>
        <id value="pan"/>
        <contained>
          <Medication>
            <id value="drug"/>
            <code><coding><system value="http://www.whocc.no/atc"/><code value="A02BC02"/></coding><text value="泮托拉唑"/></code>
          </Medication>
        </contained>
        <status value="active"/>
        <intent value="order"/>
        <medicationReference><reference value="#drug"/></medicationReference>
        <subject><reference value="Patient/pat"/></subject>
        <note><text value="护胃"/></note>
        <dosageInstruction>
          <timing>
            <repeat>
              <boundsPeriod><start value="2025-02-24"/><end value="2025-03-15"/></boundsPeriod>
              <frequency value="1"/>
              <period value="24"/>
              <periodUnit value="h"/>
              <when value="EVE"/>
            </repeat>
          </timing>
          <doseAndRate><doseQuantity><value value="20"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationRequest/amo"/>
    <resource>
      <MedicationRequest>
        <id value="amo"/>
        <status value="active"/>
        <intent value="order"/>
        <doNotPerform value="true"/>
        <medicationCodeableConcept><coding><system value="http://www.whocc.no/atc"/><code value="J01CA04"/></coding><text value="阿莫西林"/></medicationCodeableConcept>
        <subject><reference value="Patient/pat"/></subject>
      </MedicationRequest>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Patient/pat"/>
    <resource>
      <Patient>
        <id value="pat"/>
        <name><use value="official"/><text value="何丽娟"/></name>
        <gender value="female"/>
        <birthDate value="1968-05-02"/>
      </Patient>
    </resource>
  </entry>
</Bundle>
