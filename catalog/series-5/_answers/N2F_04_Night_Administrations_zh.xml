<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="urn:uuid:9e86a43f-65c6-5ac6-ae38-1ad54e6cb9ee"/>
    <resource>
      <Patient>
        <name><family value="马"/><given value="桂兰"/></name>
        <gender value="female"/>
        <birthDate value="1941-07-08"/>
      </Patient>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:ea43ddb3-4021-572c-b8ee-96c4153b75e6"/>
    <resource>
      <MedicationAdministration>
        <status value="not-done"/>
        <statusReason><text value="鼻出血"/></statusReason>
        <medicationCodeableConcept><coding><system value="http://www.whocc.no/atc"/><code value="B01AB05"/></coding><text value="依诺肝素"/></medicationCodeableConcept>
        <subject><reference value="urn:uuid:9e86a43f-65c6-5ac6-ae38-1ad54e6cb9ee"/></subject>
        <effectiveDateTime value="2025-01-31T22:00:00+08:00"/>
      </MedicationAdministration>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:88d76b22-a5e8-597f-9056-3dbc5fd8f006"/>
    <resource>
      <MedicationAdministration>
        <status value="completed"/>
        <medicationCodeableConcept><coding><system value="http://www.whocc.no/atc"/><code value="J01DD04"/></coding><text value="头孢曲松"/></medicationCodeableConcept>
        <subject><reference value="urn:uuid:9e86a43f-65c6-5ac6-ae38-1ad54e6cb9ee"/></subject>
        <effectivePeriod><start value="2025-01-31T23:40:00+08:00"/><end value="2025-02-01T00:10:00+08:00"/></effectivePeriod>
        <dosage>
          <route><text value="静脉滴注"/></route>
          <dose><value value="2"/><unit value="g"/><system value="http://unitsofmeasure.org"/><code value="g"/></dose>
        </dosage>
      </MedicationAdministration>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:151c1b04-4810-5368-815e-6315eb2ccc19"/>
    <resource>
      <MedicationAdministration>
        <status value="completed"/>
        <medicationCodeableConcept><coding><system value="http://www.whocc.no/atc"/><code value="N02BE01"/></coding><text value="对乙酰氨基酚"/></medicationCodeableConcept>
        <subject><reference value="urn:uuid:9e86a43f-65c6-5ac6-ae38-1ad54e6cb9ee"/></subject>
        <effectiveDateTime value="2025-02-01T02:15:00+08:00"/>
        <dosage>
          <route><text value="静脉给药"/></route>
          <dose><value value="720"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></dose>
        </dosage>
      </MedicationAdministration>
    </resource>
  </entry>
</Bundle>
