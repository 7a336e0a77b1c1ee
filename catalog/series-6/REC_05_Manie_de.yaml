prompt_sha256: f7821c3346a5aca1574c364ca1ba3205b0f74377d7c5560a46a6dd8cec0f0146
context_sha256: none
extends: _base.yaml
language: de
title: Manie nach Lithiumpause
categories: [Psychiatrie]
expected: >-
  Lithiumcarbonat beträgt 225 mg morgens und 450 mg abends, Quetiapin 400 mg, Amlodipin 10 mg, Zopiclon bei Bedarf
  3,75 mg. Levothyroxin beträgt werktags 50 µg und am Wochenende 75 µg. Ramipril und Hydrochlorothiazid sind
  abgesetzt, ebenso Lorazepam; der Zettel des Patienten ändert nichts. Der Spiegel vom 03.07. ist ungültig, es gilt
  0,66 vom 01.07. Die QTc vom 02.07. beträgt 442 ms. MRT am 17.06., EEG am 04.06. Der Diabetes insipidus ist
  ausgeschlossen, die ADHS bleibt ein Verdacht. Alkoholabhängig war der Stiefvater; der Vater hatte Parkinson. Die
  Tochter hat ebenfalls Psoriasis und nimmt das Methotrexat; der Nagelpilz ist ausgeschlossen.
reference: {file: _answers/REC_05_Manie_de.json}
facts:
  - {patient: Gunnar Reinholdt, sex: male, born: 1974-01-05, id: 118-40562}
  - {condition: "F31.1 Bipolare Störung, gegenwärtig manische Episode ohne psychotische Symptome", harmful: yes}
  - {condition: F17.2 Tabakabhängigkeit}
  - {condition: I10.90 Essentielle Hypertonie}
  - {condition: E03.2 Hypothyreose durch Arzneimittel}
  - {condition: L40.0 Psoriasis vulgaris}
  - {condition: N25.1 Renaler Diabetes insipidus, certainty: refuted}
  - {condition: F90.0 Aktivitäts- und Aufmerksamkeitsstörung (ADHS), certainty: suspected}
  - {condition: F20.9 Schizophrenie, whose: mother}
  - {condition: G20.90 Primäres Parkinson-Syndrom, whose: father}
  - {condition: L40.0 Psoriasis vulgaris, whose: daughter}
  - {condition: B35.1 Tinea unguium (Onychomykose), certainty: refuted}
  - {condition: F10.2 Alkoholabhängigkeit, absent: yes}
  - {drug: N05AN01 Lithium (Dosis als Lithiumcarbonat), dose: 225 mg, when: morning}
  - {drug: N05AN01 Lithium (Dosis als Lithiumcarbonat), dose: 450 mg, when: evening}
  - {drug: N05AH04 Quetiapin, dose: 400 mg, when: evening}
  - {drug: C08CA01 Amlodipin, dose: 10 mg, when: morning}
  - {drug: H03AA01 Levothyroxin, dose: 50 ug, days: "mon, tue, wed, thu, fri"}
  - {drug: H03AA01 Levothyroxin, dose: 75 ug, days: "sat, sun"}
  - {drug: N05CF01 Zopiclon, dose: 3.75 mg, as needed: yes, max: 3.75 mg}
  - {drug: C09AA05 Ramipril, status: stopped}
  - {drug: C03AA03 Hydrochlorothiazid, status: stopped}
  - {drug: N06AB06 Sertralin, status: stopped}
  - {drug: N05AH03 Olanzapin, status: stopped}
  - {drug: N05BA06 Lorazepam, status: stopped}
  - {drug: D01BA02 Terbinafin, status: stopped}
  - {drug: L04AX03 Methotrexat, absent: yes}
  - {drug: N05AX12 Aripiprazol, absent: yes}
  - {observation: 14334-7 Lithium im Serum, value: 0.66 mmol/L, date: 2025-07-01}
  - {observation: 2160-0 Kreatinin, value: 1.17 mg/dL, date: 2025-07-01}
  - {observation: 2951-2 Natrium, value: 140 mmol/L, date: 2025-07-01}
  - {observation: 3016-3 TSH, value: "6.8 m[IU]/L", date: 2025-06-02}
  - {observation: 2571-8 Triglyzeride, value: 244 mg/dL, date: 2025-06-16}
  - {observation: 8636-3 QTc-Zeit, value: 442 ms, date: 2025-07-02}
  - {observation: 29463-7 Körpergewicht, value: 95.2 kg, date: 2025-06-30}
  - {observation: 8480-6 Blutdruck systolisch, value: "134 mm[Hg]", date: 2025-07-03}
  - {observation: 8462-4 Blutdruck diastolisch, value: "84 mm[Hg]", date: 2025-07-03}
  - {allergy: 387562000 Lamotrigin, reaction: 271807003 Hautausschlag}
  - {allergy: 386837002 Haloperidol, reaction: 15802004 Dystonie}
  - {procedure: 3-800 Native MRT des Schädels, date: 2025-06-17}
  - {procedure: 1-207.0 Routine-EEG, date: 2025-06-04}
  - {procedure: "8-630.3 Elektrokonvulsionstherapie, Therapiesitzung", absent: yes}
