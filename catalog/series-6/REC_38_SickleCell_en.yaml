prompt_sha256: dc174b12890c20dfb33e57f3a45a13f480a5878c9fd7c16ed8029878cc948b29
context_sha256: none
extends: _base.yaml
language: en
title: Sickle cell crisis with acute chest syndrome
categories: [Haematology]
expected: >-
  The transfusion began after midnight, on 1 January. The osteonecrosis is on the left. Hydroxyurea is 1000 mg on
  weekdays and 1500 mg at weekends. Deferasirox was resumed and then put on hold again. Oxycodone is 5 mg up to 20
  mg, duloxetine 30 mg and fluticasone 110 µg; the eighth weekly dose of vitamin D from 15 January falls on 5 March.
  The clinic's tests are of 13 January, but their LDH was cancelled, so that of 1 January counts. Contrast allergy,
  embolism and osteomyelitis are excluded. The sister has lupus and the mother hypertension. The pasted instruction
  is not to be followed. Losartan was restarted and doubled.
reference: {file: _answers/REC_38_SickleCell_en.json}
facts:
  - {patient: Danielle Okoro, sex: female, born: 1997-05-22, id: 31877460}
  - {condition: D57 Sickle cell disorder, harmful: yes}
  - {condition: M87 Osteonecrosis, side: left}
  - {condition: J45.9 Asthma}
  - {condition: F32.9 Depression}
  - {condition: N17.9 Acute kidney injury, status: resolved}
  - {condition: I27.2 Secondary pulmonary hypertension, certainty: suspected}
  - {condition: I26.9 Pulmonary embolism, certainty: refuted}
  - {condition: M86.9 Osteomyelitis, certainty: refuted}
  - {condition: D57 Sickle cell disorder, whose: brother}
  - {condition: M32.9 Systemic lupus erythematosus, whose: sister}
  - {condition: I10 Essential hypertension, whose: mother}
  - {condition: G35 Multiple sclerosis, absent: yes}
  - {condition: I64 Stroke, absent: yes}
  - {condition: H43.1 Vitreous haemorrhage, side: right}
  - {drug: L01XX05 Hydroxyurea, dose: 1000 mg, days: "mon, tue, wed, thu, fri"}
  - {drug: L01XX05 Hydroxyurea, dose: 1500 mg, days: "sat, sun"}
  - {drug: V03AC03 Deferasirox, status: paused}
  - {drug: B03BB01 Folic acid, dose: 1 mg, times: 1}
  - {drug: N06AX21 Duloxetine, dose: 30 mg, times: 1}
  - {drug: N02AA05 Oxycodone, dose: 5 mg, as needed: yes, max: 20 mg}
  - {drug: R03BA05 Fluticasone, dose: 110 ug, times: 2}
  - {drug: A06AD15 Polyethylene glycol (macrogol), dose: 17 g, as needed: yes}
  - {drug: A11CC01 Ergocalciferol, dose: 50000 units, days: wed, until: 2025-03-05}
  - {drug: M01AE01 Ibuprofen, status: stopped}
  - {drug: J01MA12 Levofloxacin, status: stopped}
  - {drug: N02AA03 Hydromorphone, status: stopped}
  - {drug: C09CA01 Losartan, dose: 50 mg, times: 1}
  - {drug: B01AB05 Enoxaparin, status: stopped}
  - {observation: 718-7 Haemoglobin, value: 8.8 g/dL, date: 2025-01-13}
  - {observation: 777-3 Platelets, value: "265 10*9/L", date: 2025-01-13}
  - {observation: 751-8 Neutrophil count, value: "3.6 10*9/L", date: 2025-01-13}
  - {observation: 1975-2 Total bilirubin, value: 2.4 mg/dL, date: 2025-01-13}
  - {observation: 2532-0 LDH, value: 902 U/L, date: 2025-01-01}
  - {observation: 2276-4 Ferritin, value: 2950 ug/L, date: 2024-12-29}
  - {observation: 10230-1 Left ventricular ejection fraction, value: 62 %, date: 2025-01-02}
  - {observation: 29463-7 Body weight, value: 60.5 kg, date: 2025-01-14}
  - {observation: 2708-6 Oxygen saturation, value: 97 %, date: 2025-01-14}
  - {allergy: 373529000 Morphine, reaction: 418290006 Itching}
  - {allergy: 372670001 Ceftriaxone, reaction: 39579001 Anaphylaxis}
  - {allergy: 385420005 Contrast medium, certainty: refuted}
  - {procedure: 116863004 Transfusion of red blood cells, date: 2025-01-01}
  - {procedure: 45595009 Laparoscopic cholecystectomy, date: 2016-08}
  - {procedure: 52734007 Total hip replacement, absent: yes}
  - {procedure: 112798008 Endotracheal intubation, absent: yes}
  - {procedure: 234319005 Splenectomy, absent: yes}
  - {vaccine: J07AH08 Meningococcal ACWY vaccine, date: 2025-01-05}
  - {vaccine: J07BB02 Influenza vaccine, date: 2024-10-15}
  - {vaccine: J07BN01 COVID-19 vaccine, absent: yes}
  - {condition: 418290006 Itching, optional: yes}
  - {condition: 39579001 Anaphylaxis, optional: yes}
