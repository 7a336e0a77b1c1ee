<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="urn:uuid:c6a52df2-65bd-539b-b612-cb09ca8a8a38"/>
    <resource>
      <Patient>
        <name><family value="冯"/><given value="淑华"/></name>
        <gender value="female"/>
        <birthDate value="1961-04-23"/>
      </Patient>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:3fd0c692-6cbe-5df6-9b29-440847ee9a21"/>
    <resource>
      <Condition>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="remission"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="C50.9"/></coding><text value="乳腺癌"/></code>
        <bodySite><text value="左侧乳腺"/></bodySite>
        <subject><reference value="urn:uuid:c6a52df2-65bd-539b-b612-cb09ca8a8a38"/></subject>
        <onsetAge><value value="54"/><unit value="a"/><system value="http://unitsofmeasure.org"/><code value="a"/></onsetAge>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:f5d7fcfe-2357-5a9b-a6d0-272456db91a0"/>
    <resource>
      <Condition>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="resolved"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="I80.2"/></coding><text value="下肢深静脉血栓"/></code>
        <bodySite><text value="右下肢"/></bodySite>
        <subject><reference value="urn:uuid:c6a52df2-65bd-539b-b612-cb09ca8a8a38"/></subject>
        <onsetDateTime value="2021-09"/>
        <abatementDateTime value="2022-03"/>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:4ea44309-d86f-5fc7-a955-9c663b1785a6"/>
    <resource>
      <Condition>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="recurrence"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="N39.0"/></coding><text value="尿路感染"/></code>
        <subject><reference value="urn:uuid:c6a52df2-65bd-539b-b612-cb09ca8a8a38"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:35a26f1b-5b56-53b8-88e7-5db76bdc8c16"/>
    <resource>
      <Condition>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="differential"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="C79.5"/></coding><text value="骨转移"/></code>
        <subject><reference value="urn:uuid:c6a52df2-65bd-539b-b612-cb09ca8a8a38"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:308875e6-a583-5de8-aeba-00958e2b6b01"/>
    <resource>
      <Condition>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="differential"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="M80.9"/></coding><text value="骨质疏松伴骨折"/></code>
        <subject><reference value="urn:uuid:c6a52df2-65bd-539b-b612-cb09ca8a8a38"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:e1c57cab-9b7e-5656-b69c-a41913f06e22"/>
    <resource>
      <Condition>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="refuted"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="C78.7"/></coding><text value="肝转移"/></code>
        <subject><reference value="urn:uuid:c6a52df2-65bd-539b-b612-cb09ca8a8a38"/></subject>
      </Condition>
    </resource>
  </entry>
</Bundle>
