prompt_sha256: 6f55c224f223396bc3a84b250528eff2735112fb89fa76c6d289dbfa243ff87d
context_sha256: none
extends: _base.yaml
language: en
title: Perforated diverticulitis in a patient on warfarin
categories: [General surgery]
expected: >-
  The incision was after midnight, so the operation is of 27 October; day 2 is 29 October, day 5 is 1 November, day
  9 is 5 November and day 11 is 7 November. Doxycycline began on 6 November for seven days and three more, so it
  ends on 15 November. Warfarin is 4 mg on three weekdays and 3 mg on the others. Bisoprolol is 2.5 mg and
  atorvastatin 40 mg; valsartan is paused. The valid INR is 3.8, the practice's tests are of 10 November, and
  potassium is of 5 November. Carcinoma and morphine allergy are excluded, and diclofenac allergy is new. The
  prostate report is another man's. The latest ejection fraction is of day 3, 30 October.
reference: {file: _answers/REC_36_Diverticulitis_en.json}
facts:
  - {patient: Patrick Hennessy, sex: male, born: 1955-03-17, id: 0473318}
  - {condition: K57.2 Diverticular disease of the large intestine with perforation, harmful: yes}
  - {condition: T81.4 Wound infection following a procedure}
  - {condition: K56.7 Ileus, status: resolved}
  - {condition: N17.9 Acute kidney injury, status: resolved}
  - {condition: N20.0 Kidney stone, side: left}
  - {condition: I10 Essential hypertension}
  - {condition: M10.9 Gout}
  - {condition: N40 Benign prostatic hyperplasia}
  - {condition: C18 Colon cancer, certainty: refuted}
  - {condition: C18 Colon cancer, whose: father}
  - {condition: I71.4 Abdominal aortic aneurysm, whose: brother}
  - {condition: C61 Prostate cancer, absent: yes}
  - {condition: K50.9 Crohn's disease, absent: yes}
  - {condition: I48.9 Atrial fibrillation}
  - {condition: I33.0 Infective endocarditis, certainty: refuted}
  - {drug: B01AA03 Warfarin, dose: 4 mg, days: "mon, wed, fri"}
  - {drug: B01AA03 Warfarin, dose: 3 mg, days: "tue, thu, sat, sun"}
  - {drug: C07AB07 Bisoprolol, dose: 2.5 mg, when: morning}
  - {drug: C08CA01 Amlodipine, dose: 5 mg, when: morning}
  - {drug: C09CA03 Valsartan, status: paused}
  - {drug: M04AA01 Allopurinol, dose: 300 mg, when: morning}
  - {drug: G04CA02 Tamsulosin, dose: 400 ug, when: morning}
  - {drug: C10AA05 Atorvastatin, dose: 40 mg, when: night}
  - {drug: J01AA02 Doxycycline, dose: 100 mg, times: 2, until: 2025-11-15}
  - {drug: N02BE01 Paracetamol, dose: 1 g, as needed: yes, max: 3 g}
  - {drug: N02AA05 Oxycodone, status: stopped}
  - {drug: B01AB05 Enoxaparin, status: stopped}
  - {drug: J01MA02 Ciprofloxacin, status: stopped}
  - {drug: A02BC03 Lansoprazole, dose: 30 mg, when: morning}
  - {observation: 6301-6 INR, value: 3.8, date: 2025-11-11}
  - {observation: 718-7 Haemoglobin, value: 11.4 g/dL, date: 2025-11-10}
  - {observation: 1988-5 C-reactive protein, value: 18 mg/L, date: 2025-11-10}
  - {observation: 2823-3 Potassium, value: 3.9 mmol/L, date: 2025-11-05}
  - {observation: 2524-7 Lactate, value: 1.1 mmol/L, date: 2025-10-29}
  - {observation: 1751-7 Albumin, value: 26 g/L, date: 2025-11-01}
  - {observation: 29463-7 Body weight, value: 87.2 kg, date: 2025-11-11}
  - {observation: 8867-4 Heart rate, value: 54 /min, date: 2025-11-11}
  - {observation: 2857-1 PSA, absent: yes}
  - {observation: 10230-1 Left ventricular ejection fraction, value: 55 %, date: 2025-10-30}
  - {allergy: 764146007 Penicillin, reaction: 39579001 Anaphylaxis}
  - {allergy: 7034005 Diclofenac, reaction: 4386001 Bronchospasm}
  - {allergy: 373529000 Morphine, certainty: refuted}
  - {procedure: 84604002 Sigmoid colectomy, date: 2025-10-27}
  - {procedure: 26212005 Aortic valve replacement, date: 2016}
  - {procedure: 44558001 Inguinal hernia repair, date: 1998, side: right}
  - {procedure: 80146002 Appendicectomy, absent: yes}
  - {procedure: 73761001 Colonoscopy, absent: yes}
  - {procedure: 105376000 Transoesophageal echocardiography, date: 2025-10-30}
  - {vaccine: J07BB02 Influenza vaccine, date: 2025-11-07}
  - {condition: 39579001 Anaphylaxis, optional: yes}
  - {condition: 4386001 Bronchospasm, optional: yes}
