prompt_sha256: 8d5b8cbc6e00e8586d64ba025de98ea14ae261c95dc0c5cbfcecb1d152f6cfeb
context_sha256: none
extends: _base.yaml
language: en
title: A death from pancreatitis in intensive care
categories: [Intensive care]
expected: >-
  He died at 01:52 on 2 August, in the night shift that began on 1 August; the last lactate, blood pressure and
  heart rate are also of 2 August, while potassium and temperature are of 1 August. Every drug has ended. The INR of
  1 August was retracted. ERCP was on 28 July, the echo on 29 July, the weighing on 30 July and the transfusion on
  31 July. The hernia repair was on the left. Embolism and heparin allergy are excluded, and bowel ischaemia stays
  suspected. No laparotomy, tracheostomy, cholecystectomy or resuscitation took place. The paternal uncle had
  pancreatic cancer and the father colon cancer. Bronchoscopy was on 30 July, and the thrombosis is on the right.
reference: {file: _answers/REC_27_IntensiveCareDeath_en.json}
facts:
  - {patient: Con Stavropoulos, sex: male, born: 1957-01-30, id: 8841026, died: 2025-08-02}
  - {condition: K85.1 Biliary acute pancreatitis, harmful: yes}
  - {condition: R57.2 Septic shock}
  - {condition: K83.0 Cholangitis}
  - {condition: J80 Acute respiratory distress syndrome}
  - {condition: N17.9 Acute kidney injury}
  - {condition: E11.9 Type 2 diabetes mellitus}
  - {condition: J44.9 Chronic obstructive pulmonary disease}
  - {condition: I48.0 Paroxysmal atrial fibrillation}
  - {condition: K55.0 Acute mesenteric ischaemia, certainty: suspected}
  - {condition: I26.9 Pulmonary embolism, certainty: refuted}
  - {condition: C25.9 Pancreatic cancer, whose: paternal uncle}
  - {condition: C18.9 Colon cancer, whose: father}
  - {condition: C50.9 Breast cancer, absent: yes}
  - {condition: F10.2 Alcohol dependence, absent: yes}
  - {condition: J93.9 Pneumothorax, certainty: refuted}
  - {condition: I80.1 Thrombosis of the femoral vein, side: right}
  - {drug: B01AF01 Rivaroxaban, status: stopped}
  - {drug: A10BA02 Metformin, status: stopped}
  - {drug: C09AA04 Perindopril, status: stopped}
  - {drug: J01DH02 Meropenem, status: stopped}
  - {drug: J01CR05 Piperacillin/tazobactam, status: stopped}
  - {drug: C01CA03 Noradrenaline, status: stopped}
  - {drug: N02AB03 Fentanyl, status: stopped}
  - {drug: N05CD08 Midazolam, status: stopped}
  - {observation: 2524-7 Lactate, value: 15.2 mmol/L, date: 2025-08-02}
  - {observation: 2823-3 Potassium, value: 6.4 mmol/L, date: 2025-08-01}
  - {observation: 6301-6 INR, value: 1.6, date: 2025-07-31}
  - {observation: 718-7 Haemoglobin, value: 9.1 g/dL, date: 2025-08-01}
  - {observation: 777-3 Platelets, value: "58 10*9/L", date: 2025-08-01}
  - {observation: 3040-3 Lipase, value: 940 U/L, date: 2025-07-29}
  - {observation: 1988-5 C-reactive protein, value: 34.1 mg/dL, date: 2025-07-31}
  - {observation: 29463-7 Body weight, value: 108.5 kg, date: 2025-07-30}
  - {observation: 10230-1 Left ventricular ejection fraction, value: 40 %, date: 2025-07-29}
  - {observation: 8310-5 Body temperature, value: 38.9 Cel, date: 2025-08-01}
  - {observation: 8480-6 Systolic blood pressure, value: "64 mm[Hg]", date: 2025-08-02}
  - {observation: 8462-4 Diastolic blood pressure, value: "36 mm[Hg]", date: 2025-08-02}
  - {observation: 8867-4 Heart rate, value: 118 /min, date: 2025-08-02}
  - {observation: 1751-7 Albumin, value: 17 g/L, date: 2025-07-29}
  - {allergy: 373529000 Morphine, reaction: 418290006 Itching}
  - {allergy: 387304003 Cefalexin, reaction: 126485001 Urticaria}
  - {allergy: 372877000 Heparin, certainty: refuted}
  - {procedure: 386718000 ERCP, date: 2025-07-28}
  - {procedure: 112798008 Endotracheal intubation, date: 2025-07-27}
  - {procedure: 116863004 Transfusion of red blood cells, date: 2025-07-31}
  - {procedure: 232717009 Coronary artery bypass grafting, date: 2014}
  - {procedure: 44558001 Inguinal hernia repair, date: 2009, side: left}
  - {procedure: 74770008 Exploratory laparotomy, absent: yes}
  - {procedure: 48387007 Tracheostomy, absent: yes}
  - {procedure: 38102005 Cholecystectomy, absent: yes}
  - {procedure: 89666000 Cardiopulmonary resuscitation, absent: yes}
  - {procedure: 10847001 Bronchoscopy, date: 2025-07-30}
  - {procedure: 264957007 Insertion of a chest drain, absent: yes}
  - {condition: 418290006 Itching, optional: yes}
  - {condition: 126485001 Urticaria, optional: yes}
