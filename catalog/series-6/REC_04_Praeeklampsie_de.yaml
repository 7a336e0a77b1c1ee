prompt_sha256: 9c47359a08301de523d4e9e16faaf14e238589cd1c3a36bde7069d22ae80a1bd
context_sha256: none
extends: _base.yaml
language: de
title: Sectio bei schwerer Präeklampsie
categories: [Geburtshilfe]
expected: >-
  Der Hautschnitt fiel auf 00:07 Uhr am 01.05., Dalteparin endet daher am 12.06.2025. Enalapril beträgt 5 mg morgens
  und abends, Nifedipin 20 mg abends, Levothyroxin 75 µg, Eisen 100 mg an drei Wochentagen, Paracetamol 1 g bis 3 g.
  Blutbild und GOT stammen vom 05.05., das Kreatinin vom 02.05., das TSH vom 29.04.; das Gewicht ist 79,7 kg. Das
  HELLP-Syndrom ist ausgeschlossen, transfundiert wurde nicht. Die Cholezystektomie war 2017; Tramadol wird nicht
  vertragen. Die Schwester hatte eine Thrombose und keine Embolie. Die U2 betrifft das Kind, dessen Ikterus nur in die
  Familienanamnese gehört; sein Vater ist nicht blutsverwandt.
reference: {file: _answers/REC_04_Praeeklampsie_de.json}
facts:
  - {patient: Dragana Wessels, sex: female, born: 1989-11-23, id: 5520981}
  - {condition: O14.1 Schwere Präeklampsie, harmful: yes}
  - {condition: O14.2 HELLP-Syndrom, certainty: refuted}
  - {condition: O24.4 Gestationsdiabetes, status: resolved}
  - {condition: D62 Akute Blutungsanämie}
  - {condition: E06.3 Autoimmunthyreoiditis}
  - {condition: G43.0 Migräne ohne Aura}
  - {condition: E11.90 Diabetes mellitus Typ 2, whose: mother}
  - {condition: I80.28 Tiefe Beinvenenthrombose, whose: sister}
  - {condition: P59.9 Neugeborenenikterus, whose: son}
  - {condition: I26.9 Lungenembolie, absent: yes}
  - {condition: G40.9 Epilepsie, absent: yes}
  - {drug: C09AA02 Enalapril, dose: 5 mg, when: "morning, evening"}
  - {drug: C08CA05 Nifedipin, dose: 20 mg, when: evening}
  - {drug: H03AA01 Levothyroxin, dose: 75 ug, when: morning}
  - {drug: B03AA01 Eisen(II)-glycinsulfat (Dosis als Eisen), dose: 100 mg, when: morning, days: "mon, wed, fri"}
  - {drug: B01AB04 Dalteparin, dose: 5000 IU, when: evening, until: 2025-06-12}
  - {drug: N02BE01 Paracetamol, dose: 1000 mg, as needed: yes, max: 3000 mg}
  - {drug: M01AE01 Ibuprofen, status: stopped}
  - {drug: C02AB01 Methyldopa, status: stopped}
  - {drug: A10AE05 Insulin detemir, status: stopped}
  - {drug: B01AC06 Acetylsalicylsäure, status: stopped}
  - {drug: A11CC05 Colecalciferol, absent: yes}
  - {observation: 718-7 Hämoglobin, value: 8.6 g/dL, date: 2025-05-05}
  - {observation: 777-3 Thrombozyten, value: 274 10*9/L, date: 2025-05-05}
  - {observation: 1920-8 AST (GOT), value: 24 U/L, date: 2025-05-05}
  - {observation: 2160-0 Kreatinin, value: 0.78 mg/dL, date: 2025-05-02}
  - {observation: 4542-7 Haptoglobin, value: 80 mg/dL, date: 2025-05-01}
  - {observation: 2276-4 Ferritin, value: 11 ng/mL, date: 2025-04-29}
  - {observation: 3016-3 TSH, value: "1.4 m[IU]/L", date: 2025-04-29}
  - {observation: 29463-7 Körpergewicht, value: 79.7 kg, date: 2025-05-07}
  - {observation: 8302-2 Körpergröße, value: 168 cm, date: 2024-10-08}
  - {observation: 8480-6 Blutdruck systolisch, value: "136 mm[Hg]", date: 2025-05-07}
  - {observation: 8462-4 Blutdruck diastolisch, value: "86 mm[Hg]", date: 2025-05-07}
  - {observation: 1975-2 Bilirubin gesamt, absent: yes}
  - {allergy: 372833007 Cefuroxim, reaction: 126485001 Urtikaria}
  - {allergy: 386858008 Tramadol, reaction: 422400008 Erbrechen}
  - {allergy: 764146007 Penicillin, absent: yes}
  - {procedure: 5-749.11 Sekundäre Misgav-Ladach-Sectio, date: 2025-05-01}
  - {procedure: 5-511.11 Laparoskopische Cholezystektomie, date: 2017}
  - {procedure: "8-800.c0 Transfusion von Erythrozytenkonzentrat, 1 bis unter 6 TE", absent: yes}
  - {immunization: J07AJ52 Tetanus-Diphtherie-Pertussis-Impfstoff, date: 2025-03-11}
  - {immunization: J07BB02 Influenza-Impfstoff, absent: yes}
