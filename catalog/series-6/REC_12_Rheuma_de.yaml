prompt_sha256: aca34c48a36e1979724f2dc2f71b7621be385b3720531eaee456d981b6f4718f
context_sha256: none
extends: _base.yaml
language: de
title: Versehentlich tägliches Methotrexat
categories: [Rheumatologie]
expected: >-
  Methotrexat läuft mit 7,5 mg (zwei Drittel von 15 mg, dann 2,5 mg weniger) freitags, Folsäure 5 mg samstags.
  Prednisolon beträgt 5 mg, Hydroxychloroquin 200 mg abends, Pilocarpin zweimal 5 mg. Punktiert wurde am 15.10. das
  linke Knie, das die Chondrokalzinose hat; die Prothese rechts stammt vom Juli 2019. Die Katarakt besteht rechts, das
  linke Auge wurde im März 2024 operiert. Transfundiert wurden am 07.10. nur Erythrozyten. Hb 7,0 mmol/l sind 11,2
  g/dl; die letzte messbare ALAT (30 U/l) stammt vom 16.10. Die Grippeimpfung war am 30.10. Bakterielle Arthritis und
  Pneumonitis sind ausgeschlossen. Die Schwiegermutter ist nicht blutsverwandt.
reference: {file: _answers/REC_12_Rheuma_de.json}
facts:
  - {patient: Hannelore Czerwinski, sex: female, born: 1949-05-21, id: RZ-608213}
  - {condition: D61.19 Arzneimittelinduzierte aplastische Anämie (Panzytopenie), status: resolved, harmful: yes}
  - {condition: M05.90 Seropositive chronische Polyarthritis, harmful: yes}
  - {condition: "N18.3 Chronische Nierenkrankheit, Stadium 3"}
  - {condition: M35.0 Sjögren-Syndrom}
  - {condition: M81.99 Osteoporose}
  - {condition: "M11.26 Sonstige Chondrokalzinose, Kniegelenk", side: left}
  - {condition: "M00.96 Eitrige (bakterielle) Arthritis, Kniegelenk", certainty: refuted}
  - {condition: J70.4 Arzneimittelinduzierte interstitielle Lungenkrankheit, certainty: refuted}
  - {condition: H25.1 Cataracta nuclearis senilis, side: right}
  - {condition: M32.9 Systemischer Lupus erythematodes, whose: daughter}
  - {condition: M10.99 Gicht, whose: father}
  - {condition: M45.09 Spondylitis ankylosans, absent: yes}
  - {drug: L04AX03 Methotrexat, dose: 7.5 mg, days: fri}
  - {drug: B03BB01 Folsäure, dose: 5 mg, days: sat}
  - {drug: H02AB06 Prednisolon, dose: 5 mg, when: morning}
  - {drug: P01BA02 Hydroxychloroquin, dose: 200 mg, when: evening}
  - {drug: A02BC02 Pantoprazol, dose: 20 mg, when: morning}
  - {drug: C08CA13 Lercanidipin, dose: 10 mg, when: evening}
  - {drug: N07AX01 Pilocarpin, dose: 5 mg, when: "morning, evening"}
  - {drug: M05BX04 Denosumab, dose: 60 mg, every: 6 mo}
  - {drug: N02AX51 Tilidin und Naloxon, status: stopped}
  - {drug: M01AH05 Etoricoxib, status: stopped}
  - {drug: J01EE01 Sulfamethoxazol und Trimethoprim, status: stopped}
  - {drug: L03AA02 Filgrastim, status: stopped}
  - {drug: L04AB04 Adalimumab, absent: yes}
  - {observation: 718-7 Hämoglobin, value: 11.2 g/dL, date: 2025-11-03}
  - {observation: 777-3 Thrombozyten, value: 251 10*9/L, date: 2025-11-03}
  - {observation: 6690-2 Leukozyten, value: 6.1 10*9/L, date: 2025-11-03}
  - {observation: 14682-9 Kreatinin, value: 112 umol/L, date: 2025-11-03}
  - {observation: 1742-6 ALT (GPT), value: 30 U/L, date: 2025-10-16}
  - {observation: 30341-2 Blutsenkungsgeschwindigkeit, value: 58 mm/h, date: 2025-10-16}
  - {observation: 29463-7 Körpergewicht, value: 62.8 kg, date: 2025-11-04}
  - {observation: 8302-2 Körpergröße, value: 158 cm, date: 2025-10-17}
  - {allergy: 387248006 Sulfasalazin, reaction: 271807003 Exanthem}
  - {procedure: "5-822.g1 Implantation einer bikondylären Oberflächenersatzprothese am Knie, zementiert", date: 2019-07, side: right}
  - {procedure: 1-854.7 Diagnostische perkutane Punktion des Kniegelenks, date: 2025-10-15, side: left}
  - {procedure: "8-800.c0 Transfusion von Erythrozytenkonzentrat, 1 bis unter 6 TE", date: 2025-10-07}
  - {procedure: 5-144.5a Phakoemulsifikation mit monofokaler kapselfixierter Hinterkammerlinse, date: 2024-03, side: left}
  - {procedure: 1-424 Biopsie ohne Inzision am Knochenmark, absent: yes}
  - {immunization: J07BB02 Influenza-Impfstoff, date: 2025-10-30}
  - {immunization: "J07BK03 Zoster-Impfstoff, gereinigtes Antigen", date: 2025-02-12}
