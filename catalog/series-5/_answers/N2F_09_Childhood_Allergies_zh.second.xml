<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/AllergyIntolerance/nkda"/>
    <resource>
      <AllergyIntolerance>
        <id value="nkda"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"/><code value="active"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-verification"/><code value="confirmed"/></coding></verificationStatus>
        <category value="medication"/>
        <code><coding><system value="http://snomed.info/sct"/><code value="409137002"/></coding><text value="无已知药物过敏"/></code>
        <patient><reference value="Patient/pat"/></patient>
      </AllergyIntolerance>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/AllergyIntolerance/milk"/>
    <resource>
      <AllergyIntolerance>
        <id value="milk"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"/><code value="inactive"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-verification"/><code value="refuted"/></coding></verificationStatus>
        <code><coding><system value="http://snomed.info/sct"/><code value="3718001"/></coding><text value="牛奶"/></code>
        <patient><reference value="Patient/pat"/></patient>
      </AllergyIntolerance>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/AllergyIntolerance/egg"/>
    <resource>
      <AllergyIntolerance>
        <id value="egg"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"/><code value="resolved"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-verification"/><code value="confirmed"/></coding></verificationStatus>
        <type value="allergy"/>
        <code><coding><system value="http://snomed.info/sct"/><code value="102263004"/></coding><text value="鸡蛋"/></code>
        <patient><reference value="Patient/pat"/></patient>
        <onsetString value="婴儿期"/>
      </AllergyIntolerance>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/AllergyIntolerance/pea"/>
    <resource>
      <AllergyIntolerance>
        <id value="pea"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"/><code value="active"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-verification"/><code value="confirmed"/></coding></verificationStatus>
        <type value="allergy"/>
        <criticality value="high"/>
        <code><coding><system value="http://snomed.info/sct"/><code value="762952008"/></coding><text value="花生"/></code>
        <patient><reference value="Patient/pat"/></patient>
        <lastOccurrence value="2024-08"/>
        <reaction>
          <substance><coding><system value="http://snomed.info/sct"/><code value="762952008"/></coding></substance>
          <manifestation><coding><system value="http://snomed.info/sct"/><code value="39579001"/></coding><text value="严重过敏反应"/></manifestation>
          <onset value="2024-08"/>
          <severity value="severe"/>
        </reaction>
        <reaction>
          <manifestation><coding><system value="http://snomed.info/sct"/><code value="126485001"/></coding><text value="荨麻疹"/></manifestation>
          <onset value="2022"/>
          <severity value="mild"/>
        </reaction>
      </AllergyIntolerance>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Device/pen"/>
    <resource>
      <Device>
        <id value="pen"/>
        <type><text value="肾上腺素自动注射笔"/></type>
        <patient><reference value="Patient/pat"/></patient>
      </Device>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Patient/pat"/>
    <resource>
      <Patient>
        <id value="pat"/>
        <name><use value="official"/><text value="唐子轩"/></name>
        <gender value="male"/>
        <birthDate value="2017-04-11"/>
      </Patient>
    </resource>
  </entry>
</Bundle>
