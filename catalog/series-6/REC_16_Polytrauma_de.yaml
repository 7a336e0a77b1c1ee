prompt_sha256: 03475d2df15c5fd8749e23f749cfc96cb6a201c7dcfd92ff04ecf8a8e28fa682
context_sha256: none
extends: _base.yaml
language: de
title: Motorradunfall mit Milzentfernung
categories: [Unfallchirurgie]
expected: >-
  Die Drainage wurde am 30.08. gelegt, Splenektomie und Transfusion fielen auf den 31.08. Geimpft wurde am 03.09.
  (Tdap) und am 14.09., gegen Meningokokken B nicht. Die Radiusfraktur liegt rechts; Kahnbein-, Halswirbel- und
  Beckenfraktur und die Pankreasverletzung sind ausgeschlossen. Der Nierenstein liegt rechts. Ibuprofen endet am
  29.09., Pantoprazol am 02.10., Enoxaparin am 26.09. Tapentadol beträgt 50 mg abends, Lamotrigin 100 mg und 150 mg.
  ASS und Metamizol sind beendet. Das jüngste Blutbild stammt vom 20.09., die Schmerzstärke 2 vom 16.09.
reference: {file: _answers/REC_16_Polytrauma_de.json}
facts:
  - {patient: Yannick Obermöller, sex: male, born: 1993-01-16, id: 24-081956}
  - {condition: S36.04 Massive Parenchymruptur der Milz, harmful: yes}
  - {condition: S22.44 Rippenserienfraktur mit Beteiligung von vier und mehr Rippen, side: left}
  - {condition: S27.0 Traumatischer Pneumothorax, side: left, status: resolved}
  - {condition: "S52.51 Distale Radiusfraktur, Extensionsfraktur", side: right}
  - {condition: S06.0 Gehirnerschütterung}
  - {condition: G40.3 Generalisierte idiopathische Epilepsie}
  - {condition: S62.0 Fraktur des Os scaphoideum (Kahnbein), certainty: refuted}
  - {condition: S12.9 Fraktur der Halswirbelsäule, certainty: refuted}
  - {condition: S32.89 Fraktur des Beckens, certainty: refuted}
  - {condition: G40.3 Generalisierte idiopathische Epilepsie, whose: brother}
  - {condition: S36.23 Verletzung des Pankreasschwanzes, certainty: refuted}
  - {condition: N20.0 Nierenstein, side: right}
  - {condition: I26.9 Lungenembolie, whose: mother}
  - {condition: J30.1 Allergische Rhinopathie durch Pollen, absent: yes}
  - {drug: N03AX09 Lamotrigin, dose: 100 mg, when: morning}
  - {drug: N03AX09 Lamotrigin, dose: 150 mg, when: evening}
  - {drug: B01AB05 Enoxaparin, dose: 40 mg, when: evening, until: 2024-09-26}
  - {drug: N02AX06 Tapentadol, dose: 50 mg, when: evening}
  - {drug: M01AE01 Ibuprofen, dose: 400 mg, when: "morning, evening", until: 2024-09-29}
  - {drug: A02BC02 Pantoprazol, dose: 20 mg, when: morning, until: 2024-10-02}
  - {drug: J01CE02 Phenoxymethylpenicillin, dose: 1000000 IU, when: "morning, evening"}
  - {drug: B01AC06 Acetylsalicylsäure, status: stopped}
  - {drug: N02BB02 Metamizol, status: stopped}
  - {drug: H01CB02 Octreotid, status: stopped}
  - {observation: 718-7 Hämoglobin, value: 11.7 g/dL, date: 2024-09-20}
  - {observation: 777-3 Thrombozyten, value: 688 10*9/L, date: 2024-09-20}
  - {observation: 1988-5 CRP, value: 12 mg/L, date: 2024-09-13}
  - {observation: 3040-3 Lipase im Serum, value: 58 U/L, date: 2024-09-09}
  - {observation: 72514-3 Schmerzstärke (0 bis 10), value: "2 {score}", date: 2024-09-16}
  - {observation: 29463-7 Körpergewicht, value: 78.2 kg, date: 2024-09-09}
  - {observation: 8302-2 Körpergröße, value: 186 cm, date: 2024-09-09}
  - {observation: 8310-5 Körpertemperatur, value: 36.8 Cel, date: 2024-09-16}
  - {allergy: 288328004 Bienengift, reaction: 39579001 Anaphylaxie}
  - {allergy: 55452001 Oxycodon, reaction: 418290006 Juckreiz}
  - {procedure: "8-144.0 Therapeutische Drainage der Pleurahöhle, großlumig", date: 2024-08-30, side: left}
  - {procedure: "5-413.10 Totale Splenektomie, offen chirurgisch", date: 2024-08-31}
  - {procedure: "8-800.c0 Transfusion von Erythrozytenkonzentrat, 1 bis unter 6 TE", date: 2024-08-31}
  - {immunization: J07AJ52 Tetanus-Diphtherie-Pertussis-Impfstoff, date: 2024-09-03}
  - {immunization: J07AL02 Pneumokokken-Konjugatimpfstoff, date: 2024-09-14}
  - {immunization: J07AH08 Meningokokken-ACWY-Konjugatimpfstoff, date: 2024-09-14}
  - {immunization: J07AH09 Meningokokken-B-Impfstoff, absent: yes}
  - {immunization: J07BB02 Influenza-Impfstoff, absent: yes}
