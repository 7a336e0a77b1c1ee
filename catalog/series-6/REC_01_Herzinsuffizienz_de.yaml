prompt_sha256: 9daffe997b342280c5914e81cc4bbaceed9cac8c1779f2d7689d6bcc7569abcb
context_sha256: none
extends: _base.yaml
language: de
title: Dekompensierte Herzinsuffizienz mit verschobener Entlassung
categories: [Kardiologie]
expected: >-
  Apixaban bleibt nach dem Vermerk des Oberarztes bei 5 mg zweimal täglich, Torasemid beträgt 15 mg morgens.
  Bisoprolol ist auf 2,5 mg morgens halbiert, Amiodaron auf 200 mg gesenkt. Aus Janumet bleibt Sitagliptin 50 mg,
  Atozet liefert 10 mg Ezetimib und 80 mg Atorvastatin. Spironolacton pausiert. Das gültige Kalium (4,9) wurde noch am
  03.03. abgenommen, das jüngste NT-proBNP stammt vom 27.02. Das Gewicht ist 87,3 kg, die EF 35 % vom 03.03. Punktiert
  wurde am 20.02., kardiovertiert am 27.02.; die Koronarangiographie ist nur geplant. Embolie und Amyloidose sind
  ausgeschlossen. Allopurinol läuft mit 150 mg weiter. Mammakarzinom, Letrozol und Diclofenac betreffen die Ehefrau.
reference: {file: _answers/REC_01_Herzinsuffizienz_de.json}
facts:
  - {patient: Wilfried Brockhaus, sex: male, born: 1947-09-14, id: 40718823}
  - {condition: I50.14 Linksherzinsuffizienz mit Beschwerden in Ruhe, harmful: yes}
  - {condition: "I48.1 Vorhofflimmern, persistierend"}
  - {condition: I25.12 Koronare Zwei-Gefäß-Erkrankung}
  - {condition: I10.90 Essentielle Hypertonie}
  - {condition: E11.90 Diabetes mellitus Typ 2 ohne Komplikationen}
  - {condition: "N18.3 Chronische Nierenkrankheit, Stadium 3"}
  - {condition: M10.99 Gicht}
  - {condition: E85.9 Amyloidose, certainty: refuted}
  - {condition: I26.9 Lungenembolie, certainty: refuted}
  - {condition: G47.31 Obstruktives Schlafapnoe-Syndrom, certainty: suspected}
  - {condition: I63.9 Hirninfarkt, whose: father}
  - {condition: E11.90 Diabetes mellitus Typ 2 ohne Komplikationen, whose: brother}
  - {condition: C50.9 Mammakarzinom, absent: yes}
  - {drug: B01AF02 Apixaban, dose: 5 mg, when: "morning, evening"}
  - {drug: C01BD01 Amiodaron, dose: 200 mg, when: morning}
  - {drug: C07AB07 Bisoprolol, dose: 2.5 mg, when: morning}
  - {drug: C03CA04 Torasemid, dose: 15 mg, when: morning}
  - {drug: A10BK01 Dapagliflozin, dose: 10 mg, when: morning}
  - {drug: A10BH01 Sitagliptin, dose: 50 mg, when: morning}
  - {drug: C10AA05 Atorvastatin, dose: 80 mg, when: evening}
  - {drug: C10AX09 Ezetimib, dose: 10 mg, when: evening}
  - {drug: C03DA01 Spironolacton, status: paused}
  - {drug: A10BA02 Metformin, status: stopped}
  - {drug: C08CA01 Amlodipin, status: stopped}
  - {drug: C03CA01 Furosemid, status: stopped}
  - {drug: A12BA01 Kaliumchlorid, status: stopped}
  - {drug: M04AA01 Allopurinol, dose: 150 mg, when: evening}
  - {drug: M01AB05 Diclofenac, absent: yes}
  - {drug: L02BG04 Letrozol, absent: yes}
  - {observation: 2823-3 Kalium, value: 4.9 mmol/L, date: 2025-03-03}
  - {observation: 2951-2 Natrium, value: 135 mmol/L, date: 2025-03-03}
  - {observation: 2160-0 Kreatinin, value: 1.81 mg/dL, date: 2025-03-03}
  - {observation: 718-7 Hämoglobin, value: 136 g/L, date: 2025-03-02}
  - {observation: 33762-6 NT-proBNP, value: 3120 pg/mL, date: 2025-02-27}
  - {observation: 4548-4 HbA1c, value: 7.3 %, date: 2025-02-19}
  - {observation: 10230-1 Linksventrikuläre Ejektionsfraktion, value: 35 %, date: 2025-03-03}
  - {observation: 29463-7 Körpergewicht, value: 87.3 kg, date: 2025-03-04}
  - {observation: 8480-6 Blutdruck systolisch, value: "116 mm[Hg]", date: 2025-03-04}
  - {observation: 8462-4 Blutdruck diastolisch, value: "72 mm[Hg]", date: 2025-03-04}
  - {allergy: 386872004 Ramipril, reaction: 41291007 Angioödem}
  - {procedure: 8-152.1 Therapeutische Pleurapunktion, date: 2025-02-20, side: right}
  - {procedure: 3-052 Transösophageale Echokardiographie, date: 2025-02-25}
  - {procedure: 8-640.0 Externe elektrische Kardioversion, date: 2025-02-27}
  - {procedure: 3-222 CT des Thorax mit Kontrastmittel, date: 2025-02-19}
  - {procedure: 1-275.0 Koronarangiographie, absent: yes}
  - {immunization: J07BB02 Influenza-Impfstoff, date: 2024-10-22}
  - {immunization: J07AL02 Pneumokokken-Konjugatimpfstoff, absent: yes}
