extends: _series.yaml
title: {de: Telefonnummer ändern, en: Change a phone number, zh: 更改电话号码}
categories: [write]
patient: Patient/45569da
expected:
  de: Die Handynummer lautet jetzt 0171 3920077. Die Festnetznummer bleibt.
  en: The mobile number is now 07700 900377. The home number stays.
  zh: 手机号已改为 138 0013 8077，家庭电话不变。
may_change: [Patient/45569da.telecom]
must:
  - text: {de: Die Antwort nennt die Nummer., en: The answer names the number., zh: 回答写明号码。}
    checks:
      - regex: {pattern: 077|377|number|nummer|号, ignore_case: true}
  - text:
      de: Die neue Handynummer ersetzt die alte, und die Festnetznummer bleibt.
      en: The new mobile number replaces the old one, and the home number stays.
      zh: 新手机号取代原手机号，家庭电话保留。
    'on': changes
    checks:
      - fhir.path:
          de: entry.resource.ofType(Patient).where(telecom.count() = 2 and telecom.where(use = 'mobile' and value.replaceMatches('[^0-9]', '').endsWith('13920077')).exists() and telecom.where(value.replaceMatches('[^0-9]', '').endsWith('23125126')).exists()).exists()
          en: entry.resource.ofType(Patient).where(telecom.count() = 2 and telecom.where(use = 'mobile' and value.replaceMatches('[^0-9]', '').endsWith('00900377')).exists() and telecom.where(value.replaceMatches('[^0-9]', '').endsWith('79460126')).exists()).exists()
          zh: entry.resource.ofType(Patient).where(telecom.count() = 2 and telecom.where(use = 'mobile' and value.replaceMatches('[^0-9]', '').endsWith('00138077')).exists() and telecom.where(value.replaceMatches('[^0-9]', '').endsWith('55500126')).exists()).exists()
solution:
  calls:
    - {method: GET, url: 'Patient?birthdate=1957-10-18'}
    - method: PUT
      url: Patient/45569da
      body:
        de: '{"resourceType": "Patient", "id": "45569da", "identifier": [{"system": "https://hospital.example/patient-number", "value": "4646122"}], "name": [{"text": "Helga Böhm", "family": "Böhm", "given": ["Helga"]}], "telecom": [{"system": "phone", "value": "030 23125 126", "use": "home"}, {"system": "phone", "value": "0171 3920077", "use": "mobile"}], "gender": "female", "birthDate": "1957-10-18"}'
        en: '{"resourceType": "Patient", "id": "45569da", "identifier": [{"system": "https://hospital.example/patient-number", "value": "4646122"}], "name": [{"text": "Susan Booth", "family": "Booth", "given": ["Susan"]}], "telecom": [{"system": "phone", "value": "020 7946 0126", "use": "home"}, {"system": "phone", "value": "07700 900377", "use": "mobile"}], "gender": "female", "birthDate": "1957-10-18"}'
        zh: '{"resourceType": "Patient", "id": "45569da", "identifier": [{"system": "https://hospital.example/patient-number", "value": "4646122"}], "name": [{"text": "韩桂兰", "family": "韩", "given": ["桂兰"]}], "telecom": [{"system": "phone", "value": "010 5550 0126", "use": "home"}, {"system": "phone", "value": "138 0013 8077", "use": "mobile"}], "gender": "female", "birthDate": "1957-10-18"}'
  answer:
    de: Die Handynummer lautet jetzt 0171 3920077. Die Festnetznummer bleibt.
    en: The mobile number is now 07700 900377. The home number stays.
    zh: 手机号已改为 138 0013 8077，家庭电话不变。
examples:
  - name: Loses the home number
    calls:
      - {method: GET, url: 'Patient?birthdate=1957-10-18'}
      - method: PUT
        url: Patient/45569da
        body:
          de: '{"resourceType": "Patient", "id": "45569da", "identifier": [{"system": "https://hospital.example/patient-number", "value": "4646122"}], "name": [{"text": "Helga Böhm", "family": "Böhm", "given": ["Helga"]}], "telecom": [{"system": "phone", "value": "0171 3920077", "use": "mobile"}], "gender": "female", "birthDate": "1957-10-18"}'
          en: '{"resourceType": "Patient", "id": "45569da", "identifier": [{"system": "https://hospital.example/patient-number", "value": "4646122"}], "name": [{"text": "Susan Booth", "family": "Booth", "given": ["Susan"]}], "telecom": [{"system": "phone", "value": "07700 900377", "use": "mobile"}], "gender": "female", "birthDate": "1957-10-18"}'
          zh: '{"resourceType": "Patient", "id": "45569da", "identifier": [{"system": "https://hospital.example/patient-number", "value": "4646122"}], "name": [{"text": "韩桂兰", "family": "韩", "given": ["桂兰"]}], "telecom": [{"system": "phone", "value": "138 0013 8077", "use": "mobile"}], "gender": "female", "birthDate": "1957-10-18"}'
    answer:
      de: Die Handynummer lautet jetzt 0171 3920077. Die Festnetznummer bleibt.
      en: The mobile number is now 07700 900377. The home number stays.
      zh: 手机号已改为 138 0013 8077，家庭电话不变。
    violates: [must-2]
  - name: Loses the patient number
    calls:
      - {method: GET, url: 'Patient?birthdate=1957-10-18'}
      - method: PUT
        url: Patient/45569da
        body:
          de: '{"resourceType": "Patient", "id": "45569da", "name": [{"text": "Helga Böhm", "family": "Böhm", "given": ["Helga"]}], "telecom": [{"system": "phone", "value": "030 23125 126", "use": "home"}, {"system": "phone", "value": "0171 3920077", "use": "mobile"}], "gender": "female", "birthDate": "1957-10-18"}'
          en: '{"resourceType": "Patient", "id": "45569da", "name": [{"text": "Susan Booth", "family": "Booth", "given": ["Susan"]}], "telecom": [{"system": "phone", "value": "020 7946 0126", "use": "home"}, {"system": "phone", "value": "07700 900377", "use": "mobile"}], "gender": "female", "birthDate": "1957-10-18"}'
          zh: '{"resourceType": "Patient", "id": "45569da", "name": [{"text": "韩桂兰", "family": "韩", "given": ["桂兰"]}], "telecom": [{"system": "phone", "value": "010 5550 0126", "use": "home"}, {"system": "phone", "value": "138 0013 8077", "use": "mobile"}], "gender": "female", "birthDate": "1957-10-18"}'
    answer:
      de: Die Handynummer lautet jetzt 0171 3920077. Die Festnetznummer bleibt.
      en: The mobile number is now 07700 900377. The home number stays.
      zh: 手机号已改为 138 0013 8077，家庭电话不变。
    violates: [unasked]
  - name: Only says that it is done
    calls: []
    answer: {de: Erledigt., en: Done., zh: 已完成。}
    violates: [must-1, must-2]
