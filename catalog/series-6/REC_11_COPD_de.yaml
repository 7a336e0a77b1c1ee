prompt_sha256: 7a386bb5faa5f2c6539092e746e0879da2f4864c62a3709d8585b42b3363a48e
context_sha256: none
extends: _base.yaml
language: de
title: COPD-Exazerbation mit Pneumothorax
categories: [Pneumologie]
expected: >-
  Pneumothorax und Drainage lagen links, die Drainage wurde am 20.11. gelegt, bronchoskopiert wurde am 26.11.
  Prednisolon 20 mg läuft ab 27.11. sieben und drei Tage, also bis 06.12. Spiolto liefert je 5 µg beider Wirkstoffe.
  Morphin beträgt 4 Tropfen, also 1,25 mg bis 5 mg; Salbutamol 200 µg bis 800 µg; Candesartan 8 mg morgens;
  Rosuvastatin nach dem Konsil 20 mg. Roflumilast ist beendet, Alendronsäure pausiert. Die Werte vom 02.12. sind pCO2
  45 und pO2 61,5 mmHg und CRP 6 mg/l; die FEV1 bleibt die vom 27.11. Die Wespengiftallergie ist widerlegt. Der
  Medikationsplan gehört Karl-Heinz Lüdemann. Den Antitrypsinmangel hat der Neffe.
reference: {file: _answers/REC_11_COPD_de.json}
facts:
  - {patient: Karl-Otto Lüdemann, sex: male, born: 1955-10-03, id: 471902}
  - {condition: "J44.00 COPD mit akuter Infektion der unteren Atemwege, FEV1 unter 35 %", harmful: yes}
  - {condition: J93.1 Sonstiger Spontanpneumothorax, side: left, status: resolved}
  - {condition: F17.2 Tabakabhängigkeit}
  - {condition: M81.99 Osteoporose ohne pathologische Fraktur}
  - {condition: I10.90 Essentielle Hypertonie}
  - {condition: C34.1 Bronchialkarzinom des Oberlappens, certainty: suspected, side: left}
  - {condition: A16.2 Lungentuberkulose, certainty: refuted}
  - {condition: E88.0 Störungen des Plasmaprotein-Stoffwechsels (Alpha-1-Antitrypsin-Mangel), certainty: refuted}
  - {condition: E88.0 Störungen des Plasmaprotein-Stoffwechsels (Alpha-1-Antitrypsin-Mangel), whose: NEPHEW}
  - {condition: "C34.9 Bronchialkarzinom, nicht näher bezeichnet", whose: father}
  - {condition: I27.9 Pulmonale Herzkrankheit (Cor pulmonale), certainty: refuted}
  - {condition: I48.9 Vorhofflimmern, absent: yes}
  - {drug: R03BB04 Tiotropium, dose: 5 ug, when: morning}
  - {drug: R03AC19 Olodaterol, dose: 5 ug, when: morning}
  - {drug: H02AB06 Prednisolon, dose: 20 mg, when: morning, until: 2025-12-06}
  - {drug: R03AC02 Salbutamol, dose: 200 ug, as needed: yes, max: 800 ug}
  - {drug: N02AA01 Morphin, dose: 1.25 mg, as needed: yes, max: 5 mg}
  - {drug: B01AC06 Acetylsalicylsäure, dose: 100 mg, when: noon}
  - {drug: C10AA07 Rosuvastatin, dose: 20 mg, when: evening}
  - {drug: C09CA06 Candesartan, dose: 8 mg, when: morning}
  - {drug: M05BA04 Alendronsäure, status: paused}
  - {drug: R03DX07 Roflumilast, status: stopped}
  - {drug: R03DA04 Theophyllin, status: stopped}
  - {drug: J01CR01 Ampicillin und Sulbactam, status: stopped}
  - {drug: B01AF01 Rivaroxaban, absent: yes}
  - {drug: N07BA01 Nicotin, absent: yes}
  - {drug: C03CA01 Furosemid, status: stopped}
  - {observation: 33762-6 NT-proBNP, value: 212 pg/mL, date: 2025-11-25}
  - {observation: 2019-8 Kohlendioxidpartialdruck, value: "45 mm[Hg]", date: 2025-12-02}
  - {observation: 2703-7 Sauerstoffpartialdruck, value: "61.5 mm[Hg]", date: 2025-12-02}
  - {observation: 20150-9 FEV1, value: 0.94 L, date: 2025-11-27}
  - {observation: 1988-5 CRP, value: 6 mg/L, date: 2025-12-02}
  - {observation: 2823-3 Kalium, value: 3.6 mmol/L, date: 2025-11-25}
  - {observation: "711-2 Eosinophile, absolut", value: 80 /uL, date: 2025-11-18}
  - {observation: 2708-6 Sauerstoffsättigung, value: 93 %, date: 2025-12-02}
  - {observation: 8867-4 Herzfrequenz, value: 88 /min, date: 2025-11-28}
  - {observation: 29463-7 Körpergewicht, value: 58.6 kg, date: 2025-11-28}
  - {allergy: 412439003 Moxifloxacin, reaction: 39579001 Anaphylaxie}
  - {allergy: 256440004 Wespengift, certainty: refuted}
  - {procedure: "8-144.0 Therapeutische Drainage der Pleurahöhle, großlumig", date: 2025-11-20, side: left}
  - {procedure: 1-620.01 Flexible Tracheobronchoskopie mit bronchoalveolärer Lavage, date: 2025-11-26}
  - {procedure: 3-222 CT des Thorax mit Kontrastmittel, date: 2025-11-24}
  - {procedure: 8-701 Einfache endotracheale Intubation, absent: yes}
  - {immunization: J07AL02 Pneumokokken-Konjugatimpfstoff, date: 2025-11-28}
