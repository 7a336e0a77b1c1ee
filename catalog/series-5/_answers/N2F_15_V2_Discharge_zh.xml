<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="urn:uuid:05d55914-360f-5ad7-b2b3-e265c6e220e7"/>
    <resource>
      <Patient>
        <identifier><system value="urn:oid:2.999.10.1"/><value value="0051937"/></identifier>
        <name><family value="宋"/><given value="长林"/></name>
        <gender value="male"/>
        <birthDate value="1944-10-17"/>
        <deceasedDateTime value="2025-02-02T04:35:00+08:00"/>
        <contact>
          <relationship><coding><system value="http://terminology.hl7.org/CodeSystem/v3-RoleCode"/><code value="SPS"/></coding></relationship>
          <name><family value="李"/><given value="凤英"/></name>
          <telecom><system value="phone"/><value value="010-00005142"/></telecom>
        </contact>
      </Patient>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:708b05eb-e564-5d64-8ac8-5640a2fb797b"/>
    <resource>
      <Encounter>
        <identifier><value value="V77103"/></identifier>
        <status value="finished"/>
        <class><system value="http://terminology.hl7.org/CodeSystem/v3-ActCode"/><code value="IMP"/></class>
        <subject><reference value="urn:uuid:05d55914-360f-5ad7-b2b3-e265c6e220e7"/></subject>
        <period><start value="2025-01-28T22:10:00+08:00"/><end value="2025-02-02T04:35:00+08:00"/></period>
        <diagnosis>
          <condition><reference value="urn:uuid:75b2111e-8e29-5a0b-8bef-c610a890b608"/></condition>
          <use><coding><system value="http://terminology.hl7.org/CodeSystem/diagnosis-role"/><code value="AD"/></coding></use>
        </diagnosis>
        <diagnosis>
          <condition><reference value="urn:uuid:153564af-6050-51eb-94fe-85e6c492932e"/></condition>
          <use><coding><system value="http://terminology.hl7.org/CodeSystem/diagnosis-role"/><code value="DD"/></coding></use>
        </diagnosis>
      </Encounter>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:75b2111e-8e29-5a0b-8bef-c610a890b608"/>
    <resource>
      <Condition>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="R07.4"/></coding><text value="胸痛"/></code>
        <subject><reference value="urn:uuid:05d55914-360f-5ad7-b2b3-e265c6e220e7"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:153564af-6050-51eb-94fe-85e6c492932e"/>
    <resource>
      <Condition>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="I21.0"/></coding><text value="急性前壁透壁性心肌梗死"/></code>
        <subject><reference value="urn:uuid:05d55914-360f-5ad7-b2b3-e265c6e220e7"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:edc9d7d1-18c6-589a-b880-7e0ef5159967"/>
    <resource>
      <AllergyIntolerance>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"/><code value="active"/></coding></clinicalStatus>
        <category value="medication"/>
        <code><coding><system value="http://snomed.info/sct"/><code value="372687004"/></coding><text value="阿莫西林"/></code>
        <patient><reference value="urn:uuid:05d55914-360f-5ad7-b2b3-e265c6e220e7"/></patient>
        <reaction>
          <manifestation><coding><system value="http://snomed.info/sct"/><code value="126485001"/></coding><text value="荨麻疹"/></manifestation>
          <severity value="moderate"/>
        </reaction>
      </AllergyIntolerance>
    </resource>
  </entry>
</Bundle>
