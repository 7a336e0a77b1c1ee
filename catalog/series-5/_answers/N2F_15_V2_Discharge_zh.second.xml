<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/RelatedPerson/wife"/>
    <resource>
      <RelatedPerson>
        <id value="wife"/>
        <patient><reference value="Patient/pat"/></patient>
        <relationship><coding><system value="http://terminology.hl7.org/CodeSystem/v3-RoleCode"/><code value="WIFE"/></coding><text value="配偶"/></relationship>
        <name><text value="李凤英"/></name>
        <telecom><system value="phone"/><value value="+86 10 00005142"/></telecom>
      </RelatedPerson>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/AllergyIntolerance/al"/>
    <resource>
      <AllergyIntolerance>
        <id value="al"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"/><code value="active"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-verification"/><code value="confirmed"/></coding></verificationStatus>
        <type value="allergy"/>
        <code><coding><system value="http://snomed.info/sct"/><code value="372687004"/></coding><text value="阿莫西林"/></code>
        <patient><reference value="Patient/pat"/></patient>
        <reaction>
          <substance><coding><system value="http://snomed.info/sct"/><code value="372687004"/></coding></substance>
          <manifestation><coding><system value="http://snomed.info/sct"/><code value="126485001"/></coding><text value="荨麻疹"/></manifestation>
          <severity value="moderate"/>
        </reaction>
      </AllergyIntolerance>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/ami"/>
    <resource>
      <Condition>
        <id value="ami"/>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/condition-category"/><code value="encounter-diagnosis"/></coding></category>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="I21.0"/></coding><text value="急性前壁透壁性心肌梗死"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <encounter><reference value="Encounter/stay"/></encounter>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/cp"/>
    <resource>
      <Condition>
        <id value="cp"/>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="provisional"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="R07.4"/></coding><text value="胸痛"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <encounter><reference value="Encounter/stay"/></encounter>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Encounter/stay"/>
    <resource>
      <Encounter>
        <id value="stay"/>
        <identifier><value value="V77103"/></identifier>
        <status value="finished"/>
        <class><system value="http://terminology.hl7.org/CodeSystem/v3-ActCode"/><code value="IMP"/></class>
        <subject><reference value="Patient/pat"/></subject>
        <period><start value="2025-01-28T22:10:00+08:00"/><end value="2025-02-02T04:35:00+08:00"/></period>
        <diagnosis>
          <condition><reference value="Condition/cp"/></condition>
          <use><coding><system value="http://terminology.hl7.org/CodeSystem/diagnosis-role"/><code value="AD"/></coding></use>
        </diagnosis>
        <diagnosis>
          <condition><reference value="Condition/ami"/></condition>
          <use><coding><system value="http://terminology.hl7.org/CodeSystem/diagnosis-role"/><code value="DD"/></coding></use>
        </diagnosis>
        <hospitalization>
          <dischargeDisposition><coding><system value="http://terminology.hl7.org/CodeSystem/discharge-disposition"/><code value="exp"/></coding></dischargeDisposition>
        </hospitalization>
      </Encounter>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Patient/pat"/>
    <resource>
      <Patient>
        <id value="pat"/>
        <identifier>
          <type><coding><system value="http://terminology.hl7.org/CodeSystem/v2-0203"/><code value="MR"/></coding></type>
          <system value="urn:oid:2.999.10.1"/>
          <value value="0051937"/>
        </identifier>
        <name><use value="official"/><text value="宋长林"/></name>
        <gender value="male"/>
        <birthDate value="1944-10-17"/>
        <deceasedDateTime value="2025-02-01T20:35:00Z"/>
      </Patient>
    </resource>
  </entry>
</Bundle>
