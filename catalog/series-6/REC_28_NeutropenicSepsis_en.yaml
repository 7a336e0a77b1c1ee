prompt_sha256: ec5a1d329c5e13f0e74f9c696a671b7367acec7c2f6fff8274ec85df9687a74f
context_sha256: none
extends: _base.yaml
language: en
title: Febrile neutropenia during breast cancer treatment
categories: [Oncology]
expected: >-
  The cancer and its surgery are on the left; only the thrombosis is on the right. The liver lesion is no
  metastasis. Fluconazole began on 1 April for seven doses with one missed, so it ends on 8 April. Escitalopram is 5
  mg, esomeprazole 40 mg, and ondansetron is limited to 8 mg. Apixaban replaces tinzaparin until 30 June.
  Chemotherapy is paused and letrozole not begun. Magnesium of 3 April was cancelled, so that of 31 March counts,
  and potassium is the blood gas value. The last weight is 68 kg. The aunt is paternal, and the sister-in-law no
  blood relative. Levothyroxine and zolpidem appear only in the pharmacy note.
reference: {file: _answers/REC_28_NeutropenicSepsis_en.json}
facts:
  - {patient: Bernadette Furlong, sex: female, born: 1966-12-13, id: 6402958}
  - {condition: C50.9 Breast cancer, side: left, harmful: yes}
  - {condition: D70 Neutropenia, status: resolved}
  - {condition: I82.8 Thrombosis of other specified veins (axillary), side: right}
  - {condition: B37.0 Oral candidiasis}
  - {condition: E87.1 Hyponatraemia, status: resolved}
  - {condition: I10 Essential hypertension}
  - {condition: C78.7 Liver metastasis, certainty: refuted}
  - {condition: A04.7 Clostridioides difficile enterocolitis, certainty: refuted}
  - {condition: C56 Ovarian cancer, whose: paternal aunt}
  - {condition: C61 Prostate cancer, whose: father}
  - {condition: C43.9 Melanoma, absent: yes}
  - {condition: E03.9 Hypothyroidism}
  - {drug: B01AF02 Apixaban, dose: 5 mg, times: 2, until: 2025-06-30}
  - {drug: B01AB10 Tinzaparin, status: stopped}
  - {drug: J02AC01 Fluconazole, dose: 50 mg, when: morning, until: 2025-04-08}
  - {drug: N06AB10 Escitalopram, dose: 5 mg, when: morning}
  - {drug: A02BC05 Esomeprazole, dose: 40 mg, when: morning}
  - {drug: C09AA04 Perindopril, dose: 5 mg, when: morning}
  - {drug: C03BA11 Indapamide, status: stopped}
  - {drug: A04AA01 Ondansetron, dose: 4 mg, as needed: yes, max: 8 mg}
  - {drug: A07DA03 Loperamide, dose: 2 mg, as needed: yes, max: 16 mg}
  - {drug: L01CD02 Docetaxel, status: paused}
  - {drug: L01AA01 Cyclophosphamide, status: paused}
  - {drug: L03AA02 Filgrastim, status: stopped}
  - {drug: A03FA03 Domperidone, status: stopped}
  - {drug: L02BG04 Letrozole, status: planned | paused, optional: yes}
  - {drug: H03AA01 Levothyroxine, dose: 75 ug, when: morning}
  - {drug: N05CF02 Zolpidem, dose: 5 mg, as needed: yes, max: 5 mg | none}
  - {observation: 751-8 Neutrophil count, value: "6.2 10*9/L", date: 2025-04-03}
  - {observation: 718-7 Haemoglobin, value: 99 g/L, date: 2025-04-03}
  - {observation: 2951-2 Sodium, value: 135 mmol/L, date: 2025-04-03}
  - {observation: 2823-3 Potassium, value: 4.0 mmol/L, date: 2025-04-03}
  - {observation: 2601-3 Magnesium, value: 0.66 mmol/L, date: 2025-03-31}
  - {observation: 1988-5 C-reactive protein, value: 52 mg/L, date: 2025-04-02}
  - {observation: 1742-6 ALT, value: 44 U/L, date: 2025-03-29}
  - {observation: 8636-3 QTc interval, value: 455 ms, date: 2025-04-03}
  - {observation: 29463-7 Body weight, value: 68 kg, date: 2025-03-31}
  - {observation: 8480-6 Systolic blood pressure, value: "136 mm[Hg]", date: 2025-04-04}
  - {observation: 8462-4 Diastolic blood pressure, value: "82 mm[Hg]", date: 2025-04-04}
  - {observation: 3016-3 TSH, value: "3.1 m[IU]/L", date: 2025-03-29}
  - {allergy: 387487009 Clarithromycin, reaction: 126485001 Urticaria}
  - {allergy: 386858008 Tramadol, reaction: 422400008 Vomiting}
  - {allergy: 373568007 Chlorhexidine, certainty: refuted}
  - {procedure: 392021009 Lumpectomy (wide local excision) of the breast, date: 2025-01-21, side: left}
  - {procedure: 236886002 Hysterectomy, date: 2012}
  - {procedure: 108290001 Radiotherapy, absent: yes}
  - {procedure: 116863004 Transfusion of red blood cells, absent: yes}
  - {vaccine: J07BB02 Influenza vaccine, date: 2024-10}
  - {condition: 126485001 Urticaria, optional: yes}
  - {condition: 422400008 Vomiting, optional: yes}
