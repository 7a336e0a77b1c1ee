<Bundle xmlns="http://hl7.org/fhir">
  <identifier><system value="urn:ietf:rfc:3986"/><value value="urn:uuid:3f6c1b7e-52d9-4e08-a4c3-9b17e0d5f862"/></identifier>
  <type value="document"/>
  <timestamp value="2025-05-16T12:00:00Z"/>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Composition/doc"/>
    <resource>
      <Composition>
        <id value="doc"/>
        <status value="final"/>
        <type><coding><system value="http://loinc.org"/><code value="18842-5"/></coding></type>
        <subject><reference value="Patient/pat"/></subject>
        <encounter><reference value="Encounter/stay"/></encounter>
        <date value="2025-05-16"/>
        <author><reference value="Practitioner/dr"/></author>
        <title value="出院小结"/>
        <attester><mode value="professional"/><party><reference value="Practitioner/dr"/></party></attester>
        <section>
          <title value="后续安排"/>
          <code><coding><system value="http://loinc.org"/><code value="18776-5"/></coding></code>
          <text><status value="generated"/><div xmlns="http://www.w3.org/1999/xhtml">术后第10天至社区医院拆线。</div></text>
        </section>
        <section>
          <title value="出院带药"/>
          <code><coding><system value="http://loinc.org"/><code value="10183-2"/></coding></code>
          <text><status value="generated"/><div xmlns="http://www.w3.org/1999/xhtml">布洛芬 400 mg 每日3次，氨氯地平 5 mg 每日1次</div></text>
          <entry>
            <reference value="MedicationRequest/ibu"/>
          </entry>
          <entry>
            <reference value="MedicationRequest/aml"/>
          </entry>
        </section>
        <section>
          <title value="手术及操作"/>
          <code><coding><system value="http://loinc.org"/><code value="47519-4"/></coding></code>
          <text><status value="generated"/><div xmlns="http://www.w3.org/1999/xhtml">腹腔镜胆囊切除术</div></text>
          <entry>
            <reference value="Procedure/lap"/>
          </entry>
        </section>
        <section>
          <title value="出院诊断"/>
          <code><coding><system value="http://loinc.org"/><code value="11535-2"/></coding></code>
          <text><status value="generated"/><div xmlns="http://www.w3.org/1999/xhtml">胆囊结石伴急性胆囊炎</div></text>
          <entry>
            <reference value="Condition/cho"/>
          </entry>
        </section>
      </Composition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationRequest/aml"/>
    <resource>
      <MedicationRequest>
        <id value="aml"/>
        <contained>
          <Medication>
            <id value="drug"/>
            <code><coding><system value="http://www.whocc.no/atc"/><code value="C08CA01"/></coding><text value="氨氯地平"/></code>
          </Medication>
        </contained>
        <status value="active"/>
        <intent value="order"/>
        <medicationReference><reference value="#drug"/></medicationReference>
        <subject><reference value="Patient/pat"/></subject>
        <dosageInstruction>
          <timing><repeat><frequency value="1"/><period value="24"/><periodUnit value="h"/></repeat></timing>
          <doseAndRate><doseQuantity><value value="5"/><unit value="mg"/><system value="http://unitsofmeasure.org"/><code value="mg"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Medication/m1"/>
    <resource>
      <Medication>
        <id value="m1"/>
        <code><coding><system value="http://www.whocc.no/atc"/><code value="M01AE01"/></coding><text value="布洛芬"/></code>
      </Medication>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/MedicationRequest/ibu"/>
    <resource>
      <MedicationRequest>
        <id value="ibu"/>
        <status value="active"/>
        <intent value="order"/>
        <medicationReference><reference value="Medication/m1"/></medicationReference>
        <subject><reference value="Patient/pat"/></subject>
        <dosageInstruction>
          <timing><repeat><when value="MORN"/></repeat></timing>
          <doseAndRate><doseQuantity><value value="0.4"/><unit value="g"/><system value="http://unitsofmeasure.org"/><code value="g"/></doseQuantity></doseAndRate>
        </dosageInstruction>
        <dosageInstruction>
          <timing><repeat><when value="NOON"/></repeat></timing>
          <doseAndRate><doseQuantity><value value="0.4"/><unit value="g"/><system value="http://unitsofmeasure.org"/><code value="g"/></doseQuantity></doseAndRate>
        </dosageInstruction>
        <dosageInstruction>
          <timing><repeat><when value="EVE"/></repeat></timing>
          <doseAndRate><doseQuantity><value value="0.4"/><unit value="g"/><system value="http://unitsofmeasure.org"/><code value="g"/></doseQuantity></doseAndRate>
        </dosageInstruction>
      </MedicationRequest>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Procedure/lap"/>
    <resource>
      <Procedure>
        <id value="lap"/>
        <status value="completed"/>
        <code><coding><system value="http://snomed.info/sct"/><code value="45595009"/></coding><text value="腹腔镜胆囊切除术"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <performedPeriod><start value="2025-05-13"/><end value="2025-05-13"/></performedPeriod>
        <reasonReference><reference value="Condition/cho"/></reasonReference>
      </Procedure>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/cho"/>
    <resource>
      <Condition>
        <id value="cho"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="resolved"/></coding></clinicalStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="K80.0"/></coding><text value="胆囊结石伴急性胆囊炎"/></code>
        <subject><reference value="Patient/pat"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/app"/>
    <resource>
      <Condition>
        <id value="app"/>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="refuted"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="K37"/></coding><text value="阑尾炎"/></code>
        <subject><reference value="Patient/pat"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Encounter/stay"/>
    <resource>
      <Encounter>
        <id value="stay"/>
        <status value="finished"/>
        <class><system value="http://terminology.hl7.org/CodeSystem/v3-ActCode"/><code value="IMP"/></class>
        <subject><reference value="Patient/pat"/></subject>
        <period><start value="2025-05-12"/><end value="2025-05-16"/></period>
        <diagnosis>
          <condition><reference value="Condition/app"/></condition>
          <use><coding><system value="http://terminology.hl7.org/CodeSystem/diagnosis-role"/><code value="AD"/></coding></use>
        </diagnosis>
        <diagnosis>
          <condition><reference value="Condition/cho"/></condition>
          <use><coding><system value="http://terminology.hl7.org/CodeSystem/diagnosis-role"/><code value="DD"/></coding></use>
        </diagnosis>
      </Encounter>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Practitioner/dr"/>
    <resource>
      <Practitioner>
        <id value="dr"/>
        <name><family value="许"/><given value="文博"/></name>
      </Practitioner>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Patient/pat"/>
    <resource>
      <Patient>
        <id value="pat"/>
        <name><use value="official"/><text value="邓春燕"/></name>
        <gender value="female"/>
        <birthDate value="1966-02-28"/>
      </Patient>
    </resource>
  </entry>
</Bundle>
