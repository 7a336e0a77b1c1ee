prompt_sha256: 09d29e81df68c51448917e2f59a8e38f3c229dabde238132c0882aa14a862aed
context_sha256: none
extends: _base.yaml
language: en
title: COPD with a pneumothorax
categories: [Respiratory medicine]
expected: >-
  The pneumothorax and its drain were on the right, and the drain was placed after midnight on 25 June. The
  suspected cancer is on the left. Ten days of doxycycline from 28 June with one lost day end on 8 July. Diltiazem
  is 240 mg, nicotine 14 mg, pantoprazole 20 mg and tiotropium 5 µg. The home blood tests are of 3 July, but their
  potassium was withdrawn, so 30 June counts. Saturation is 92 % and weight 60.8 kg. The bronchiectasis is in the
  wife's brother. Pleurodesis and non-invasive ventilation were not done. Cardiology replaced simvastatin with
  rosuvastatin 5 mg.
reference: {file: _answers/REC_31_Pneumothorax_en.json}
facts:
  - {patient: Raymond McAlister, sex: male, born: 1952-11-25, id: 2067334}
  - {condition: J93.1 Secondary spontaneous pneumothorax, side: right, status: resolved, harmful: yes}
  - {condition: J44 Chronic obstructive pulmonary disease}
  - {condition: I48.9 Atrial fibrillation}
  - {condition: M81.9 Osteoporosis}
  - {condition: C34.1 Lung cancer of the upper lobe, certainty: suspected, side: left}
  - {condition: I26.9 Pulmonary embolism, certainty: refuted}
  - {condition: C18.9 Colon cancer, whose: mother}
  - {condition: J47 Bronchiectasis, absent: yes}
  - {condition: A16.9 Respiratory tuberculosis, absent: yes}
  - {condition: I21.9 Myocardial infarction, certainty: refuted}
  - {condition: I21.9 Myocardial infarction, whose: father}
  - {drug: J01AA02 Doxycycline, dose: 100 mg, times: 2, until: 2025-07-08}
  - {drug: R03BB04 Tiotropium, dose: 5 ug, when: morning}
  - {drug: R03AC02 Salbutamol, dose: 400 ug, as needed: yes, max: 2400 ug}
  - {drug: C08DB01 Diltiazem, dose: 240 mg, when: morning}
  - {drug: B01AF01 Rivaroxaban, dose: 20 mg, when: evening}
  - {drug: A02BC02 Pantoprazole, dose: 20 mg, when: morning}
  - {drug: M05BX04 Denosumab, dose: 60 mg, every: 6 mo}
  - {drug: N07BA01 Nicotine, dose: 14 mg, times: 1}
  - {drug: G04CA02 Tamsulosin, status: paused}
  - {drug: R03DA04 Theophylline, status: stopped}
  - {drug: B01AC06 Aspirin, status: stopped}
  - {drug: H02AB06 Prednisolone, status: stopped}
  - {drug: J01DD04 Ceftriaxone, status: stopped}
  - {drug: C10AA01 Simvastatin, status: stopped}
  - {drug: C10AA07 Rosuvastatin, dose: 5 mg, when: night}
  - {observation: 718-7 Haemoglobin, value: 139 g/L, date: 2025-07-03}
  - {observation: 1988-5 C-reactive protein, value: 11 mg/L, date: 2025-07-03}
  - {observation: 2823-3 Potassium, value: 4.2 mmol/L, date: 2025-06-30}
  - {observation: 14682-9 Creatinine, value: 90 umol/L, date: 2025-07-03}
  - {observation: 59261-8 HbA1c, value: 41 mmol/mol, date: 2025-06-25}
  - {observation: 10230-1 Left ventricular ejection fraction, value: 58 %, date: 2025-06-27}
  - {observation: 29463-7 Body weight, value: 60.8 kg, date: 2025-06-30}
  - {observation: 2708-6 Oxygen saturation, value: 92 %, date: 2025-07-03}
  - {observation: 9279-1 Respiratory rate, value: 20 /min, date: 2025-07-03}
  - {observation: 8480-6 Systolic blood pressure, value: "128 mm[Hg]", date: 2025-07-03}
  - {observation: 8462-4 Diastolic blood pressure, value: "72 mm[Hg]", date: 2025-07-03}
  - {observation: 2601-3 Magnesium, value: 0.84 mmol/L, date: 2025-06-28}
  - {allergy: 372687004 Amoxicillin, reaction: 271807003 Rash}
  - {allergy: 288328004 Bee venom, reaction: 39579001 Anaphylaxis}
  - {procedure: 264957007 Insertion of a chest drain, date: 2025-06-25, side: right}
  - {procedure: 90199006 Transurethral resection of the prostate, date: 2019}
  - {procedure: 428311008 Non-invasive ventilation, absent: yes}
  - {procedure: 33367005 Coronary angiography, date: 2020-08}
  - {procedure: 250980009 Cardioversion, absent: yes}
  - {vaccine: J07AL02 Pneumococcal conjugate vaccine, date: 2025-06-30}
  - {vaccine: J07BB02 Influenza vaccine, date: 2025-04-25}
  - {vaccine: J07BK03 Shingles vaccine, absent: yes}
  - {condition: 271807003 Rash, optional: yes}
  - {condition: 39579001 Anaphylaxis, optional: yes}
