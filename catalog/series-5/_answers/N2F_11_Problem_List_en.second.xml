<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/l2"/>
    <resource>
      <Condition>
        <id value="l2"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="active"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><text value="L2 vertebral collapse"/></code>
        <subject><reference value="Patient/pat"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/op"/>
    <resource>
      <Condition>
        <id value="op"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="active"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="differential"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="M80.9"/></coding><text value="Osteoporosis with fracture"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <evidence><detail><reference value="Condition/l2"/></detail></evidence>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/bm"/>
    <resource>
      <Condition>
        <id value="bm"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="active"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="differential"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="C79.5"/></coding><text value="Bone metastasis"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <evidence><detail><reference value="Condition/l2"/></detail></evidence>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/lm"/>
    <resource>
      <Condition>
        <id value="lm"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="inactive"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="refuted"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="C78.7"/></coding><text value="Liver metastasis"/></code>
        <subject><reference value="Patient/pat"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/uti0"/>
    <resource>
      <Condition>
        <id value="uti0"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="resolved"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="N39.0"/></coding><text value="Urinary tract infection"/></code>
        <subject><reference value="Patient/pat"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/uti"/>
    <resource>
      <Condition>
        <id value="uti"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="recurrence"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="N39.0"/></coding><text value="Urinary tract infection"/></code>
        <subject><reference value="Patient/pat"/></subject>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/dvt"/>
    <resource>
      <Condition>
        <id value="dvt"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="resolved"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="I80.2"/></coding><text value="Deep vein thrombosis of the leg (right leg)"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <onsetPeriod><start value="2021-09"/></onsetPeriod>
        <abatementPeriod><end value="2022-03"/></abatementPeriod>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Condition/bc"/>
    <resource>
      <Condition>
        <id value="bc"/>
        <clinicalStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-clinical"/><code value="remission"/></coding></clinicalStatus>
        <verificationStatus><coding><system value="http://terminology.hl7.org/CodeSystem/condition-ver-status"/><code value="confirmed"/></coding></verificationStatus>
        <code><coding><system value="http://hl7.org/fhir/sid/icd-10"/><code value="C50.9"/></coding><text value="Breast cancer (left breast)"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <onsetAge><value value="54"/><unit value="years"/><system value="http://unitsofmeasure.org"/><code value="a"/></onsetAge>
      </Condition>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Patient/pat"/>
    <resource>
      <Patient>
        <id value="pat"/>
        <name><use value="official"/><text value="Susan Fairbanks"/></name>
        <gender value="female"/>
        <birthDate value="1961-04-23"/>
      </Patient>
    </resource>
  </entry>
</Bundle>
