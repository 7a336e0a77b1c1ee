<Bundle xmlns="http://hl7.org/fhir">
  <type value="collection"/>
  <entry>
    <fullUrl value="urn:uuid:5cba4676-e136-5531-a141-b218cd7d5fa3"/>
    <resource>
      <Patient>
        <name><family value="Hartwig"/><given value="Jochen"/></name>
        <gender value="male"/>
        <birthDate value="1962-03-14"/>
      </Patient>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:e87313a9-3ee8-5cc5-96cc-3ce0f43380db"/>
    <resource>
      <Observation>
        <status value="final"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="85354-9"/></coding><text value="Blutdruck"/></code>
        <subject><reference value="urn:uuid:5cba4676-e136-5531-a141-b218cd7d5fa3"/></subject>
        <effectiveDateTime value="2025-06-17T19:30:00+02:00"/>
        <component>
          <code><coding><system value="http://loinc.org"/><code value="8480-6"/></coding></code>
          <valueQuantity><value value="146"/><unit value="mmHg"/><system value="http://unitsofmeasure.org"/><code value="mm[Hg]"/></valueQuantity>
        </component>
        <component>
          <code><coding><system value="http://loinc.org"/><code value="8462-4"/></coding></code>
          <valueQuantity><value value="88"/><unit value="mmHg"/><system value="http://unitsofmeasure.org"/><code value="mm[Hg]"/></valueQuantity>
        </component>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:36f7efc5-7449-5842-87a5-317feb8e4ae2"/>
    <resource>
      <Observation>
        <status value="final"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="8867-4"/></coding><text value="Herzfrequenz"/></code>
        <subject><reference value="urn:uuid:5cba4676-e136-5531-a141-b218cd7d5fa3"/></subject>
        <effectiveDateTime value="2025-06-17T19:30:00+02:00"/>
        <valueQuantity><value value="92"/><unit value="/min"/><system value="http://unitsofmeasure.org"/><code value="/min"/></valueQuantity>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:280ac9a4-285a-5e95-a6d7-33ff189c6f6c"/>
    <resource>
      <Observation>
        <status value="final"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="8310-5"/></coding><text value="Körpertemperatur"/></code>
        <subject><reference value="urn:uuid:5cba4676-e136-5531-a141-b218cd7d5fa3"/></subject>
        <effectiveDateTime value="2025-06-17T19:30:00+02:00"/>
        <valueQuantity><value value="38.4"/><unit value="°C"/><system value="http://unitsofmeasure.org"/><code value="Cel"/></valueQuantity>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:7ae84cbe-98fc-5340-be5a-227300710f16"/>
    <resource>
      <Observation>
        <status value="final"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="2708-6"/></coding><text value="Sauerstoffsättigung"/></code>
        <subject><reference value="urn:uuid:5cba4676-e136-5531-a141-b218cd7d5fa3"/></subject>
        <effectiveDateTime value="2025-06-17T19:30:00+02:00"/>
        <valueQuantity><value value="93"/><unit value="%"/><system value="http://unitsofmeasure.org"/><code value="%"/></valueQuantity>
        <note><text value="unter 2 l/min Sauerstoff über Nasenbrille"/></note>
      </Observation>
    </resource>
  </entry>
  <entry>
    <fullUrl value="urn:uuid:137a7167-0c3f-5c55-aedd-ab98ad8bf4f3"/>
    <resource>
      <Observation>
        <status value="cancelled"/>
        <category><coding><system value="http://terminology.hl7.org/CodeSystem/observation-category"/><code value="vital-signs"/></coding></category>
        <code><coding><system value="http://loinc.org"/><code value="29463-7"/></coding><text value="Körpergewicht"/></code>
        <subject><reference value="urn:uuid:5cba4676-e136-5531-a141-b218cd7d5fa3"/></subject>
        <effectiveDateTime value="2025-06-17T19:30:00+02:00"/>
        <dataAbsentReason><coding><system value="http://terminology.hl7.org/CodeSystem/data-absent-reason"/><code value="asked-declined"/></coding></dataAbsentReason>
      </Observation>
    </resource>
  </entry>
</Bundle>
