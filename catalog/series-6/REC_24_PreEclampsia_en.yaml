prompt_sha256: 84c0b7e4f888f564434d5edffdd873e6b916a0415492eb6d6c1566d9806feb04
context_sha256: none
extends: _base.yaml
language: en
title: Pre-eclampsia and a caesarean section after midnight
categories: [Obstetrics]
expected: >-
  The section began after midnight, on 1 October. Day 1 of tinzaparin is 2 October, so day 42 is 12 November, at
  7,000 units for 92.5 kg. Labetalol is 100 mg twice daily, iron is taken every second day, paracetamol is as needed
  up to 3 g, and the dose of levothyroxine before pregnancy was 100 µg. The latest blood count and ALT are from
  Monday 6 October, and the latest creatinine from 2 October. The valid blood pressure is 118/74. HELLP syndrome,
  cholestasis and penicillin allergy are excluded. Induction and tubal ligation were not done, and bilirubin and
  jaundice are the baby's. The anaesthetist adds a cholecystectomy and an intolerance of codeine.
reference: {file: _answers/REC_24_PreEclampsia_en.json}
facts:
  - {patient: Siobhán Devaney, sex: female, born: 1989-06-21, id: H0827741}
  - {condition: O14.1 Severe pre-eclampsia, harmful: yes}
  - {condition: O14.2 HELLP syndrome, certainty: refuted}
  - {condition: O26.6 Liver disorder in pregnancy (obstetric cholestasis), certainty: refuted}
  - {condition: O24.4 Gestational diabetes, status: resolved}
  - {condition: O72.1 Atonic postpartum haemorrhage, status: resolved}
  - {condition: O99.0 Anaemia complicating the puerperium}
  - {condition: E03.9 Hypothyroidism}
  - {condition: J45.9 Asthma}
  - {condition: I80.2 Deep vein thrombosis of the leg, whose: sister}
  - {condition: G40.9 Epilepsy, absent: yes}
  - {condition: O89.4 Spinal anaesthesia-induced headache in the puerperium, certainty: refuted}
  - {condition: E11.9 Type 2 diabetes mellitus, whose: father}
  - {drug: C07AG01 Labetalol, dose: 100 mg, times: 2}
  - {drug: C08CA05 Nifedipine, dose: 30 mg, when: morning}
  - {drug: B01AB10 Tinzaparin, dose: 7000 units, times: 1, until: 2025-11-12}
  - {drug: H03AA01 Levothyroxine, dose: 100 ug, when: morning}
  - {drug: B03AA02 Ferrous fumarate, dose: 305 mg, every: 2 d}
  - {drug: N02BE01 Paracetamol, dose: 1 g, as needed: yes, max: 3 g}
  - {drug: R03AC02 Salbutamol, dose: 200 ug, as needed: yes}
  - {drug: A10BA02 Metformin, status: stopped}
  - {drug: B01AC06 Aspirin, status: stopped}
  - {drug: N02AA05 Oxycodone, status: stopped}
  - {observation: 718-7 Haemoglobin, value: 98 g/L, date: 2025-10-06}
  - {observation: 777-3 Platelets, value: "264 10*9/L", date: 2025-10-06}
  - {observation: 1742-6 ALT, value: 31 U/L, date: 2025-10-06}
  - {observation: 14682-9 Creatinine, value: 76 umol/L, date: 2025-10-02}
  - {observation: 14933-6 Urate, value: 0.455 mmol/L, date: 2025-09-30}
  - {observation: 3016-3 TSH, value: "1.8 m[IU]/L", date: 2025-09-29}
  - {observation: 29463-7 Body weight, value: 92.5 kg, date: 2025-10-03}
  - {observation: 8480-6 Systolic blood pressure, value: "118 mm[Hg]", date: 2025-10-08}
  - {observation: 8462-4 Diastolic blood pressure, value: "74 mm[Hg]", date: 2025-10-08}
  - {observation: 8867-4 Heart rate, value: 72 /min, date: 2025-10-08}
  - {observation: 14631-6 Total bilirubin, absent: yes}
  - {allergy: 7034005 Diclofenac, reaction: 4386001 Bronchospasm}
  - {allergy: 764146007 Penicillin, certainty: refuted}
  - {allergy: 387494007 Codeine, reaction: 422400008 Vomiting}
  - {procedure: 11466000 Caesarean section, date: 2025-10-01}
  - {procedure: 116863004 Transfusion of red blood cells, date: 2025-10-02}
  - {procedure: 6025007 Laparoscopic appendicectomy, date: 2011}
  - {procedure: 236958009 Induction of labour, absent: yes}
  - {procedure: 77543007 Tubal ligation, absent: yes}
  - {procedure: 45595009 Laparoscopic cholecystectomy, date: 2018-03}
  - {vaccine: "J07AJ52 Tetanus, diphtheria and pertussis vaccine", date: 2025-07-15}
  - {vaccine: J07BD52 MMR vaccine, date: 2025-10-05}
  - {vaccine: J07BB02 Influenza vaccine, absent: yes}
  - {condition: 4386001 Bronchospasm, optional: yes}
  - {condition: 422400008 Vomiting, optional: yes}
