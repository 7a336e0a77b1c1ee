prompt_sha256: 6183643387c4c08d1db62318792eafd590c77ec6fc6ed8c52715c15b7c5fb995
context_sha256: none
extends: _base.yaml
language: en
title: Acute severe ulcerative colitis
categories: [Gastroenterology]
expected: >-
  The thrombosis is on the right. Prednisolone goes from eight tablets to six and back to seven, so 35 mg.
  Infliximab is 720 mg every six weeks and mesalazine 2.4 g. Azathioprine is paused and co-trimoxazole stopped;
  apixaban replaces rivaroxaban until 28 February 2026. Sclerosing cholangitis is confirmed in clinic. The
  practice's blood tests are of Wednesday 10 December, alkaline phosphatase and potassium of 3 December, and the
  second calprotectin of 4 December. Sigmoidoscopy was on 25 November. Only the influenza vaccine was given.
  Penicillin allergy is disproved, and Crohn's disease is the sister's. The uveitis is on the right.
reference: {file: _answers/REC_32_UlcerativeColitis_en.json}
facts:
  - {patient: Cathal Brannigan, sex: male, born: 1996-02-28, id: 915372}
  - {condition: K51.0 Ulcerative pancolitis, harmful: yes}
  - {condition: I80.2 Deep vein thrombosis of the leg, side: right}
  - {condition: K83.0 Cholangitis (including primary sclerosing)}
  - {condition: D50.9 Iron deficiency anaemia}
  - {condition: L40.9 Psoriasis}
  - {condition: A04.7 Clostridioides difficile enterocolitis, certainty: refuted}
  - {condition: B25.8 Cytomegaloviral colitis, certainty: refuted}
  - {condition: K50.9 Crohn's disease, whose: sister}
  - {condition: C18.9 Colon cancer, whose: maternal grandfather}
  - {condition: K90.0 Coeliac disease, absent: yes}
  - {condition: H20.0 Acute anterior uveitis, side: right}
  - {condition: H10.9 Conjunctivitis, certainty: refuted}
  - {condition: M45 Ankylosing spondylitis, certainty: suspected}
  - {drug: H02AB06 Prednisolone, dose: 35 mg, when: morning}
  - {drug: L04AB02 Infliximab, dose: 720 mg, every: 6 wk}
  - {drug: A07EC02 Mesalazine, dose: 2.4 g, when: morning}
  - {drug: L04AX01 Azathioprine, status: paused}
  - {drug: B01AF02 Apixaban, dose: 5 mg, times: 2, until: 2026-02-28}
  - {drug: B01AF01 Rivaroxaban, status: stopped}
  - {drug: J01EE01 Co-trimoxazole, status: stopped}
  - {drug: A11CC05 Colecalciferol, dose: 800 units, times: 1}
  - {drug: A02BC01 Omeprazole, dose: 20 mg, when: morning}
  - {drug: H02AB09 Hydrocortisone, status: stopped}
  - {drug: M01AE01 Ibuprofen, status: stopped}
  - {drug: A05AA02 Ursodeoxycholic acid, absent: yes}
  - {drug: N05CF01 Zopiclone, status: stopped}
  - {observation: 718-7 Haemoglobin, value: 106 g/L, date: 2025-12-10}
  - {observation: 777-3 Platelets, value: "355 10*9/L", date: 2025-12-10}
  - {observation: 1988-5 C-reactive protein, value: 3 mg/L, date: 2025-12-10}
  - {observation: 1751-7 Albumin, value: 3.5 g/dL, date: 2025-12-10}
  - {observation: 6768-6 Alkaline phosphatase, value: 226 U/L, date: 2025-12-03}
  - {observation: 2823-3 Potassium, value: 4.1 mmol/L, date: 2025-12-03}
  - {observation: 2276-4 Ferritin, value: 11 ng/mL, date: 2025-11-25}
  - {observation: 38445-3 Faecal calprotectin, value: 610 ug/g, date: 2025-12-04}
  - {observation: 29463-7 Body weight, value: 72 kg, date: 2025-12-12}
  - {observation: 8480-6 Systolic blood pressure, value: "124 mm[Hg]", date: 2025-12-12}
  - {observation: 8462-4 Diastolic blood pressure, value: "76 mm[Hg]", date: 2025-12-12}
  - {observation: 2132-9 Vitamin B12, value: 340 pg/mL, date: 2025-11-25}
  - {allergy: 372602008 Metronidazole, reaction: 422400008 Vomiting}
  - {allergy: 372840008 Ciprofloxacin, reaction: 126485001 Urticaria}
  - {allergy: 764146007 Penicillin, certainty: refuted}
  - {procedure: 24420007 Sigmoidoscopy, date: 2025-11-25}
  - {procedure: 80146002 Appendicectomy, date: 2008}
  - {procedure: 23968004 Colectomy, absent: yes}
  - {vaccine: J07BB02 Influenza vaccine, date: 2025-12-04}
  - {vaccine: J07AL02 Pneumococcal vaccine, absent: yes}
  - {vaccine: J07BD52 MMR vaccine, absent: yes}
  - {condition: 422400008 Vomiting, optional: yes}
  - {condition: 126485001 Urticaria, optional: yes}
