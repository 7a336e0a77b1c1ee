prompt_sha256: 51b75b19a234b0f59245c49ba2c64163fd1f38f48de0fafe1220b11555cc34bb
context_sha256: none
extends: _base.yaml
language: de
title: Parkinson mit Halluzinationen und Aspiration
categories: [Neurologie]
expected: >-
  Levodopa beträgt morgens 200 mg, mittags und abends je 150 mg. Clozapin beträgt 18,75 mg, Rivastigmin zweimal 1,5
  mg, Midodrin 5 mg und 2,5 mg, Macrogol einen Beutel alle zwei Tage. Cyanocobalamin endet am 25.02.2026. Paracetamol
  beträgt bei Bedarf 500 mg bis 2 g. Rasagilin pausiert. Der Dekubitus liegt links. Das CT war am 14.01., die Punktion
  am 22.01., der letzte MoCA (17) am 26.01. Das Gewicht vom 29.01. ist 65,8 kg, das Blutbild stammt vom 03.02.
  Hydrozephalus und Rippenfraktur sind ausgeschlossen. Parkinson hatte der Onkel väterlicherseits. Geimpft wurde nur
  gegen Grippe.
reference: {file: _answers/REC_15_Parkinson_de.json}
facts:
  - {patient: Eberhard Rehmstedt, sex: male, born: 1944-04-07, id: 30-77-1258}
  - {condition: "G20.11 Primäres Parkinson-Syndrom mit mäßiger bis schwerer Beeinträchtigung, mit Wirkungsfluktuation", harmful: yes}
  - {condition: J69.0 Aspirationspneumonie, side: right, status: resolved}
  - {condition: F06.0 Organische Halluzinose}
  - {condition: F02.3 Demenz bei primärem Parkinson-Syndrom}
  - {condition: I95.1 Orthostatische Hypotonie}
  - {condition: E53.8 Mangel an sonstigen Vitaminen des B-Komplexes (Vitamin B12)}
  - {condition: "L89.17 Dekubitus 2. Grades, Ferse", side: left}
  - {condition: G91.29 Normaldruckhydrozephalus, certainty: refuted}
  - {condition: S22.40 Rippenserienfraktur, certainty: refuted}
  - {condition: G25.0 Essentieller Tremor, whose: mother}
  - {condition: "G20.90 Primäres Parkinson-Syndrom, nicht näher bezeichnet", whose: paternal uncle}
  - {drug: N04BA11 Levodopa und Benserazid (Dosis als Levodopa), dose: 200 mg, when: morning}
  - {drug: N04BA11 Levodopa und Benserazid (Dosis als Levodopa), dose: 150 mg, when: "noon, evening"}
  - {drug: N05AH02 Clozapin, dose: 18.75 mg, when: night}
  - {drug: N06DA03 Rivastigmin, dose: 1.5 mg, when: "morning, evening"}
  - {drug: C01CA17 Midodrin, dose: 5 mg, when: morning}
  - {drug: C01CA17 Midodrin, dose: 2.5 mg, when: noon}
  - {drug: "A06AD65 Macrogol, Kombinationen (Dosis als Macrogol)", dose: 13125 mg, every: 2 d}
  - {drug: B03BA01 Cyanocobalamin, dose: 1000 ug, days: wed, until: 2026-02-25}
  - {drug: N02BE01 Paracetamol, dose: 500 mg, as needed: yes, max: 2000 mg}
  - {drug: N04BD02 Rasagilin, status: paused}
  - {drug: N04BB01 Amantadin, status: stopped}
  - {drug: N04BC05 Pramipexol, status: stopped}
  - {drug: N05AD03 Melperon, status: stopped}
  - {drug: N05AH04 Quetiapin, status: stopped}
  - {drug: C09AA05 Ramipril, status: stopped}
  - {observation: 6690-2 Leukozyten, value: 5.4 10*9/L, date: 2026-02-03}
  - {observation: "751-8 Neutrophile, absolut", value: 3100 /uL, date: 2026-02-03}
  - {observation: 2951-2 Natrium, value: 141 mmol/L, date: 2026-01-27}
  - {observation: 2157-6 Kreatinkinase, value: 388 U/L, date: 2026-01-13}
  - {observation: 2132-9 Vitamin B12, value: 142 ng/L, date: 2026-01-16}
  - {observation: "72172-0 MoCA, Gesamtpunktzahl", value: "17 {score}", date: 2026-01-26}
  - {observation: 29463-7 Körpergewicht, value: 65.8 kg, date: 2026-01-29}
  - {observation: 8480-6 Blutdruck systolisch, value: "118 mm[Hg]", date: 2026-02-04}
  - {observation: 8462-4 Blutdruck diastolisch, value: "70 mm[Hg]", date: 2026-02-04}
  - {observation: 8310-5 Körpertemperatur, value: 36.6 Cel, date: 2026-01-27}
  - {allergy: 386837002 Haloperidol, reaction: 15244003 Malignes neuroleptisches Syndrom}
  - {allergy: 102261002 Erdbeere, absent: yes}
  - {procedure: 3-200 Native CT des Schädels, date: 2026-01-14}
  - {procedure: 1-204.2 Lumbalpunktion zur Liquorentnahme, date: 2026-01-22}
  - {procedure: 5-431.20 Perkutan-endoskopische Gastrostomie (PEG), absent: yes}
  - {immunization: J07BB02 Influenza-Impfstoff, date: 2025-11-04}
  - {immunization: "J07BN01 COVID-19-Impfstoff, RNA-basiert", absent: yes}
