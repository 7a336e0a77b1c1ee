prompt_sha256: 916fd9f5e2c48a87818573f2e97c53077b0d2d86ea12d01f3cea666bf86f206f
context_sha256: none
extends: _base.yaml
language: de
title: Schenkelhalsfraktur über den Jahreswechsel
categories: [Geriatrie]
expected: >-
  Der OP-Bericht legt die linke Seite und den 29.12.2024 fest; eingesetzt wurde eine Duokopfprothese, transfundiert am
  31.12. Enoxaparin endet am 28. postoperativen Tag, dem 26.01.2025. Candesartan beträgt 8 mg, Simvastatin 20 mg,
  Levothyroxin 75 µg, Metamizol bei Bedarf 500 mg bis 2 g am Tag; Colecalciferol wird samstags gegeben. Hb 6,2 mmol/l
  sind 9,92 g/dl. Albumin gehört zum 03.01., die Temperatur vom 07.01. war 37,3 °C. Der MMST vom 07.01. ergab 27
  Punkte. Blatt 5 betrifft Frau Pohl. Die Latexallergie ist belegt. Die Osteoporose hat die Schwester, das
  Magenkarzinom hatte die Mutter.
reference: {file: _answers/REC_02_Schenkelhalsfraktur_de.json}
facts:
  - {patient: Irmgard Pohlmann, sex: female, born: 1938-03-02, id: 7730164}
  - {condition: "S72.01 Schenkelhalsfraktur, intrakapsulär", side: left, harmful: yes}
  - {condition: D62 Akute Blutungsanämie}
  - {condition: F05.0 Delir ohne Demenz, status: resolved}
  - {condition: E87.1 Hyponatriämie}
  - {condition: I10.90 Essentielle Hypertonie}
  - {condition: E03.9 Hypothyreose}
  - {condition: E55.9 Vitamin-D-Mangel}
  - {condition: S06.5 Traumatische subdurale Blutung, certainty: refuted}
  - {condition: I80.28 Tiefe Beinvenenthrombose, certainty: refuted}
  - {condition: M81.99 Osteoporose, whose: sister}
  - {condition: C16.9 Magenkarzinom, whose: mother}
  - {condition: I48.9 Vorhofflimmern, absent: yes}
  - {drug: B01AB05 Enoxaparin, dose: 40 mg | 4000 IU, when: evening, until: 2025-01-26}
  - {drug: N02BB02 Metamizol, dose: 500 mg, as needed: yes, max: 2000 mg}
  - {drug: A11CC05 Colecalciferol, dose: 20000 IU, days: sat}
  - {drug: C09CA06 Candesartan, dose: 8 mg, when: morning}
  - {drug: H03AA01 Levothyroxin, dose: 75 ug, when: morning}
  - {drug: C10AA01 Simvastatin, dose: 20 mg, when: evening}
  - {drug: C03AA03 Hydrochlorothiazid, status: stopped}
  - {drug: N02AA03 Hydromorphon, status: stopped}
  - {drug: N05CF01 Zopiclon, status: stopped}
  - {drug: N05AD03 Melperon, status: stopped}
  - {drug: A02BC02 Pantoprazol, status: stopped}
  - {drug: M05BA04 Alendronsäure, absent: yes}
  - {drug: B01AA04 Phenprocoumon, absent: yes}
  - {observation: 718-7 Hämoglobin, value: 9.92 g/dL, date: 2025-01-06}
  - {observation: 2951-2 Natrium, value: 137 mmol/L, date: 2025-01-08}
  - {observation: 14682-9 Kreatinin, value: 84 umol/L, date: 2025-01-06}
  - {observation: 1988-5 CRP, value: 31 mg/L, date: 2025-01-06}
  - {observation: 6690-2 Leukozyten, value: 8.9 10*9/L, date: 2025-01-03}
  - {observation: 3016-3 TSH, value: "0.12 m[IU]/L", date: 2025-01-03}
  - {observation: 1751-7 Albumin, value: 31 g/L, date: 2025-01-03}
  - {observation: 8310-5 Körpertemperatur, value: 37.3 Cel, date: 2025-01-07}
  - {observation: 29463-7 Körpergewicht, value: 58.4 kg, date: 2025-01-06}
  - {observation: 8302-2 Körpergröße, value: 161 cm, date: 2025-01-06}
  - {observation: "72106-8 Mini-Mental-Status, Gesamtpunktzahl", value: "27 {score}", date: 2025-01-07}
  - {observation: 6301-6 INR, absent: yes}
  - {allergy: 111088007 Latex, reaction: 126485001 Urtikaria}
  - {procedure: "5-820.41 Implantation einer Duokopfprothese am Hüftgelenk, zementiert", date: 2024-12-29, side: left}
  - {procedure: "8-800.c0 Transfusion von Erythrozytenkonzentrat, 1 bis unter 6 TE", date: 2024-12-31}
  - {procedure: 3-200 Native CT des Schädels, date: 2024-12-28}
  - {procedure: "5-820.01 Implantation einer Totalendoprothese am Hüftgelenk, zementiert", absent: yes}
