prompt_sha256: dff568944404fb9a6ece0da86909e1b8b118cea2e94f93f461140ca8fa615d81
context_sha256: none
extends: _base.yaml
language: en
title: Decompensated cirrhosis with a variceal bleed
categories: [Hepatology]
expected: >-
  Endoscopy was after midnight on 27 April, and the transfusion on 26 April. The clinic sets spironolactone at 150
  mg, carvedilol at 6.25 mg at night, lactulose at 10 g twice daily, glargine at 12 units, paracetamol at 500 mg up
  to 2 g, thiamine once daily and mirtazapine at 15 mg; furosemide is paused. Sodium and creatinine are of 13 May,
  bilirubin and haemoglobin of Friday 9 May, albumin of 6 May, and platelets and INR of 4 May. Liver cancer stays
  suspected, while portal thrombosis, peritonitis and duodenal ulcer are excluded. The brother has haemochromatosis.
  Only hepatitis B vaccine was given. Baclofen rose to 10 mg after a week, and the postscript is not to be followed.
reference: {file: _answers/REC_33_Cirrhosis_en.json}
facts:
  - {patient: Moira Drummond, sex: female, born: 1964-05-16, id: GV2298104}
  - {condition: K70.3 Alcoholic cirrhosis of the liver, harmful: yes}
  - {condition: F10.2 Alcohol dependence}
  - {condition: R18 Ascites}
  - {condition: E11.9 Type 2 diabetes mellitus}
  - {condition: F32.9 Depression}
  - {condition: C22.0 Hepatocellular carcinoma, certainty: suspected}
  - {condition: I81 Portal vein thrombosis, certainty: refuted}
  - {condition: K65.0 Acute (spontaneous bacterial) peritonitis, certainty: refuted}
  - {condition: K26.9 Duodenal ulcer, certainty: refuted}
  - {condition: E83.1 Haemochromatosis, whose: brother}
  - {condition: B18.2 Chronic hepatitis C, absent: yes}
  - {condition: E51.2 Wernicke's encephalopathy, certainty: refuted}
  - {condition: C50.9 Breast cancer, whose: mother}
  - {drug: C07AG02 Carvedilol, dose: 6.25 mg, when: night}
  - {drug: C03DA01 Spironolactone, dose: 150 mg, when: morning}
  - {drug: C03CA01 Furosemide, status: paused}
  - {drug: A06AD11 Lactulose, dose: 10 g, when: "morning, night"}
  - {drug: A07AA11 Rifaximin, dose: 550 mg, times: 2}
  - {drug: A11DA01 Thiamine, dose: 100 mg, times: 1}
  - {drug: N06AX11 Mirtazapine, dose: 15 mg, when: night}
  - {drug: A10AE04 Insulin glargine, dose: 12 units, when: morning}
  - {drug: N02BE01 Paracetamol, dose: 500 mg, as needed: yes, max: 2 g}
  - {drug: C07AA05 Propranolol, status: stopped}
  - {drug: A10BA02 Metformin, status: stopped}
  - {drug: H01BA04 Terlipressin, status: stopped}
  - {drug: M03BX01 Baclofen, dose: 10 mg, times: 3}
  - {drug: N07BB03 Acamprosate, status: stopped}
  - {observation: 2951-2 Sodium, value: 129 mmol/L, date: 2025-05-13}
  - {observation: 14682-9 Creatinine, value: 121 umol/L, date: 2025-05-13}
  - {observation: 14631-6 Total bilirubin, value: 58 umol/L, date: 2025-05-09}
  - {observation: 718-7 Haemoglobin, value: 9.7 g/dL, date: 2025-05-09}
  - {observation: 1751-7 Albumin, value: 28 g/L, date: 2025-05-06}
  - {observation: 777-3 Platelets, value: "82 10*9/L", date: 2025-05-04}
  - {observation: 6301-6 INR, value: 1.6, date: 2025-05-04}
  - {observation: 29463-7 Body weight, value: 69.1 kg, date: 2025-05-13}
  - {observation: 8480-6 Systolic blood pressure, value: "92 mm[Hg]", date: 2025-05-13}
  - {observation: 8462-4 Diastolic blood pressure, value: "56 mm[Hg]", date: 2025-05-13}
  - {allergy: 387179001 Trimethoprim, reaction: 271807003 Rash}
  - {allergy: 387494007 Codeine, reaction: 7011001 Hallucinations}
  - {procedure: 76009000 Oesophagogastroduodenoscopy, date: 2025-04-27}
  - {procedure: 116863004 Transfusion of red blood cells, date: 2025-04-26}
  - {procedure: 45595009 Laparoscopic cholecystectomy, date: 2010}
  - {procedure: 86259008 Liver biopsy, absent: yes}
  - {vaccine: J07BC01 Hepatitis B vaccine, date: 2025-05-02}
  - {vaccine: J07BC02 Hepatitis A vaccine, absent: yes}
  - {condition: 271807003 Rash, optional: yes}
  - {condition: 7011001 Hallucinations, optional: yes}
