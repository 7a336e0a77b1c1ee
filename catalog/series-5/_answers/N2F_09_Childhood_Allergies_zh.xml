<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="urn:uuid:6ea03494-bc15-5d79-9f5d-f104c65fb2c9"/>
    <resource>
      <Patient>
        <name><family value="唐"/><given value="子轩"/></name>
        <gender value="male"/>
        <birthDate value="2017-04-11"/>
      </Patient>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:985dd9cf-fbae-5198-90a9-756499258624"/>
    <resource>
      <AllergyIntolerance>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"/><code value="active"/></coding></clinicalStatus>
        <category value="food"/>
        <code><coding><system value="http://snomed.info/sct"/><code value="762952008"/></coding><text value="花生"/></code>
        <patient><reference value="urn:uuid:6ea03494-bc15-5d79-9f5d-f104c65fb2c9"/></patient>
        <note><text value="随身携带肾上腺素自动注射笔"/></note>
        <reaction>
          <manifestation><coding><system value="http://snomed.info/sct"/><code value="126485001"/></coding><text value="荨麻疹"/></manifestation>
          <onset value="2022"/>
          <severity value="mild"/>
        </reaction>
        <reaction>
          <manifestation><coding><system value="http://snomed.info/sct"/><code value="39579001"/></coding><text value="严重过敏反应"/></manifestation>
          <onset value="2024-08"/>
          <severity value="severe"/>
        </reaction>
      </AllergyIntolerance>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:86a9b593-3137-515a-a9b1-0a719ebb5c5f"/>
    <resource>
      <AllergyIntolerance>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"/><code value="resolved"/></coding></clinicalStatus>
        <category value="food"/>
        <code><coding><system value="http://snomed.info/sct"/><code value="102263004"/></coding><text value="鸡蛋"/></code>
        <patient><reference value="urn:uuid:6ea03494-bc15-5d79-9f5d-f104c65fb2c9"/></patient>
      </AllergyIntolerance>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:ec9bf0b4-1e5a-5412-873c-ac61a05b3aa4"/>
    <resource>
      <AllergyIntolerance>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical"/><code value="active"/></coding></clinicalStatus>
        <code><coding><system value="http://snomed.info/sct"/><code value="409137002"/></coding><text value="无已知药物过敏"/></code>
        <patient><reference value="urn:uuid:6ea03494-bc15-5d79-9f5d-f104c65fb2c9"/></patient>
      </AllergyIntolerance>
    </resource>
  </entry>
</Bundle>
