prompt_sha256: 615508209218f19c0e63429849ec29d1ac7a5806633bb6c0dd687f0d7e7f743e
context_sha256: none
extends: _base.yaml
language: en
title: Endocarditis treated at home
categories: [Infectious diseases]
expected: >-
  The culture of 18 May turned positive, so day 1 is 19 May and day 42 is 29 June. Daptomycin is 8 mg/kg at 75 kg,
  so 600 mg, and cefazolin has ended. Buprenorphine is taken three times daily, gabapentin is 600 mg at bedtime,
  levetiracetam 1000 mg, and trazodone 100 mg with no repeat. The knee is the left and its infection resolved, as is
  hepatitis C. The latest ejection fraction is that of 19 May. The home tests are of 9 June, with CRP 8 mg/L; ESR
  and ALT are of 28 May. Penicillin allergy and osteomyelitis are excluded, and no valve was replaced. Prazosin has
  reached 3 mg.
reference: {file: _answers/REC_34_Endocarditis_en.json}
facts:
  - {patient: Travis Lindgaard, sex: male, born: 1983-10-31, id: 5561209}
  - {condition: I33.0 Acute infective endocarditis, harmful: yes}
  - {condition: M00.0 Staphylococcal arthritis, side: left, status: resolved}
  - {condition: F11.2 Opioid dependence}
  - {condition: G40.9 Epilepsy}
  - {condition: B18.2 Chronic hepatitis C, status: resolved}
  - {condition: N17.9 Acute kidney injury, status: resolved}
  - {condition: M46.2 Osteomyelitis of vertebra, certainty: refuted}
  - {condition: I25.1 Coronary artery disease, whose: father}
  - {condition: C50.9 Breast cancer, whose: maternal grandmother}
  - {condition: B24 HIV disease, absent: yes}
  - {condition: F43.1 Post-traumatic stress disorder}
  - {condition: F31.9 Bipolar disorder, certainty: refuted}
  - {condition: F31.9 Bipolar disorder, whose: sister}
  - {drug: J01XX09 Daptomycin, dose: 600 mg, times: 1, until: 2025-06-29}
  - {drug: J01DB04 Cefazolin, status: stopped}
  - {drug: J01XA01 Vancomycin, status: stopped}
  - {drug: N07BC01 Buprenorphine, dose: 8 mg, times: 3}
  - {drug: N03AX14 Levetiracetam, dose: 1000 mg, times: 2}
  - {drug: N02BF01 Gabapentin, dose: 600 mg, when: night}
  - {drug: N06AX05 Trazodone, dose: 100 mg, as needed: yes, max: 100 mg | none}
  - {drug: V03AB15 Naloxone, dose: 4 mg, as needed: yes}
  - {drug: N02BE01 Acetaminophen, dose: 500-1000 mg, as needed: yes, max: 3 g}
  - {drug: N02AA03 Hydromorphone, status: stopped}
  - {drug: N05AH04 Quetiapine, status: stopped}
  - {drug: N07BC02 Methadone, status: stopped, optional: yes}
  - {drug: C02CA01 Prazosin, dose: 3 mg, when: night}
  - {drug: N07BA01 Nicotine, status: stopped}
  - {observation: 6690-2 White cell count, value: "2.9 10*9/L", date: 2025-06-09}
  - {observation: 718-7 Haemoglobin, value: 11.2 g/dL, date: 2025-06-09}
  - {observation: 2160-0 Creatinine, value: 1.0 mg/dL, date: 2025-06-09}
  - {observation: 1988-5 C-reactive protein, value: 8 mg/L, date: 2025-06-09}
  - {observation: 30341-2 ESR, value: 64 mm/h, date: 2025-05-28}
  - {observation: 1742-6 ALT, value: 38 U/L, date: 2025-05-28}
  - {observation: 10230-1 Left ventricular ejection fraction, value: 55 %, date: 2025-05-19}
  - {observation: 29463-7 Body weight, value: 76.4 kg, date: 2025-06-10}
  - {observation: 8310-5 Body temperature, value: 37 Cel, date: 2025-06-10}
  - {allergy: 387406002 Sulfonamides, reaction: 73442001 Stevens-Johnson syndrome}
  - {allergy: 372735009 Vancomycin, reaction: 418290006 Itching}
  - {allergy: 764146007 Penicillin, certainty: refuted}
  - {procedure: 234319005 Splenectomy, date: 2006}
  - {procedure: 105376000 Transesophageal echocardiography, date: 2025-05-19}
  - {procedure: 34068001 Heart valve replacement, absent: yes}
  - {vaccine: J07BC02 Hepatitis A vaccine, date: 2025-05-21}
  - {vaccine: J07AH08 Meningococcal vaccine, absent: yes}
  - {vaccine: "J07AJ52 Tetanus, diphtheria and pertussis vaccine", date: 2025-05-14}
  - {condition: 73442001 Stevens-Johnson syndrome, optional: yes}
  - {condition: 418290006 Itching, optional: yes}
