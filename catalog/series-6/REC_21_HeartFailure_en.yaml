prompt_sha256: a0eef38e22ae28dbeb7c3681e5270a02321b4f862c34ca93168e3251ba3bfa0f
context_sha256: none
extends: _base.yaml
language: en
title: Heart failure over the New Year
categories: [Cardiology]
expected: >-
  The potassium of 2 January was cancelled; the repeat of 4.6 was drawn after midnight, on 3 January. Sodium and
  creatinine of 2 January stand. The last weight is 84.9 kg, and the final echo gives 28 %. The latest digoxin level
  is that of 2 January. The ward round halves digoxin, returns bisoprolol and apixaban to the home doses, adds
  furosemide 40 mg at noon, ends sitagliptin and sets metformin at 500 mg twice daily. Pharmacy corrects allopurinol
  to 200 mg, spironolactone to 12.5 mg and the knee to the left, and the penicillin label is disproved. Angiography
  was not done. Embolism, pneumonia and aortic stenosis were excluded. The bowel cancer is the wife's. HbA1c is
  dated by the admission sample.
reference: {file: _answers/REC_21_HeartFailure_en.json}
facts:
  - {patient: Dennis Holloway, sex: male, born: 1946-03-17, id: W4418207}
  - {condition: I50.0 Congestive heart failure, harmful: yes}
  - {condition: I48.2 Chronic atrial fibrillation}
  - {condition: N17.9 Acute kidney injury, status: resolved}
  - {condition: E11.9 Type 2 diabetes mellitus}
  - {condition: I10 Essential hypertension}
  - {condition: M10.9 Gout}
  - {condition: I26.9 Pulmonary embolism, certainty: refuted}
  - {condition: J18.9 Pneumonia, certainty: refuted}
  - {condition: I35.0 Aortic stenosis, certainty: refuted}
  - {condition: I21.9 Myocardial infarction, whose: father}
  - {condition: C18.9 Colon cancer, absent: yes}
  - {condition: J45.9 Asthma, absent: yes}
  - {condition: E11.9 Type 2 diabetes mellitus, whose: sister}
  - {drug: C03CA01 Furosemide, dose: 80 mg, when: morning}
  - {drug: C03CA01 Furosemide, dose: 40 mg, when: noon}
  - {drug: C07AB07 Bisoprolol, dose: 2.5 mg, when: morning}
  - {drug: B01AF02 Apixaban, dose: 5 mg, times: 2}
  - {drug: C01AA05 Digoxin, dose: 62.5 ug, when: morning}
  - {drug: C03DA01 Spironolactone, dose: 12.5 mg, when: morning}
  - {drug: A10BK01 Dapagliflozin, dose: 10 mg, when: morning}
  - {drug: M04AA01 Allopurinol, dose: 200 mg, when: morning}
  - {drug: C10AA05 Atorvastatin, dose: 40 mg, when: night}
  - {drug: A10BA02 Metformin, dose: 500 mg, when: "morning, evening"}
  - {drug: A10BH01 Sitagliptin, status: stopped}
  - {drug: C09CA06 Candesartan, status: paused}
  - {drug: C08CA01 Amlodipine, status: stopped}
  - {drug: J01AA02 Doxycycline, status: stopped}
  - {observation: 2823-3 Potassium, value: 4.6 mmol/L, date: 2025-01-03}
  - {observation: 2951-2 Sodium, value: 137 mmol/L, date: 2025-01-02}
  - {observation: 14682-9 Creatinine, value: 122 umol/L, date: 2025-01-02}
  - {observation: 718-7 Haemoglobin, value: 11.8 g/dL, date: 2024-12-31}
  - {observation: 33762-6 NT-proBNP, value: 6840 pg/mL, date: 2024-12-27}
  - {observation: 29463-7 Body weight, value: 84.9 kg, date: 2025-01-02}
  - {observation: 10230-1 Left ventricular ejection fraction, value: 28 %, date: 2024-12-30}
  - {observation: 10535-3 Digoxin level, value: 1.4 ng/mL, date: 2025-01-02}
  - {observation: 8480-6 Systolic blood pressure, value: "114 mm[Hg]", date: 2025-01-03}
  - {observation: 8462-4 Diastolic blood pressure, value: "70 mm[Hg]", date: 2025-01-03}
  - {observation: 2708-6 Oxygen saturation, value: 95 %, date: 2025-01-03}
  - {observation: 59261-8 HbA1c, value: 58 mmol/mol, date: 2024-12-27}
  - {allergy: 386872004 Ramipril, reaction: 49727002 Cough}
  - {allergy: 387179001 Trimethoprim, reaction: 126485001 Urticaria}
  - {allergy: 764146007 Penicillin, certainty: refuted}
  - {procedure: 609588000 Total knee replacement, date: 2017, side: left}
  - {procedure: 33367005 Coronary angiography, absent: yes}
  - {vaccine: J07BB02 Influenza vaccine, date: 2024-12-31}
  - {vaccine: J07BN01 COVID-19 vaccine, absent: yes}
  - {condition: 49727002 Cough, optional: yes}
  - {condition: 126485001 Urticaria, optional: yes}
