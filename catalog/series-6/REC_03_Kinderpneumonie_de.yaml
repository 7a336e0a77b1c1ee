prompt_sha256: 5a648dee0a5c62003a060fa3023ea7183cec2ac548044e705b48431420d94450
context_sha256: none
extends: _base.yaml
language: de
title: Pneumonie eines Kindes mit Dosen nach Gewicht
categories: [Pädiatrie]
expected: >-
  Amoxicillin beträgt bei 20 kg 400 mg dreimal täglich; Tag 1 ist der 28.01., Tag 10 der 06.02., mit dem verlorenen
  Tag endet es am 07.02. Die Amoxicillinallergie ist widerlegt. Levetiracetam beträgt 250 mg morgens und 300 mg
  abends, Ibuprofen 200 mg bis 600 mg, Cetirizin 2,5 mg bis 5 mg, Midazolam im Notfall 7,5 mg. Die Thrombozyten vom
  31.01. sind zurückgezogen, es gelten die vom 29.01.; das CRP vom 31.01. ist 32 mg/l. Die letzte Temperatur stammt
  vom 31.01., das EEG vom 29.01. Den Diabetes hat der Großvater väterlicherseits, die Zöliakie die Großmutter
  mütterlicherseits, das Asthma die Mutter.
reference: {file: _answers/REC_03_Kinderpneumonie_de.json}
facts:
  - {patient: Mats Öztürk-Lehnert, sex: male, born: 2019-06-08, id: K-2291047}
  - {condition: J18.1 Lobärpneumonie, side: right, harmful: yes}
  - {condition: E86 Volumenmangel (Exsikkose), status: resolved}
  - {condition: G40.2 Fokale Epilepsie mit komplexen fokalen Anfällen}
  - {condition: L20.9 Atopisches Ekzem}
  - {condition: K35.8 Akute Appendizitis, certainty: refuted}
  - {condition: J45.99 Asthma bronchiale, whose: mother}
  - {condition: E10.90 Diabetes mellitus Typ 1, whose: paternal grandfather}
  - {condition: K90.0 Zöliakie, whose: maternal grandmother}
  - {condition: D69.61 Thrombozytopenie, absent: yes}
  - {drug: J01CA04 Amoxicillin, dose: 400 mg, when: "morning, noon, evening", until: 2025-02-07}
  - {drug: N03AX14 Levetiracetam, dose: 250 mg, when: morning}
  - {drug: N03AX14 Levetiracetam, dose: 300 mg, when: evening}
  - {drug: M01AE01 Ibuprofen, dose: 200 mg, as needed: yes, max: 600 mg}
  - {drug: R06AE07 Cetirizin, dose: 2.5 mg, as needed: yes, max: 5 mg}
  - {drug: C01CA24 Epinephrin (Adrenalin), dose: 150 ug, as needed: yes}
  - {drug: N05CD08 Midazolam, dose: 7.5 mg, as needed: yes}
  - {drug: J01DC02 Cefuroxim, status: stopped}
  - {drug: R03DC03 Montelukast, status: stopped}
  - {drug: N02BE01 Paracetamol, status: stopped}
  - {observation: 6690-2 Leukozyten, value: 9.8 10*9/L, date: 2025-01-31}
  - {observation: 777-3 Thrombozyten, value: 412 10*9/L, date: 2025-01-29}
  - {observation: 718-7 Hämoglobin, value: 10.8 g/dL, date: 2025-01-31}
  - {observation: 1988-5 CRP, value: 32 mg/L, date: 2025-01-31}
  - {observation: 2951-2 Natrium, value: 137 mmol/L, date: 2025-01-29}
  - {observation: 2160-0 Kreatinin, value: 0.48 mg/dL, date: 2025-01-27}
  - {observation: 29463-7 Körpergewicht, value: 20 kg, date: 2025-01-31}
  - {observation: 8302-2 Körpergröße, value: 114 cm, date: 2025-01-28}
  - {observation: 8310-5 Körpertemperatur, value: 37.2 Cel, date: 2025-01-31}
  - {observation: 2708-6 Sauerstoffsättigung, value: 98 %, date: 2025-02-01}
  - {observation: 9279-1 Atemfrequenz, value: 22 /min, date: 2025-02-01}
  - {observation: 8867-4 Herzfrequenz, value: 96 /min, date: 2025-01-31}
  - {allergy: 762952008 Erdnuss, reaction: 39579001 Anaphylaxie}
  - {allergy: 372687004 Amoxicillin, certainty: refuted}
  - {allergy: 102263004 Hühnerei, absent: yes}
  - {procedure: 5-285.0 Adenotomie, date: 2022-05}
  - {procedure: 1-207.0 Routine-EEG, date: 2025-01-29}
  - {procedure: 8-152.1 Therapeutische Pleurapunktion, absent: yes}
  - {immunization: J07BD52 Masern-Mumps-Röteln-Impfstoff, date: 2020-09-17}
  - {immunization: J07BB02 Influenza-Impfstoff, absent: yes}
