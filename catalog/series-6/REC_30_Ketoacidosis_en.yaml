prompt_sha256: f55cc6971f0cdefde729286733ccd204fcbe1233652e76c3ba2db8c982d455ee
context_sha256: none
extends: _base.yaml
language: en
title: A teenager with ketoacidosis
categories: [Endocrinology]
expected: >-
  The emergency tests, with HbA1c and white cells, are of 29 January, and the head CT of 30 January. Glargine began
  at 29 units and was cut by 3 and by 2, to 24. Lispro is 9 units at breakfast and lunch and 11 at dinner.
  Montelukast is 10 mg and methylphenidate paused. Type 1 diabetes is confirmed and type 2 excluded; coeliac disease
  is suspected in him and established in his father. The grandfather is maternal. The scanned report is another
  boy's, so phosphate is 2.1 of 31 January. The last weight is 59 kg, and the wrist was the right. Seven days of
  fluconazole from 5 February end on 11 February.
reference: {file: _answers/REC_30_Ketoacidosis_en.json}
facts:
  - {patient: Jaylen Whitfield, sex: male, born: 2009-07-26, id: 48201773}
  - {condition: E10 Type 1 diabetes mellitus, harmful: yes}
  - {condition: E11 Type 2 diabetes mellitus, certainty: refuted}
  - {condition: N17.9 Acute kidney injury, status: resolved}
  - {condition: G93.6 Cerebral oedema, certainty: refuted}
  - {condition: J02.0 Streptococcal pharyngitis, certainty: refuted}
  - {condition: K90.0 Coeliac disease, certainty: suspected}
  - {condition: J45.9 Asthma}
  - {condition: F90.0 Attention deficit hyperactivity disorder}
  - {condition: K90.0 Coeliac disease, whose: father}
  - {condition: E06.3 Autoimmune (Hashimoto's) thyroiditis, whose: mother}
  - {condition: E11 Type 2 diabetes mellitus, whose: maternal grandfather}
  - {condition: D57.1 Sickle cell anaemia, absent: yes}
  - {condition: B37.0 Oral candidiasis}
  - {condition: L03.1 Cellulitis of a limb, certainty: refuted}
  - {condition: F32.9 Depression, absent: yes}
  - {drug: A10AE04 Insulin glargine, dose: 24 units, when: night}
  - {drug: A10AB04 Insulin lispro, dose: 9 units, when: "morning, noon"}
  - {drug: A10AB04 Insulin lispro, dose: 11 units, when: evening}
  - {drug: H04AA01 Glucagon, dose: 3 mg, as needed: yes}
  - {drug: A11CC05 Cholecalciferol, dose: 2000 units, times: 1}
  - {drug: R03AC02 Albuterol, dose: 180 ug, as needed: yes}
  - {drug: R03DC03 Montelukast, dose: 10 mg, when: night}
  - {drug: N06BA04 Methylphenidate, status: paused}
  - {drug: J01AA02 Doxycycline, status: stopped}
  - {drug: J01CA04 Amoxicillin, status: stopped}
  - {drug: A10BA02 Metformin, absent: yes}
  - {drug: L01XX05 Hydroxyurea, absent: yes}
  - {drug: J02AC01 Fluconazole, dose: 100 mg, times: 1, until: 2025-02-11}
  - {observation: 4548-4 HbA1c, value: 13.1 %, date: 2025-01-29}
  - {observation: 6690-2 White cell count, value: "18.2 10*9/L", date: 2025-01-29}
  - {observation: 2823-3 Potassium, value: 3.9 mmol/L, date: 2025-02-01}
  - {observation: 1963-8 Bicarbonate, value: 24 mmol/L, date: 2025-02-01}
  - {observation: 2160-0 Creatinine, value: 0.7 mg/dL, date: 2025-02-01}
  - {observation: 2777-1 Phosphate, value: 2.1 mg/dL, date: 2025-01-31}
  - {observation: 3016-3 TSH, value: "3.4 m[IU]/L", date: 2025-01-31}
  - {observation: 29463-7 Body weight, value: 59 kg, date: 2025-02-02}
  - {observation: 8302-2 Body height, value: 172 cm, date: 2025-01-31}
  - {observation: 718-7 Haemoglobin, absent: yes}
  - {observation: 2571-8 Triglycerides, value: 148 mg/dL, date: 2025-02-01}
  - {allergy: 735029006 Shellfish, reaction: 39579001 Anaphylaxis}
  - {allergy: 387207008 Ibuprofen, reaction: 41291007 Angioedema}
  - {procedure: 173422009 Tonsillectomy, date: 2015-12}
  - {procedure: 303653007 CT of the head, date: 2025-01-30}
  - {procedure: 20701002 Open reduction of fracture with internal fixation, date: 2022-09-14, side: right}
  - {vaccine: J07BB02 Influenza vaccine, date: 2025-02-01}
  - {vaccine: J07BM03 HPV vaccine, absent: yes}
  - {condition: 39579001 Anaphylaxis, optional: yes}
  - {condition: 41291007 Angioedema, optional: yes}
