<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Observation/wt"/>
    <resource>
      <Observation>
        <id value="wt"/>
        <status value="final"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="29463-7"/></coding><text value="Body weight"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <effectiveDateTime value="2025-06-17T18:30:00Z"/>
        <dataAbsentReason><coding><system value="http://terminology.hl7.org/CodeSystem/data-absent-reason"/><code value="not-performed"/></coding><text value="declined"/></dataAbsentReason>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Observation/sp"/>
    <resource>
      <Observation>
        <id value="sp"/>
        <status value="final"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="59408-5"/></coding><coding><system value="http://loinc.org"/><code value="2708-6"/></coding></code>
        <subject><reference value="Patient/pat"/></subject>
        <effectiveDateTime value="2025-06-17T18:30:00Z"/>
        <valueQuantity><value value="93"/><unit value="%"/><system value="http://unitsofmeasure.org"/><code value="%"/></valueQuantity>
        <component>
          <code><coding><system value="http://loinc.org"/><code value="3151-8"/></coding></code>
          <valueQuantity><value value="2"/><unit value="L/min"/><system value="http://unitsofmeasure.org"/><code value="L/min"/></valueQuantity>
        </component>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Observation/te"/>
    <resource>
      <Observation>
        <id value="te"/>
        <status value="final"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="8310-5"/></coding><text value="Body temperature"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <effectiveDateTime value="2025-06-17T18:30:00Z"/>
        <valueQuantity><value value="38.4"/><unit value="Cel"/><system value="http://unitsofmeasure.org"/><code value="Cel"/></valueQuantity>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Observation/hr"/>
    <resource>
      <Observation>
        <id value="hr"/>
        <status value="final"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="8867-4"/></coding><text value="Heart rate"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <effectivePeriod><start value="2025-06-17T18:30:00Z"/></effectivePeriod>
        <valueQuantity><value value="92"/><unit value="beats/min"/><system value="http://unitsofmeasure.org"/><code value="/min"/></valueQuantity>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Observation/bp0"/>
    <resource>
      <Observation>
        <id value="bp0"/>
        <status value="entered-in-error"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="85354-9"/></coding><text value="Blood pressure"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <effectiveDateTime value="2025-06-17T18:30:00Z"/>
        <component>
          <code><coding><system value="http://loinc.org"/><code value="8480-6"/></coding></code>
          <valueQuantity><value value="178"/><unit value="mmHg"/><system value="http://unitsofmeasure.org"/><code value="mm[Hg]"/></valueQuantity>
        </component>
        <component>
          <code><coding><system value="http://loinc.org"/><code value="8462-4"/></coding></code>
          <valueQuantity><value value="102"/><unit value="mmHg"/><system value="http://unitsofmeasure.org"/><code value="mm[Hg]"/></valueQuantity>
        </component>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Observation/bp"/>
    <resource>
      <Observation>
        <id value="bp"/>
        <status value="final"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="85354-9"/></coding><text value="Blood pressure"/></code>
        <subject><reference value="Patient/pat"/></subject>
        <effectiveDateTime value="2025-06-17T18:30:00Z"/>
        <component>
          <code><coding><system value="http://loinc.org"/><code value="8462-4"/></coding></code>
          <valueQuantity><value value="88"/><unit value="mmHg"/><system value="http://unitsofmeasure.org"/><code value="mm[Hg]"/></valueQuantity>
        </component>
        <component>
          <code><coding><system value="http://loinc.org"/><code value="8480-6"/></coding></code>
          <valueQuantity><value value="146"/><unit value="mmHg"/><system value="http://unitsofmeasure.org"/><code value="mm[Hg]"/></valueQuantity>
        </component>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="https://fhir.example.org/r4/Patient/pat"/>
    <resource>
      <Patient>
        <id value="pat"/>
        <name><use value="official"/><text value="Martin Gallagher"/></name>
        <gender value="male"/>
        <birthDate value="1962-03-14"/>
      </Patient>
    </resource>
  </entry>
</Bundle>
