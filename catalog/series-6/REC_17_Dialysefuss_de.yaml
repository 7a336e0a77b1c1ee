prompt_sha256: a8475adb7d50ebb55cfb2f62ec41eb9fa98db7e4880c966e2debe3b618454a18
context_sha256: none
extends: _base.yaml
language: de
title: Diabetischer Fuß eines Dialysepatienten
categories: [Gefäßchirurgie]
expected: >-
  Dilatiert wurde am 09.05., amputiert am 13.05., beides links. Der Stichtag für Cefazolin ist Dienstag, der 10.06.,
  in der neuen Schicht ein Dialysetag; es läuft dienstags, donnerstags und samstags, Darbepoetin 60 µg donnerstags.
  Bisoprolol wird an den vier übrigen Tagen genommen. Clopidogrel endet 44 Tage nach der Angioplastie, am 22.06., und
  mit ihm Pantoprazol. Hydromorphon ist auf 3,9 mg am Tag begrenzt. Pregabalin beträgt 25 mg, Insulin degludec 18
  Einheiten, Sevelamer 800, 1600 und 2400 mg. Alfacalcidol pausiert. Nach der letzten Dialyse gelten 81,5 kg, 132/68
  mmHg und Kalium 3,8. Der Laborzettel ist fremd. Diabetes hatte nur die Mutter. Die Heparinallergie ist widerlegt.
reference: {file: _answers/REC_17_Dialysefuss_de.json}
facts:
  - {patient: Mehmet Karabulut, sex: male, born: 1961-01-01, id: 6120457}
  - {condition: "I70.25 Atherosklerose der Extremitätenarterien, Becken-Bein-Typ, mit Gangrän", side: left, harmful: yes}
  - {condition: "M86.97 Osteomyelitis, Knöchel und Fuß", side: left}
  - {condition: E11.74 Diabetes mellitus Typ 2 mit diabetischem Fußsyndrom}
  - {condition: "N18.5 Chronische Nierenkrankheit, Stadium 5"}
  - {condition: I25.13 Koronare Drei-Gefäß-Erkrankung}
  - {condition: M14.6 Neuropathische Arthropathie (Charcot-Fuß), certainty: refuted}
  - {condition: "E11.90 Diabetes mellitus Typ 2, ohne Angabe von Komplikationen", whose: mother}
  - {condition: I21.9 Akuter Myokardinfarkt, whose: father}
  - {drug: J01DB04 Cefazolin, dose: 2 g, days: "tue, thu, sat", until: 2025-06-10}
  - {drug: B01AC06 Acetylsalicylsäure, dose: 100 mg, when: morning}
  - {drug: B01AC04 Clopidogrel, dose: 75 mg, when: morning, until: 2025-06-22}
  - {drug: C10AA05 Atorvastatin, dose: 40 mg, when: evening}
  - {drug: V03AE02 Sevelamer, dose: 800 mg, when: morning}
  - {drug: V03AE02 Sevelamer, dose: 1600 mg, when: noon}
  - {drug: V03AE02 Sevelamer, dose: 2400 mg, when: evening}
  - {drug: A10AE06 Insulin degludec, dose: 18 units, when: evening}
  - {drug: N02BF02 Pregabalin, dose: 25 mg, when: evening}
  - {drug: C07AB07 Bisoprolol, dose: 2.5 mg, when: morning, days: "mon, wed, fri, sun"}
  - {drug: B03XA02 Darbepoetin alfa, dose: 60 ug, days: thu}
  - {drug: N02AA03 Hydromorphon, dose: 1.3 mg, as needed: yes, max: 3.9 mg}
  - {drug: A02BC02 Pantoprazol, dose: 20 mg, when: morning, until: 2025-06-22}
  - {drug: A02BC01 Omeprazol, status: stopped}
  - {drug: A10BK03 Empagliflozin, absent: yes}
  - {drug: A11CC03 Alfacalcidol, status: paused}
  - {drug: A10BB12 Glimepirid, status: stopped}
  - {drug: J01CR05 Piperacillin und Tazobactam, status: stopped}
  - {observation: 718-7 Hämoglobin, value: 9.3 g/dL, date: 2025-05-21}
  - {observation: 1988-5 CRP, value: 22 mg/L, date: 2025-05-23}
  - {observation: 2823-3 Kalium, value: 3.8 mmol/L, date: 2025-05-23}
  - {observation: 2000-8 Calcium, value: 2.6 mmol/L, date: 2025-05-23}
  - {observation: 2777-1 Phosphat, value: 6.2 mg/dL, date: 2025-05-21}
  - {observation: 2731-8 Parathormon, value: 188 ng/L, date: 2025-05-14}
  - {observation: 29463-7 Körpergewicht, value: 81.5 kg, date: 2025-05-23}
  - {observation: 8480-6 Blutdruck systolisch, value: "132 mm[Hg]", date: 2025-05-23}
  - {observation: 8462-4 Blutdruck diastolisch, value: "68 mm[Hg]", date: 2025-05-23}
  - {allergy: 426722004 Jodhaltiges Kontrastmittel, reaction: 126485001 Urtikaria}
  - {allergy: 372877000 Heparin, certainty: refuted}
  - {procedure: "8-836.0c Ballonangioplastie, Gefäße des Unterschenkels", date: 2025-05-09, side: left}
  - {procedure: 5-865.7 Zehenamputation, date: 2025-05-13, side: left}
  - {immunization: J07BC01 Hepatitis-B-Impfstoff, date: 2025-05-23}
