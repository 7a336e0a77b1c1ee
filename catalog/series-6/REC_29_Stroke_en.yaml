prompt_sha256: f9914d4916b64af9655cb448e66ccad0ff25838e145b85fbe10364a5498a0784
context_sha256: none
extends: _base.yaml
language: en
title: A stroke with atrial fibrillation found late
categories: [Neurology]
expected: >-
  The infarct is on the left and the hemiparesis on the right. Thrombolysis was on 28 August, before the clerking
  after midnight, and the emergency blood tests are of that day too. Carotid stenosis, pneumonia and aspirin allergy
  are excluded. Edoxaban is 30 mg at 58.1 kg, measured on 8 September. Gliclazide is 40 mg in the morning,
  atorvastatin 20 mg and losartan 25 mg; levothyroxine and metformin each have two doses. Potassium of 4 September
  was haemolysed. The echo was on 1 September. Neither endarterectomy nor the shingles vaccine was given, and the
  Alzheimer's disease is the husband's. Glaucoma is on the left, and the instruction in the referral is not to be
  followed.
reference: {file: _answers/REC_29_Stroke_en.json}
facts:
  - {patient: Parminder Gill, sex: female, born: 1951-10-22, id: RA7730415}
  - {condition: I63.9 Cerebral infarction, side: left, harmful: yes}
  - {condition: G81.9 Hemiparesis, side: right}
  - {condition: I48.0 Paroxysmal atrial fibrillation}
  - {condition: I10 Essential hypertension}
  - {condition: E11.9 Type 2 diabetes mellitus}
  - {condition: E03.9 Hypothyroidism}
  - {condition: I65.2 Carotid stenosis, certainty: refuted}
  - {condition: J69.0 Aspiration pneumonia, certainty: refuted}
  - {condition: I21.9 Myocardial infarction, whose: brother}
  - {condition: E11.9 Type 2 diabetes mellitus, whose: mother}
  - {condition: G30.9 Alzheimer's disease, absent: yes}
  - {condition: H53.4 Visual field defect (hemianopia), certainty: refuted}
  - {condition: H40.1 Primary open-angle glaucoma, side: left}
  - {condition: H40.1 Primary open-angle glaucoma, whose: mother}
  - {drug: B01AF03 Edoxaban, dose: 30 mg, when: morning}
  - {drug: C10AA05 Atorvastatin, dose: 20 mg, when: night}
  - {drug: C08CA01 Amlodipine, dose: 10 mg, when: morning}
  - {drug: C09CA01 Losartan, dose: 25 mg, when: morning}
  - {drug: A10BB09 Gliclazide, dose: 40 mg, when: morning}
  - {drug: A10BA02 Metformin, dose: 500 mg, when: morning}
  - {drug: A10BA02 Metformin, dose: 1000 mg, when: evening}
  - {drug: H03AA01 Levothyroxine, dose: 75 ug, days: "mon, tue, wed, thu, fri"}
  - {drug: H03AA01 Levothyroxine, dose: 100 ug, days: "sat, sun"}
  - {drug: A02BC03 Lansoprazole, dose: 15 mg, when: morning}
  - {drug: N02BE01 Paracetamol, dose: 1 g, as needed: yes, max: 4 g}
  - {drug: B01AC06 Aspirin, status: stopped}
  - {drug: M01AE02 Naproxen, status: stopped}
  - {drug: N03AX14 Levetiracetam, status: stopped}
  - {observation: 718-7 Haemoglobin, value: 128 g/L, date: 2025-08-28}
  - {observation: 2823-3 Potassium, value: 4.9 mmol/L, date: 2025-09-02}
  - {observation: 14682-9 Creatinine, value: 104 umol/L, date: 2025-09-04}
  - {observation: 22748-8 LDL cholesterol, value: 3.9 mmol/L, date: 2025-08-30}
  - {observation: 59261-8 HbA1c, value: 69 mmol/mol, date: 2025-08-30}
  - {observation: 10230-1 Left ventricular ejection fraction, value: 55 %, date: 2025-09-01}
  - {observation: 29463-7 Body weight, value: 58.1 kg, date: 2025-09-08}
  - {observation: 8302-2 Body height, value: 155 cm, date: 2025-09-01}
  - {observation: 8480-6 Systolic blood pressure, value: "138 mm[Hg]", date: 2025-09-09}
  - {observation: 8462-4 Diastolic blood pressure, value: "76 mm[Hg]", date: 2025-09-09}
  - {allergy: 387584000 Simvastatin, reaction: 68962001 Muscle pain}
  - {allergy: 387458008 Aspirin, certainty: refuted}
  - {procedure: 426347000 Thrombolytic therapy, date: 2025-08-28}
  - {procedure: 54885007 Cataract extraction, date: 2024-05-16, side: right}
  - {procedure: 66951008 Carotid endarterectomy, absent: yes}
  - {vaccine: J07AL01 Pneumococcal vaccine, date: 2016-11-03}
  - {vaccine: J07BK03 Shingles vaccine, absent: yes}
  - {condition: 68962001 Muscle pain, optional: yes}
