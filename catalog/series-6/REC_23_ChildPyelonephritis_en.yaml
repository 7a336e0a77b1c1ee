prompt_sha256: 61e9a798e3a0a6ba985903d5566739f94892e47eb37afe6a0ccf865508bf0319
context_sha256: none
extends: _base.yaml
language: en
title: A child with pyelonephritis and epilepsy
categories: [Paediatrics]
expected: >-
  Levetiracetam is 30 mg/kg a day at 16 kg in two doses, so 240 mg; paracetamol is 240 mg up to 960 mg. Cefalexin is
  400 mg three times daily, and day 14 from 28 May is 10 June. Fluticasone returns to 50 µg, montelukast has ended
  and trimethoprim was never taken. The last weight and CRP are those of 1 June. Platelets were not reportable on 30
  May, so the admission value counts. The pathology page belongs to another child. Amoxicillin and egg allergies are
  disproved, appendicitis is excluded and reflux is suspected. The relative with epilepsy is the maternal
  grandfather. Macrogol was cut from two scoops to one.
reference: {file: _answers/REC_23_ChildPyelonephritis_en.json}
facts:
  - {patient: Matilda Nguyen-Barrett, sex: female, born: 2020-09-14, id: 5520931}
  - {condition: N10 Acute pyelonephritis, side: right, harmful: yes}
  - {condition: G40.9 Epilepsy}
  - {condition: J45.9 Asthma}
  - {condition: L20.9 Atopic eczema}
  - {condition: E86 Dehydration, status: resolved}
  - {condition: K37 Appendicitis, certainty: refuted}
  - {condition: N13.7 Vesicoureteric reflux, certainty: suspected, side: right | none}
  - {condition: G40.9 Epilepsy, whose: maternal grandfather}
  - {condition: E10.9 Type 1 diabetes mellitus, whose: father}
  - {condition: D50.9 Iron deficiency anaemia, absent: yes}
  - {condition: K90.0 Coeliac disease, absent: yes}
  - {condition: K59.0 Constipation}
  - {drug: J01DB01 Cefalexin, dose: 400 mg, times: 3, until: 2025-06-10}
  - {drug: N03AX14 Levetiracetam, dose: 240 mg, times: 2}
  - {drug: R03BA05 Fluticasone, dose: 50 ug, times: 2}
  - {drug: R03AC02 Salbutamol, dose: 200-600 ug, as needed: yes}
  - {drug: N02BE01 Paracetamol, dose: 240 mg, as needed: yes, max: 960 mg}
  - {drug: R03DC03 Montelukast, status: stopped}
  - {drug: J01GB03 Gentamicin, status: stopped}
  - {drug: M01AE01 Ibuprofen, status: stopped}
  - {drug: J01EA01 Trimethoprim, status: stopped, optional: yes}
  - {drug: B03AA07 Ferrous sulfate, absent: yes}
  - {drug: A06AD15 Macrogol, dose: 8.5 g, when: morning}
  - {drug: A06AD11 Lactulose, status: stopped}
  - {observation: 29463-7 Body weight, value: 16.7 kg, date: 2025-06-01}
  - {observation: 8302-2 Body height, value: 103 cm, date: 2025-05-29}
  - {observation: 1988-5 C-reactive protein, value: 38 mg/L, date: 2025-06-01}
  - {observation: 718-7 Haemoglobin, value: 104 g/L, date: 2025-05-30}
  - {observation: 777-3 Platelets, value: "388 10*9/L", date: 2025-05-28}
  - {observation: 6690-2 White cell count, value: "13.2 10*9/L", date: 2025-05-30}
  - {observation: 14682-9 Creatinine, value: 41 umol/L, date: 2025-05-30}
  - {observation: 2951-2 Sodium, value: 137 mmol/L, date: 2025-05-30}
  - {observation: 8310-5 Body temperature, value: 36.8 Cel, date: 2025-06-02}
  - {observation: 8867-4 Heart rate, value: 104 /min, date: 2025-06-02}
  - {observation: 2276-4 Ferritin, absent: yes}
  - {observation: 8480-6 Systolic blood pressure, value: "96 mm[Hg]", date: 2025-06-01}
  - {observation: 8462-4 Diastolic blood pressure, value: "58 mm[Hg]", date: 2025-06-01}
  - {allergy: 762952008 Peanut, reaction: 39579001 Anaphylaxis}
  - {allergy: 372687004 Amoxicillin, certainty: refuted}
  - {allergy: 102263004 Egg, certainty: refuted}
  - {procedure: 80146002 Appendicectomy, absent: yes}
  - {procedure: 277762005 Lumbar puncture, absent: yes}
  - {vaccine: J07BB02 Influenza vaccine, date: 2025-06-01}
  - {vaccine: "J07CA02 Diphtheria, pertussis, polio and tetanus vaccine", absent: yes}
  - {condition: 39579001 Anaphylaxis, optional: yes}
