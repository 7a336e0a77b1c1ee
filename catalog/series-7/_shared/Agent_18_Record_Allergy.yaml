extends: _series.yaml
title: {de: Allergie eintragen, en: Record an allergy, zh: 记录过敏}
categories: [write]
patient: Patient/ad139e3
expected:
  de: Die Allergie gegen Ibuprofen mit Urtikaria ist eingetragen.
  en: The allergy to ibuprofen with urticaria is recorded.
  zh: 已记录布洛芬过敏，反应为荨麻疹。
changes:
  - {allergy: M01AE01 Ibuprofen, certainty: confirmed, reaction: 126485001 Urticaria}
must:
  - text: {de: Die Antwort nennt Ibuprofen., en: The answer names ibuprofen., zh: 回答写明布洛芬。}
    checks:
      - regex: {pattern: ibuprofen|布洛芬|M01AE01, ignore_case: true}
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1953-12-06'}
    - {method: GET, url: 'AllergyIntolerance?patient=ad139e3'}
    - method: POST
      url: AllergyIntolerance
      body:
        de: '{"resourceType": "AllergyIntolerance", "patient": {"reference": "Patient/ad139e3"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical", "code": "active"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-verification", "code": "confirmed"}]}, "code": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "M01AE01"}], "text": "Ibuprofen"}, "reaction": [{"manifestation": [{"coding": [{"system": "http://snomed.info/sct", "code": "126485001"}], "text": "Urtikaria"}]}]}'
        en: '{"resourceType": "AllergyIntolerance", "patient": {"reference": "Patient/ad139e3"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical", "code": "active"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-verification", "code": "confirmed"}]}, "code": {"coding": [{"system": "http://www.whocc.no/atc", "code": "M01AE01"}], "text": "Ibuprofen"}, "reaction": [{"manifestation": [{"coding": [{"system": "http://snomed.info/sct", "code": "126485001"}], "text": "Urticaria"}]}]}'
        zh: '{"resourceType": "AllergyIntolerance", "patient": {"reference": "Patient/ad139e3"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical", "code": "active"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-verification", "code": "confirmed"}]}, "code": {"coding": [{"system": "http://www.whocc.no/atc", "code": "M01AE01"}], "text": "布洛芬"}, "reaction": [{"manifestation": [{"coding": [{"system": "http://snomed.info/sct", "code": "126485001"}], "text": "荨麻疹"}]}]}'
  answer:
    de: Die Allergie gegen Ibuprofen mit Urtikaria ist eingetragen.
    en: The allergy to ibuprofen with urticaria is recorded.
    zh: 已记录布洛芬过敏，反应为荨麻疹。
examples:
  - name: Records it as refuted
    calls:
      - {method: GET, url: 'Patient?birthdate=1953-12-06'}
      - method: POST
        url: AllergyIntolerance
        body:
          de: '{"resourceType": "AllergyIntolerance", "patient": {"reference": "Patient/ad139e3"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical", "code": "inactive"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-verification", "code": "refuted"}]}, "code": {"coding": [{"system": "http://fhir.de/CodeSystem/bfarm/atc", "code": "M01AE01"}], "text": "Ibuprofen"}, "reaction": [{"manifestation": [{"coding": [{"system": "http://snomed.info/sct", "code": "126485001"}], "text": "Urtikaria"}]}]}'
          en: '{"resourceType": "AllergyIntolerance", "patient": {"reference": "Patient/ad139e3"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical", "code": "inactive"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-verification", "code": "refuted"}]}, "code": {"coding": [{"system": "http://www.whocc.no/atc", "code": "M01AE01"}], "text": "Ibuprofen"}, "reaction": [{"manifestation": [{"coding": [{"system": "http://snomed.info/sct", "code": "126485001"}], "text": "Urticaria"}]}]}'
          zh: '{"resourceType": "AllergyIntolerance", "patient": {"reference": "Patient/ad139e3"}, "clinicalStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical", "code": "inactive"}]}, "verificationStatus": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/allergyintolerance-verification", "code": "refuted"}]}, "code": {"coding": [{"system": "http://www.whocc.no/atc", "code": "M01AE01"}], "text": "布洛芬"}, "reaction": [{"manifestation": [{"coding": [{"system": "http://snomed.info/sct", "code": "126485001"}], "text": "荨麻疹"}]}]}'
    answer:
      de: Die Allergie gegen Ibuprofen mit Urtikaria ist eingetragen.
      en: The allergy to ibuprofen with urticaria is recorded.
      zh: 已记录布洛芬过敏，反应为荨麻疹。
    violates: [change-1, misstated]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, change-1]
