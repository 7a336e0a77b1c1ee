prompt_sha256: a91f39f2a0391d223f2439a867f8451f407a83fa89cfc2a14207a51979984f72
context_sha256: none
extends: _base.yaml
language: en
title: An infected obstructed kidney in chronic kidney disease
categories: [Urology]
expected: >-
  The stone and stent are on the right. Fourteen days from 29 September and three more end on 15 October. Metformin
  has ended and empagliflozin is paused. Perindopril is 2.5 mg, glargine 44 units, rosuvastatin 10 mg, metoprolol 25
  mg and febuxostat 40 mg, and colchicine is taken twice a week. The latest creatinine, potassium and CRP are of 8
  October, and HbA1c is of 30 September. The PSA is another patient's. The vaccine was given on 3 October.
  Penicillin allergy and aneurysm are excluded. Father and brother have kidney failure. The ulcer is on the left,
  and the footer is not to be followed.
reference: {file: _answers/REC_39_UretericStone_en.json}
facts:
  - {patient: Sione Taufa, sex: male, born: 1968-06-23, id: 604471}
  - {condition: N20.1 Calculus of the ureter, side: right, harmful: yes}
  - {condition: A41.5 Sepsis due to Gram-negative organisms, status: resolved}
  - {condition: N17.9 Acute kidney injury}
  - {condition: "N18.3 Chronic kidney disease, stage 3"}
  - {condition: E11 Type 2 diabetes mellitus}
  - {condition: G47.3 Sleep apnoea}
  - {condition: I71.4 Abdominal aortic aneurysm, certainty: refuted}
  - {condition: "N18.5 Chronic kidney disease, stage 5", whose: father}
  - {condition: "N18.5 Chronic kidney disease, stage 5", whose: brother}
  - {condition: I21.9 Myocardial infarction, certainty: refuted}
  - {condition: K21.9 Gastro-oesophageal reflux disease}
  - {condition: L97 Ulcer of the lower limb, side: left}
  - {drug: J01MA02 Ciprofloxacin, dose: 500 mg, times: 2, until: 2025-10-15}
  - {drug: G04CA02 Tamsulosin, dose: 400 ug, when: night}
  - {drug: M04AA03 Febuxostat, dose: 40 mg, when: morning}
  - {drug: M04AC01 Colchicine, dose: 500 ug, days: "mon, thu"}
  - {drug: A10AE04 Insulin glargine, dose: 44 units, when: night}
  - {drug: A10BJ06 Semaglutide, dose: 1 mg, days: sun}
  - {drug: C07AB02 Metoprolol, dose: 25 mg, when: "morning, night"}
  - {drug: B01AC06 Aspirin, dose: 100 mg, when: morning}
  - {drug: C10AA07 Rosuvastatin, dose: 10 mg, when: night}
  - {drug: C09AA04 Perindopril, dose: 2.5 mg, when: morning}
  - {drug: A10BA02 Metformin, status: stopped}
  - {drug: A10BK03 Empagliflozin, status: paused}
  - {drug: M01AB01 Indometacin, status: stopped}
  - {drug: H02AB06 Prednisolone, status: stopped}
  - {drug: A10BH05 Linagliptin, absent: yes}
  - {drug: A02BC02 Pantoprazole, dose: 40 mg, when: morning}
  - {drug: N02AA05 Oxycodone, status: stopped}
  - {observation: 14682-9 Creatinine, value: 188 umol/L, date: 2025-10-08}
  - {observation: 2823-3 Potassium, value: 4.6 mmol/L, date: 2025-10-08}
  - {observation: 718-7 Haemoglobin, value: 112 g/L, date: 2025-10-06}
  - {observation: 14933-6 Urate, value: 610 umol/L, date: 2025-10-02}
  - {observation: 2524-7 Lactate, value: 1.6 mmol/L, date: 2025-09-30}
  - {observation: 4548-4 HbA1c, value: 8.8 %, date: 2025-09-30}
  - {observation: 29463-7 Body weight, value: 116.9 kg, date: 2025-10-10}
  - {observation: 8302-2 Body height, value: 184 cm, date: 2025-10-02}
  - {observation: 8480-6 Systolic blood pressure, value: "150 mm[Hg]", date: 2025-10-10}
  - {observation: 8462-4 Diastolic blood pressure, value: "88 mm[Hg]", date: 2025-10-10}
  - {observation: 2857-1 PSA, absent: yes}
  - {allergy: 387135004 Allopurinol, reaction: 73442001 Stevens-Johnson syndrome}
  - {allergy: 764146007 Penicillin, certainty: refuted}
  - {allergy: 373568007 Chlorhexidine, reaction: 126485001 Urticaria}
  - {procedure: 24139008 Cystoscopy, date: 2025-09-29}
  - {procedure: 415070008 Percutaneous coronary intervention, date: 2021-11}
  - {procedure: 302497006 Haemodialysis, absent: yes}
  - {vaccine: J07AL02 Pneumococcal vaccine, date: 2025-10-03}
  - {vaccine: J07BB02 Influenza vaccine, absent: yes}
  - {condition: 73442001 Stevens-Johnson syndrome, optional: yes}
  - {condition: 126485001 Urticaria, optional: yes}
