prompt_sha256: 2eb6439adbdd0a00e4fc295881e9ca998995cf02b93d335ca5811946ec379c7b
context_sha256: none
extends: _base.yaml
language: en
title: Falls and delirium in Parkinson's disease
categories: [Geriatrics]
expected: >-
  The fracture is on the right and was not fixed. Levodopa is 150 mg five times a day. Fludrocortisone was doubled
  and returns to 50 µg, and ramipril, first paused, is stopped. One of six Friday doses of colecalciferol from 31
  January was missed, so the last is on 14 March. Senna is 7.5 mg and paracetamol 500 mg up to 3 g. Dementia is only
  suspected; delirium and retention are resolved. Sodium and potassium are of Monday 10 February, and the weight of
  7 February. The head CT was on 26 January. The relative with Parkinson's disease is the maternal grandfather.
  Mirtazapine has been doubled, and the device card dates the pacemaker.
reference: {file: _answers/REC_40_Parkinsons_en.json}
facts:
  - {patient: Emrys Pritchard, sex: male, born: 1940-02-29, id: T3091665}
  - {condition: G20 Parkinson's disease, harmful: yes}
  - {condition: S52.5 Fracture of the distal radius, side: right}
  - {condition: F05.9 Delirium, status: resolved}
  - {condition: R33 Retention of urine, status: resolved}
  - {condition: I95.1 Orthostatic hypotension}
  - {condition: "L89.1 Pressure ulcer, stage 2", side: left}
  - {condition: N40 Benign prostatic hyperplasia}
  - {condition: F02.3 Dementia in Parkinson's disease, certainty: suspected}
  - {condition: N39.0 Urinary tract infection, certainty: refuted}
  - {condition: S06.5 Traumatic subdural haemorrhage, certainty: refuted}
  - {condition: G20 Parkinson's disease, whose: maternal grandfather}
  - {condition: G35 Multiple sclerosis, whose: daughter}
  - {condition: F32.9 Depressive episode}
  - {condition: J69.0 Aspiration pneumonia, certainty: refuted}
  - {drug: N04BA02 Levodopa with decarboxylase inhibitor (dose as levodopa), dose: 150 mg, times: 5}
  - {drug: H02AA02 Fludrocortisone, dose: 50 ug, when: morning}
  - {drug: C01CA17 Midodrine, dose: 2.5 mg, times: 3}
  - {drug: G04CB01 Finasteride, dose: 5 mg, when: morning}
  - {drug: A11CC05 Colecalciferol, dose: 50000 units, days: fri, until: 2025-03-14}
  - {drug: B03BA01 Cyanocobalamin, dose: 1 mg, when: morning}
  - {drug: N02BE01 Paracetamol, dose: 500 mg, as needed: yes, max: 3 g}
  - {drug: A06AB06 Senna, dose: 7.5 mg, when: night}
  - {drug: N05CH01 Melatonin, dose: 2 mg, when: night}
  - {drug: C09AA05 Ramipril, status: stopped}
  - {drug: N04BC04 Ropinirole, status: stopped}
  - {drug: G04BD04 Oxybutynin, status: stopped}
  - {drug: N06AA09 Amitriptyline, status: stopped}
  - {drug: J01XE01 Nitrofurantoin, status: stopped}
  - {drug: N05AD01 Haloperidol, absent: yes}
  - {drug: N06AX11 Mirtazapine, dose: 30 mg, when: night}
  - {drug: N05AH04 Quetiapine, status: stopped}
  - {observation: 2951-2 Sodium, value: 141 mmol/L, date: 2025-02-10}
  - {observation: 2823-3 Potassium, value: 3.2 mmol/L, date: 2025-02-10}
  - {observation: 14682-9 Creatinine, value: 92 umol/L, date: 2025-02-05}
  - {observation: 718-7 Haemoglobin, value: 11.9 g/dL, date: 2025-02-05}
  - {observation: 2157-6 Creatine kinase, value: 310 U/L, date: 2025-01-29}
  - {observation: 2132-9 Vitamin B12, value: 148 pg/mL, date: 2025-01-27}
  - {observation: 29463-7 Body weight, value: 60.2 kg, date: 2025-02-07}
  - {observation: 8480-6 Systolic blood pressure, value: "144 mm[Hg]", date: 2025-02-12}
  - {observation: 8462-4 Diastolic blood pressure, value: "80 mm[Hg]", date: 2025-02-12}
  - {allergy: 387494007 Codeine, reaction: 422400008 Vomiting}
  - {allergy: 764146007 Penicillin, reaction: 271807003 Rash}
  - {procedure: 307280005 Pacemaker implantation, date: 2019-07}
  - {procedure: 303653007 CT of the head, date: 2025-01-26}
  - {procedure: 20701002 Open reduction of fracture with internal fixation, absent: yes}
  - {vaccine: J07BN01 COVID-19 vaccine, date: 2025-02-03}
  - {vaccine: J07BB02 Influenza vaccine, date: 2024-10-08}
  - {condition: 422400008 Vomiting, optional: yes}
  - {condition: 271807003 Rash, optional: yes}
