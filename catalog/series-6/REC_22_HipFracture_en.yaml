prompt_sha256: fd06a7b1212847ac3b151c290e49ad32b07d85e57d1153f95e7f638e1050e733
context_sha256: none
extends: _base.yaml
language: en
title: Hip fracture with a transfer to rehabilitation
categories: [Orthopaedics]
expected: >-
  The operative report settles the left side and 28 February, so the second day after surgery, with the transfusion,
  is 1 March of a leap year. The last blood count was voided: haemoglobin is the bedside 9.3 of 3 March, and
  platelets are those of 2 March. Tdap was given on 26 February. The thrombosis is confirmed, enoxaparin has ended,
  and the phone call sets apixaban at 5 mg twice daily until 31 May. Lisinopril is half of two 20 mg tablets,
  metoprolol is 25 mg, acetaminophen is 650 mg, and oxycodone is 2.5 mg up to 7.5 mg a day. Latex allergy appears
  only in the nursing notes. The sister had breast cancer and the mother a stroke; the stepfather is no blood
  relative. Vitamin B12 is dated by the admission specimen.
reference: {file: _answers/REC_22_HipFracture_en.json}
facts:
  - {patient: Lorraine Kowalczyk, sex: female, born: 1940-08-23, id: 70355182}
  - {condition: S72.0 Fracture of neck of femur, side: left, harmful: yes}
  - {condition: I80.2 Deep vein thrombosis of the leg, side: left}
  - {condition: I10 Essential hypertension}
  - {condition: E03.9 Hypothyroidism}
  - {condition: K21.9 Gastro-oesophageal reflux disease}
  - {condition: D62 Acute posthaemorrhagic anaemia}
  - {condition: F05.9 Delirium, status: resolved}
  - {condition: N39.0 Urinary tract infection, certainty: refuted}
  - {condition: F03 Dementia, certainty: suspected}
  - {condition: C50.9 Breast cancer, whose: sister}
  - {condition: I64 Stroke, whose: mother}
  - {condition: G20 Parkinson's disease, absent: yes}
  - {condition: M80.9 Osteoporosis with pathological fracture}
  - {drug: B01AF02 Apixaban, dose: 5 mg, times: 2, until: 2024-05-31}
  - {drug: B01AB05 Enoxaparin, status: stopped}
  - {drug: N02BE01 Acetaminophen, dose: 650 mg, every: 8 h}
  - {drug: N02AA05 Oxycodone, dose: 2.5 mg, as needed: yes, max: 7.5 mg}
  - {drug: C09AA03 Lisinopril, dose: 20 mg, when: morning}
  - {drug: C03AA03 Hydrochlorothiazide, status: stopped}
  - {drug: H03AA01 Levothyroxine, dose: 75 ug, when: morning}
  - {drug: C07AB02 Metoprolol, dose: 25 mg, times: 1}
  - {drug: A02BC01 Omeprazole, dose: 20 mg, when: "morning, evening"}
  - {drug: A06AB06 Senna, dose: 17.2 mg, when: night}
  - {drug: B01AC06 Aspirin, status: paused}
  - {drug: B03AA07 Ferrous sulfate, dose: 325 mg, days: "mon, wed, fri"}
  - {drug: N02AX02 Tramadol, status: stopped}
  - {drug: J01DD04 Ceftriaxone, status: stopped}
  - {drug: M05BA04 Alendronic acid, status: stopped | paused, optional: yes}
  - {drug: A11CC05 Cholecalciferol, dose: 2000 units, when: morning}
  - {drug: N05CH01 Melatonin, status: stopped}
  - {observation: 718-7 Haemoglobin, value: 9.3 g/dL, date: 2024-03-03}
  - {observation: 777-3 Platelets, value: "210 10*9/L", date: 2024-03-02}
  - {observation: 2951-2 Sodium, value: 134 mmol/L, date: 2024-03-01}
  - {observation: 2160-0 Creatinine, value: 0.9 mg/dL, date: 2024-03-01}
  - {observation: 3016-3 TSH, value: "0.12 m[IU]/L", date: 2024-02-27}
  - {observation: 29463-7 Body weight, value: 56.4 kg, date: 2024-02-27}
  - {observation: 8310-5 Body temperature, value: 37 Cel, date: 2024-03-03}
  - {observation: 8480-6 Systolic blood pressure, value: "132 mm[Hg]", date: 2024-03-03}
  - {observation: 8462-4 Diastolic blood pressure, value: "74 mm[Hg]", date: 2024-03-03}
  - {observation: 2132-9 Vitamin B12, value: 412 pg/mL, date: 2024-02-26}
  - {allergy: 387406002 Sulfonamides, reaction: 271807003 Rash}
  - {allergy: 387494007 Codeine, reaction: 422400008 Vomiting}
  - {allergy: 111088007 Latex, reaction: 126485001 Urticaria}
  - {procedure: 386649003 Partial hip replacement by prosthesis, date: 2024-02-28, side: left}
  - {procedure: 116863004 Transfusion of red blood cells, date: 2024-03-01}
  - {procedure: 38102005 Cholecystectomy, date: 1988}
  - {procedure: 52734007 Total hip replacement, absent: yes}
  - {vaccine: "J07AJ52 Tetanus, diphtheria and pertussis vaccine", date: 2024-02-26}
  - {vaccine: J07AL02 Pneumococcal vaccine, absent: yes}
  - {condition: 271807003 Rash, optional: yes}
  - {condition: 422400008 Vomiting, optional: yes}
  - {condition: 126485001 Urticaria, optional: yes}
