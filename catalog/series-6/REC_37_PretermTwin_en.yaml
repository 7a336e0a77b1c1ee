prompt_sha256: 25628845e2559be3d42c8b151ecee656adfecb77c15b5a92714f9d5ae5af09e7
context_sha256: none
extends: _base.yaml
language: en
title: A preterm twin goes home
categories: [Neonatology]
expected: >-
  He was born seven minutes after 23:56, so on 17 February, and was intubated that day. The lumbar puncture was on 6
  March. Chlorothiazide is 25 mg in the morning, omeprazole 3 mg and colecalciferol 600 units; spironolactone and
  folic acid have ended. The hernia is on the right and not yet repaired. Levothyroxine is 25 µg. Retinopathy,
  thrush and nystatin are his sister's, and the penicillin allergy is his mother's. The potassium of 22 April was
  rejected. Two vaccines were given on 16 April and rotavirus vaccine on 17 April. The uncle with cystic fibrosis is
  paternal.
reference: {file: _answers/REC_37_PretermTwin_en.json}
facts:
  - {patient: Idris Abernethy-Shah, sex: male, born: 2025-02-17, id: N5508342}
  - {condition: P27.1 Bronchopulmonary dysplasia, harmful: yes}
  - {condition: P22.0 Respiratory distress syndrome of the newborn, status: resolved}
  - {condition: Q25.0 Patent ductus arteriosus, status: resolved}
  - {condition: P59.0 Jaundice of prematurity, status: resolved}
  - {condition: P61.2 Anaemia of prematurity}
  - {condition: K40.9 Inguinal hernia, side: right}
  - {condition: K42.9 Umbilical hernia}
  - {condition: G03.9 Meningitis, certainty: refuted}
  - {condition: P77 Necrotising enterocolitis, certainty: refuted}
  - {condition: H35.1 Retinopathy of prematurity, certainty: refuted}
  - {condition: H35.1 Retinopathy of prematurity, whose: sister}
  - {condition: E84.9 Cystic fibrosis, whose: paternal uncle}
  - {condition: J45.9 Asthma, whose: father}
  - {condition: E03.9 Hypothyroidism, whose: mother}
  - {condition: E03.1 Congenital hypothyroidism}
  - {drug: C03AA04 Chlorothiazide, dose: 25 mg, when: morning}
  - {drug: C03DA01 Spironolactone, status: stopped}
  - {drug: A02BC01 Omeprazole, dose: 3 mg, when: morning}
  - {drug: A11CC05 Colecalciferol, dose: 600 units, times: 1}
  - {drug: B03BB01 Folic acid, status: stopped}
  - {drug: N06BC01 Caffeine, status: stopped}
  - {drug: J01GB03 Gentamicin, status: stopped}
  - {drug: A07AA02 Nystatin, absent: yes}
  - {drug: H03AA01 Levothyroxine, dose: 25 ug, when: morning}
  - {observation: 29463-7 Body weight, value: 2.74 kg, date: 2025-04-28}
  - {observation: 9843-4 Head circumference, value: 32.8 cm, date: 2025-04-20}
  - {observation: 8302-2 Body height, value: 46 cm, date: 2025-04-23}
  - {observation: 8867-4 Heart rate, value: 152 /min, date: 2025-04-28}
  - {observation: 9279-1 Respiratory rate, value: 52 /min, date: 2025-04-23}
  - {observation: 718-7 Haemoglobin, value: 98 g/L, date: 2025-04-22}
  - {observation: 2823-3 Potassium, value: 4.4 mmol/L, date: 2025-04-14}
  - {observation: 6768-6 Alkaline phosphatase, value: 540 U/L, date: 2025-04-22}
  - {observation: 14631-6 Total bilirubin, value: 48 umol/L, date: 2025-03-03}
  - {observation: 3016-3 TSH, value: "24 m[IU]/L", date: 2025-04-22}
  - {allergy: 764146007 Penicillin, absent: yes}
  - {procedure: 112798008 Endotracheal intubation, date: 2025-02-17}
  - {procedure: 277762005 Lumbar puncture, date: 2025-03-06}
  - {procedure: 116863004 Transfusion of red blood cells, date: 2025-03-19}
  - {procedure: 44558001 Inguinal hernia repair, absent: yes}
  - {vaccine: J07CA09 Hexavalent (6-in-1) vaccine, date: 2025-04-16}
  - {vaccine: J07AH09 Meningococcal B vaccine, date: 2025-04-16}
  - {vaccine: J07BH01 Rotavirus vaccine, date: 2025-04-17}
