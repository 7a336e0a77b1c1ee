prompt_sha256: 1d442b06d16a43fa733a070fe5c41ce809d1bfd4441f0110f5a55545709e9880
context_sha256: none
extends: _base.yaml
language: en
title: Giant cell arteritis in rheumatoid arthritis
categories: [Rheumatology]
expected: >-
  The arteritis is confirmed by a biopsy taken on the right on 28 February. Methotrexate is 15 mg on Mondays, never
  daily, and folic acid is taken on three weekdays. Prednisolone is 50 mg, irbesartan 300 mg, gliclazide 60 mg and
  paracetamol 1330 mg twice daily; risedronate is paused and aspirin stopped. The practice's tests and the second
  shingles vaccine are of Thursday 13 March, while ESR and sodium are of 2 March. The hip is the left. Latex allergy
  is disproved, and chlorhexidine allergy appears only in the operation record. The repeated blood pressure is the
  latest. LDL cholesterol is of 26 February.
reference: {file: _answers/REC_35_GiantCellArteritis_en.json}
facts:
  - {patient: Ilse Vanderhoek, sex: female, born: 1948-08-19, id: 7719052}
  - {condition: M31.6 Giant cell arteritis, harmful: yes}
  - {condition: M05.9 Seropositive rheumatoid arthritis}
  - {condition: M81.9 Osteoporosis}
  - {condition: I10 Hypertension}
  - {condition: "N18.3 Chronic kidney disease, stage 3"}
  - {condition: E11.9 Type 2 diabetes mellitus}
  - {condition: E87.1 Hyponatraemia, status: resolved}
  - {condition: H40.2 Acute (angle-closure) glaucoma, certainty: refuted}
  - {condition: I64 Stroke, certainty: refuted}
  - {condition: M45 Ankylosing spondylitis, whose: son}
  - {condition: "M06.9 Rheumatoid arthritis, unspecified", whose: mother}
  - {condition: N39.0 Urinary tract infection, certainty: refuted}
  - {drug: H02AB06 Prednisolone, dose: 50 mg, when: morning}
  - {drug: L04AX03 Methotrexate, dose: 15 mg, days: mon}
  - {drug: B03BB01 Folic acid, dose: 5 mg, days: "tue, wed, thu"}
  - {drug: L04AC07 Tocilizumab, dose: 162 mg, days: fri}
  - {drug: C09CA04 Irbesartan, dose: 300 mg, when: morning}
  - {drug: A02BC02 Pantoprazole, dose: 40 mg, when: morning}
  - {drug: A10BB09 Gliclazide, dose: 60 mg, when: morning}
  - {drug: N02BE01 Paracetamol, dose: 1330 mg, when: "morning, night"}
  - {drug: M05BA07 Risedronate, status: paused}
  - {drug: B01AC06 Aspirin, status: stopped}
  - {drug: P01BA02 Hydroxychloroquine, status: stopped}
  - {drug: C03AA03 Hydrochlorothiazide, status: stopped}
  - {drug: M01AC06 Meloxicam, status: stopped}
  - {drug: A11CC05 Colecalciferol, dose: 50 ug | 2000 units, when: morning}
  - {drug: N05CD07 Temazepam, status: stopped}
  - {observation: 30341-2 ESR, value: 38 mm/h, date: 2025-03-02}
  - {observation: 1988-5 C-reactive protein, value: 3 mg/L, date: 2025-03-13}
  - {observation: 718-7 Haemoglobin, value: 116 g/L, date: 2025-03-13}
  - {observation: 14682-9 Creatinine, value: 132 umol/L, date: 2025-03-13}
  - {observation: 1742-6 ALT, value: 58 U/L, date: 2025-03-13}
  - {observation: 2951-2 Sodium, value: 136 mmol/L, date: 2025-03-02}
  - {observation: 4548-4 HbA1c, value: 7.1 %, date: 2025-02-25}
  - {observation: 29463-7 Body weight, value: 65.2 kg, date: 2025-03-18}
  - {observation: 8480-6 Systolic blood pressure, value: "146 mm[Hg]", date: 2025-03-18}
  - {observation: 8462-4 Diastolic blood pressure, value: "82 mm[Hg]", date: 2025-03-18}
  - {observation: 22748-8 LDL cholesterol, value: 3.4 mmol/L, date: 2025-02-26}
  - {allergy: 387406002 Sulfonamides, reaction: 271807003 Rash}
  - {allergy: 386858008 Tramadol, reaction: 7011001 Hallucinations}
  - {allergy: 373568007 Chlorhexidine, reaction: 126485001 Urticaria}
  - {allergy: 111088007 Latex, certainty: refuted}
  - {procedure: 86273004 Biopsy, date: 2025-02-28, side: right}
  - {procedure: 52734007 Total hip replacement, date: 2018-03, side: left}
  - {vaccine: J07BK03 Shingles vaccine, date: 2024-11-14}
  - {vaccine: J07BK03 Shingles vaccine, date: 2025-03-13}
  - {vaccine: J07BB02 Influenza vaccine, absent: yes}
  - {condition: 271807003 Rash, optional: yes}
  - {condition: 7011001 Hallucinations, optional: yes}
  - {condition: 126485001 Urticaria, optional: yes}
