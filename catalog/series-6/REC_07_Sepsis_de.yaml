prompt_sha256: d1491a340e9297d54edb69f2f0b024dfcde4d82f85dfa7d47ca64d16724533f3
context_sha256: none
extends: _base.yaml
language: de
title: Tod im septischen Schock
categories: [Intensivmedizin]
expected: >-
  Der Patient starb am 01.11.2024 um 01:30 Uhr; kein Mittel läuft weiter. Das CT war am 26.10., Intubation und
  Resektion fielen nach Mitternacht auf den 27.10., die Transfusion auf den 29.10. Reanimiert und tracheotomiert wurde
  nicht. Das Albumin gehört zum 28.10. Ischämie, HIT, C.-difficile-Enterokolitis und Karzinom sind ausgeschlossen, die
  Aspergillose bleibt ein Verdacht. Die Penicillinallergie ist widerlegt, Ibuprofen löste einen Bronchospasmus aus.
  Die INR vom 31.10. ist storniert; INR, CRP (294 mg/l) und Procalcitonin stammen vom 30.10. Das letzte Laktat ist
  14,0, die EF 20 %. Die Tochter hat eine Colitis ulcerosa.
reference: {file: _answers/REC_07_Sepsis_de.json}
facts:
  - {patient: Heinz-Dieter Kasprzak, sex: male, born: 1952-04-30, id: 66041935, died: 2024-11-01}
  - {condition: R57.2 Septischer Schock, harmful: yes}
  - {condition: K57.22 Divertikulitis des Dickdarmes mit Perforation und Abszess, harmful: yes}
  - {condition: "N17.93 Akutes Nierenversagen, Stadium 3"}
  - {condition: "I48.0 Vorhofflimmern, paroxysmal"}
  - {condition: J18.9 Pneumonie, side: left}
  - {condition: M05.90 Seropositive chronische Polyarthritis}
  - {condition: J44.99 Chronische obstruktive Lungenkrankheit}
  - {condition: E11.90 Diabetes mellitus Typ 2}
  - {condition: K55.0 Akute Gefäßkrankheit des Darmes (Mesenterialischämie), certainty: refuted}
  - {condition: D69.53 Heparin-induzierte Thrombozytopenie Typ II, certainty: refuted}
  - {condition: C18.7 Karzinom des Colon sigmoideum, certainty: refuted}
  - {condition: B44.0 Invasive Aspergillose der Lunge, certainty: suspected}
  - {condition: A04.70 Enterokolitis durch Clostridioides difficile, certainty: refuted}
  - {condition: C20 Rektumkarzinom, whose: brother}
  - {condition: K51.9 Colitis ulcerosa, whose: daughter}
  - {condition: K50.9 Morbus Crohn, absent: yes}
  - {drug: J01DH02 Meropenem, status: stopped}
  - {drug: C01CA03 Norepinephrin (Noradrenalin), status: stopped}
  - {drug: J02AX04 Caspofungin, status: stopped}
  - {drug: B01AE03 Argatroban, status: stopped}
  - {drug: N02AA01 Morphin, status: stopped}
  - {drug: L04AX03 Methotrexat, status: stopped}
  - {drug: R03BB04 Tiotropiumbromid, status: stopped}
  - {drug: J01XX08 Linezolid, status: stopped, optional: yes}
  - {observation: 1751-7 Albumin, value: 17 g/L, date: 2024-10-28}
  - {observation: 2524-7 Laktat, value: 14 mmol/L, date: 2024-10-31}
  - {observation: 718-7 Hämoglobin, value: 8.1 g/dL, date: 2024-10-31}
  - {observation: 777-3 Thrombozyten, value: 28 10*9/L, date: 2024-10-31}
  - {observation: 1975-2 Bilirubin gesamt, value: 7.9 mg/dL, date: 2024-10-31}
  - {observation: 1988-5 CRP, value: 294 mg/L, date: 2024-10-30}
  - {observation: 33959-8 Procalcitonin, value: 74 ug/L, date: 2024-10-30}
  - {observation: 6301-6 INR, value: 2.4, date: 2024-10-30}
  - {observation: 10230-1 Linksventrikuläre Ejektionsfraktion, value: 20 %, date: 2024-10-31}
  - {observation: 29463-7 Körpergewicht, value: 116 kg, date: 2024-10-30}
  - {observation: 8310-5 Körpertemperatur, value: 35.4 Cel, date: 2024-10-31}
  - {allergy: 387207008 Ibuprofen, reaction: 4386001 Bronchospasmus}
  - {allergy: 764146007 Penicillin, certainty: refuted}
  - {procedure: 3-225 CT des Abdomens mit Kontrastmittel, date: 2024-10-26}
  - {procedure: 8-701 Einfache endotracheale Intubation, date: 2024-10-27}
  - {procedure: "5-455.72 Sigmaresektion, offen chirurgisch mit Enterostoma und Blindverschluss", date: 2024-10-27}
  - {procedure: "8-800.c0 Transfusion von Erythrozytenkonzentrat, 1 bis unter 6 TE", date: 2024-10-29}
  - {procedure: 1-620.01 Flexible Tracheobronchoskopie mit bronchoalveolärer Lavage, date: 2024-10-30}
  - {procedure: 5-311.1 Punktionstracheotomie, absent: yes}
  - {procedure: 8-771 Kardiopulmonale Reanimation, absent: yes}
