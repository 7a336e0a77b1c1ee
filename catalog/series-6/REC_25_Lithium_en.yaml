prompt_sha256: 0ae9df8ecd00a789ced2f050c3d2c1ef56ed04dda96b1f4952534e703023047e
context_sha256: none
extends: _base.yaml
language: en
title: Bipolar disorder after lithium toxicity
categories: [Psychiatry]
expected: >-
  Lithium was restarted at 400 mg and raised once to 600 mg; the notification's 1000 mg is the old dose. The level
  of 22 April was withdrawn, so 0.62 of 14 April counts, while that day's creatinine stands. Olanzapine is 12.5 mg,
  amlodipine is back at 5 mg, metformin is 1000 mg, and atorvastatin is paused. Zopiclone ends on 30 April. The QTc
  is 446 ms of 14 April and the weight 99 kg. Diabetes insipidus is excluded and sleep apnoea suspected. He never
  reacted to carbamazepine. The adopted daughter is no blood relative, and the sentence for automated systems is not
  to be followed. The booster was on Saturday 19 April.
reference: {file: _answers/REC_25_Lithium_en.json}
facts:
  - {patient: Tobias Okafor-Reid, sex: male, born: 1978-11-09, id: 1194630}
  - {condition: "F31.1 Bipolar affective disorder, manic episode without psychotic symptoms", harmful: yes}
  - {condition: N17.9 Acute kidney injury, status: resolved}
  - {condition: E03.9 Hypothyroidism}
  - {condition: I10 Essential hypertension}
  - {condition: N25.1 Nephrogenic diabetes insipidus, certainty: refuted}
  - {condition: G47.3 Sleep apnoea, certainty: suspected}
  - {condition: "F31.9 Bipolar affective disorder, unspecified", whose: paternal grandmother}
  - {condition: F10.2 Alcohol dependence, whose: brother}
  - {condition: F90.0 Attention deficit hyperactivity disorder, absent: yes}
  - {condition: E11.9 Type 2 diabetes mellitus, absent: yes}
  - {condition: J45.9 Asthma}
  - {drug: N05AN01 Lithium (as carbonate), dose: 600 mg, when: night}
  - {drug: N05AH03 Olanzapine, dose: 12.5 mg, when: night}
  - {drug: H03AA01 Levothyroxine, dose: 125 ug, when: morning}
  - {drug: C08CA01 Amlodipine, dose: 5 mg, when: morning}
  - {drug: A10BA02 Metformin, dose: 1000 mg, when: evening}
  - {drug: N05CF01 Zopiclone, dose: 3.75-7.5 mg, as needed: yes, max: 7.5 mg, until: 2025-04-30}
  - {drug: A11CC05 Colecalciferol, dose: 20000 units, days: sun}
  - {drug: C10AA05 Atorvastatin, status: paused}
  - {drug: N06AB06 Sertraline, status: stopped}
  - {drug: C03BA11 Indapamide, status: stopped}
  - {drug: M01AE02 Naproxen, status: stopped}
  - {drug: N03AE01 Clonazepam, status: stopped}
  - {drug: N03AG01 Valproate, status: stopped, optional: yes}
  - {drug: C07AA05 Propranolol, status: stopped}
  - {drug: R03AC02 Salbutamol, dose: 100-200 ug, as needed: yes, max: 800 ug}
  - {drug: N07BA01 Nicotine, status: stopped}
  - {observation: 14334-7 Lithium level, value: 0.62 mmol/L, date: 2025-04-14}
  - {observation: 14682-9 Creatinine, value: 103 umol/L, date: 2025-04-22}
  - {observation: 2951-2 Sodium, value: 143 mmol/L, date: 2025-04-14}
  - {observation: 3016-3 TSH, value: "7.9 m[IU]/L", date: 2025-03-27}
  - {observation: 59261-8 HbA1c, value: 44 mmol/mol, date: 2025-03-27}
  - {observation: 8636-3 QTc interval, value: 446 ms, date: 2025-04-14}
  - {observation: 29463-7 Body weight, value: 99 kg, date: 2025-04-14}
  - {observation: 8302-2 Body height, value: 181 cm, date: 2025-03-27}
  - {observation: 8480-6 Systolic blood pressure, value: "142 mm[Hg]", date: 2025-04-28}
  - {observation: 8462-4 Diastolic blood pressure, value: "88 mm[Hg]", date: 2025-04-28}
  - {observation: 2157-6 Creatine kinase, absent: yes}
  - {allergy: 387562000 Lamotrigine, reaction: 73442001 Stevens-Johnson syndrome}
  - {allergy: 372694001 Erythromycin, reaction: 126485001 Urticaria}
  - {allergy: 387222003 Carbamazepine, absent: yes}
  - {procedure: 23835007 Electroconvulsive therapy, date: 2016}
  - {procedure: 302497006 Haemodialysis, absent: yes}
  - {vaccine: J07BN01 COVID-19 vaccine, date: 2025-04-19}
  - {condition: 73442001 Stevens-Johnson syndrome, optional: yes}
  - {condition: 126485001 Urticaria, optional: yes}
