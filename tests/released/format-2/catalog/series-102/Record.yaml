prompt_sha256: 7cd163437a8cb7e1d007629cef08b0ab587d056a2032bb31710d25092c4eb3d9
context_sha256: none
kind: agent
language: en
records: _records.ndjson
now: 2026-03-01T12:00:00+01:00
patient: Patient/berg
changes:
  - {condition: I10}
solution:
  calls:
    - method: POST
      url: Condition
      body: '{"resourceType": "Condition", "subject": {"reference": "Patient/berg"}, "code": {"coding": [{"system": "http://hl7.org/fhir/sid/icd-10", "code": "I10"}]}}'
  answer: I recorded I10.
