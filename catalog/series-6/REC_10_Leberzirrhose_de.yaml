prompt_sha256: a6cad0130a4b42455ce19202ef3359226f563bcdd1e1fcb3ba9d9e30e317e225
context_sha256: none
extends: _base.yaml
language: de
title: Varizenblutung bei Leberzirrhose
categories: [Gastroenterologie]
expected: >-
  Ligiert wurde am 25.02., transfundiert am 24.02., punktiert am 29.02.2024 (Schaltjahr). Der 14. Tag nach der Ligatur
  ist der 10.03., Pantoprazol endet eine Woche später am 17.03. Spironolacton beträgt ein Viertel von 200 mg, also 50
  mg; Lactulose zweimal 10 g; Pramipexol 0,09 mg. Carvedilol und Furosemid pausieren. Das Ammoniak vom 05.03. ist
  ungültig, das Blutbild stammt vom 07.03. Das HCC bleibt ein Verdacht, Pfortaderthrombose, Depression und
  Hämochromatose sind ausgeschlossen. Der Vater hatte ein Pankreaskarzinom. Geimpft wurde nur gegen Hepatitis A.
reference: {file: _answers/REC_10_Leberzirrhose_de.json}
facts:
  - {patient: Roswitha Dettmering, sex: female, born: 1963-08-26, id: 2217709}
  - {condition: K70.3 Alkoholische Leberzirrhose, harmful: yes}
  - {condition: I98.3 Ösophagusvarizen mit Blutung bei anderenorts klassifizierten Krankheiten, harmful: yes}
  - {condition: K76.6 Portale Hypertonie}
  - {condition: K65.00 Spontane bakterielle Peritonitis, status: resolved}
  - {condition: F10.2 Alkoholabhängigkeit}
  - {condition: G25.81 Restless-Legs-Syndrom}
  - {condition: K80.20 Gallenblasenstein ohne Cholezystitis}
  - {condition: C22.0 Leberzellkarzinom, certainty: suspected}
  - {condition: F32.9 Depressive Episode, certainty: refuted}
  - {condition: I81 Pfortaderthrombose, certainty: refuted}
  - {condition: E83.1 Störungen des Eisenstoffwechsels (Hämochromatose), certainty: refuted}
  - {condition: E83.1 Störungen des Eisenstoffwechsels (Hämochromatose), whose: brother}
  - {condition: C25.9 Pankreaskarzinom, whose: father}
  - {drug: A06AD11 Lactulose, dose: 10 g, when: "morning, evening"}
  - {drug: A07AA11 Rifaximin, dose: 550 mg, when: "morning, evening"}
  - {drug: J01MA06 Norfloxacin, dose: 400 mg, when: morning}
  - {drug: A02BC02 Pantoprazol, dose: 40 mg, when: morning, until: 2024-03-17}
  - {drug: A11DA01 Thiamin, dose: 100 mg, when: morning}
  - {drug: N04BC05 Pramipexol, dose: 0.09 mg, when: night}
  - {drug: C03DA01 Spironolacton, dose: 50 mg, when: morning}
  - {drug: C07AG02 Carvedilol, status: paused}
  - {drug: C03CA01 Furosemid, status: paused}
  - {drug: H01BA04 Terlipressin, status: stopped}
  - {drug: J01DD04 Ceftriaxon, status: stopped}
  - {drug: N05BA04 Oxazepam, status: stopped}
  - {drug: M01AE01 Ibuprofen, status: stopped}
  - {drug: M03BX01 Baclofen, absent: yes}
  - {observation: 718-7 Hämoglobin, value: 9.4 g/dL, date: 2024-03-07}
  - {observation: 777-3 Thrombozyten, value: 81 10*9/L, date: 2024-03-07}
  - {observation: 6301-6 INR, value: 1.7, date: 2024-03-03}
  - {observation: 1975-2 Bilirubin gesamt, value: 3.4 mg/dL, date: 2024-03-05}
  - {observation: 1751-7 Albumin, value: 29 g/L, date: 2024-03-03}
  - {observation: 2160-0 Kreatinin, value: 1.1 mg/dL, date: 2024-03-08}
  - {observation: 2823-3 Kalium, value: 4.4 mmol/L, date: 2024-03-08}
  - {observation: 16362-6 Ammoniak, value: 64 umol/L, date: 2024-03-03}
  - {observation: 1834-1 AFP, value: 6.1 ng/mL, date: 2024-02-27}
  - {observation: 29463-7 Körpergewicht, value: 67.5 kg, date: 2024-03-08}
  - {observation: 8867-4 Herzfrequenz, value: 50 /min, date: 2024-03-08}
  - {allergy: 260176001 Kiwi, reaction: 41291007 Angioödem}
  - {allergy: 47703008 Laktose, absent: yes}
  - {procedure: 5-429.a Endoskopische Ligatur von Ösophagusvarizen, date: 2024-02-25}
  - {procedure: 8-153 Therapeutische perkutane Punktion der Bauchhöhle, date: 2024-02-29}
  - {procedure: "8-800.c0 Transfusion von Erythrozytenkonzentrat, 1 bis unter 6 TE", date: 2024-02-24}
  - {immunization: J07BC02 Hepatitis-A-Impfstoff, date: 2024-03-08}
  - {immunization: J07BC01 Hepatitis-B-Impfstoff, absent: yes}
