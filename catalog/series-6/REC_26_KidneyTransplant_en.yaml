prompt_sha256: 01e35befed2bde0751b2fac183ec986ed30fa017424ee92e077640673b579ea7
context_sha256: none
extends: _base.yaml
language: en
title: Rising creatinine after a kidney transplant
categories: [Transplantation]
expected: >-
  The documents are not in order of time. Tacrolimus is 3 mg in the morning and 2 mg in the evening, and
  mycophenolate restarts at 500 mg. Valganciclovir is 900 mg, since creatinine is 1.5. Glargine is 16 plus 4 units,
  carvedilol 9.375 mg and atovaquone 1500 mg. The corrected tacrolimus level and the added magnesium are dated by
  the specimen of 3 November. The last weight is of Sunday 2 November. The biopsy was on 27 October and excludes
  rejection. C. difficile infection and penicillin allergy are excluded; colonoscopy and the shingles vaccine were
  deferred. Bicarbonate was cut from two tablets to one.
reference: {file: _answers/REC_26_KidneyTransplant_en.json}
facts:
  - {patient: Marcus Villareal, sex: male, born: 1971-04-19, id: 00938416}
  - {condition: B25.9 Cytomegaloviral disease, harmful: yes}
  - {condition: N17.9 Acute kidney injury}
  - {condition: "Q61.2 Polycystic kidney, autosomal dominant"}
  - {condition: I10 Hypertension}
  - {condition: M10.9 Gout}
  - {condition: E11.9 Type 2 diabetes mellitus}
  - {condition: E87.5 Hyperkalaemia, status: resolved}
  - {condition: T86.1 Kidney transplant rejection, certainty: refuted}
  - {condition: A04.7 Clostridioides difficile enterocolitis, certainty: refuted}
  - {condition: "Q61.2 Polycystic kidney, autosomal dominant", whose: mother}
  - {condition: "Q61.2 Polycystic kidney, autosomal dominant", whose: son}
  - {condition: C61 Prostate cancer, whose: father}
  - {drug: L04AD02 Tacrolimus, dose: 3 mg, when: morning}
  - {drug: L04AD02 Tacrolimus, dose: 2 mg, when: evening}
  - {drug: L04AA06 Mycophenolate, dose: 500 mg, times: 2}
  - {drug: H02AB07 Prednisone, dose: 5 mg, when: morning}
  - {drug: J05AB14 Valganciclovir, dose: 900 mg, times: 2}
  - {drug: P01AX06 Atovaquone, dose: 1500 mg, times: 1}
  - {drug: A10AE04 Insulin glargine, dose: 20 units, when: night}
  - {drug: C07AG02 Carvedilol, dose: 9.375 mg, times: 2}
  - {drug: M04AA01 Allopurinol, dose: 100 mg, times: 1}
  - {drug: C10AA03 Pravastatin, dose: 20 mg, when: night}
  - {drug: A12CC10 Magnesium oxide, dose: 400 mg, times: 1}
  - {drug: J01EE01 Sulfamethoxazole and trimethoprim, status: paused}
  - {drug: C09CA01 Losartan, status: stopped}
  - {drug: J05AB06 Ganciclovir, status: stopped}
  - {drug: A02AH Antacids with sodium bicarbonate (any oral sodium bicarbonate), dose: 650 mg, times: 3}
  - {drug: A02BA03 Famotidine, dose: 20 mg, when: night}
  - {drug: A02BC01 Omeprazole, status: stopped}
  - {observation: 11253-2 Tacrolimus level, value: 10.3 ng/mL, date: 2025-11-03}
  - {observation: 2160-0 Creatinine, value: 1.5 mg/dL, date: 2025-11-03}
  - {observation: 2823-3 Potassium, value: 4.7 mmol/L, date: 2025-11-03}
  - {observation: 19123-9 Magnesium, value: 1.9 mg/dL, date: 2025-11-03}
  - {observation: 6690-2 White cell count, value: "3.4 10*9/L", date: 2025-11-03}
  - {observation: 718-7 Haemoglobin, value: 10.5 g/dL, date: 2025-10-30}
  - {observation: 4548-4 HbA1c, value: 7.4 %, date: 2025-10-25}
  - {observation: 29463-7 Body weight, value: 83.1 kg, date: 2025-11-02}
  - {observation: 8480-6 Systolic blood pressure, value: "138 mm[Hg]", date: 2025-11-04}
  - {observation: 8462-4 Diastolic blood pressure, value: "82 mm[Hg]", date: 2025-11-04}
  - {observation: 8310-5 Body temperature, value: 37 Cel, date: 2025-10-30}
  - {allergy: 386873009 Lisinopril, reaction: 41291007 Angioedema}
  - {allergy: 385420005 Contrast medium, reaction: 126485001 Urticaria}
  - {allergy: 764146007 Penicillin, certainty: refuted}
  - {procedure: 70536003 Kidney transplant, date: 2025-06-17}
  - {procedure: 108022006 Nephrectomy, date: 2023-03, side: left}
  - {procedure: 7246002 Kidney biopsy, date: 2025-10-27}
  - {procedure: 73761001 Colonoscopy, absent: yes}
  - {vaccine: J07BB02 Influenza vaccine, date: 2025-10-01}
  - {vaccine: J07BK03 Shingles vaccine, absent: yes}
  - {condition: 41291007 Angioedema, optional: yes}
  - {condition: 126485001 Urticaria, optional: yes}
