prompt_sha256: bfa67b1dd246b133f2669a8cb32d23e6b0d788131e1fd32785c1e2fc1f3e8c9a
context_sha256: none
extends: _base.yaml
language: de
title: Neutropenes Fieber unter Chemotherapie
categories: [Onkologie]
expected: >-
  Tinzaparin beträgt 175 I.E. mal 68 kg, also 11900 I.E. Ciprofloxacin begann am 29.03. und hätte am 04.04. geendet;
  Cefpodoxim läuft bis 06.04. Venlafaxin beträgt 225 mg, Ondansetron 4 mg bis 8 mg, Omeprazol 20 mg abends, Salbutamol
  200 µg bis 800 µg. Die Zytostatika pausieren; Paclitaxel und Letrozol sind nur geplant, das Fax ist keine
  Verordnung. Mastektomie links am 07.01., Port rechts am 30.01.; keine Transfusion. Lebermetastase, Kardiomyopathie
  und Pneumonie sind ausgeschlossen; die EF vom 26.03. ist 58 %. Leukozyten, Neutrophile und Hämoglobin stammen vom
  01.04. Die Tante ist die Schwester des Vaters.
reference: {file: _answers/REC_08_Mammakarzinom_de.json}
facts:
  - {patient: Carola Steinhoff, sex: female, born: 1966-12-11, id: 3084471}
  - {condition: "C50.4 Mammakarzinom, oberer äußerer Quadrant", side: left, harmful: yes}
  - {condition: D70.19 Arzneimittelinduzierte Neutropenie}
  - {condition: N10 Akute Pyelonephritis, side: right}
  - {condition: "I80.81 Thrombose tiefer Gefäße der oberen Extremität (V. axillaris, V. subclavia)", side: right}
  - {condition: B37.0 Candida-Stomatitis, status: resolved}
  - {condition: J45.99 Asthma bronchiale}
  - {condition: K21.9 Refluxkrankheit ohne Ösophagitis}
  - {condition: D18.03 Hämangiom des hepatobiliären Systems}
  - {condition: C78.7 Lebermetastase, certainty: refuted}
  - {condition: J18.9 Pneumonie, certainty: refuted}
  - {condition: I42.7 Kardiomyopathie durch Arzneimittel, certainty: refuted}
  - {condition: C56 Ovarialkarzinom, whose: mother}
  - {condition: "C50.9 Mammakarzinom, nicht näher bezeichnet", whose: paternal aunt}
  - {drug: B01AB10 Tinzaparin, dose: 11900 IU, when: morning}
  - {drug: J01DD13 Cefpodoxim, dose: 200 mg, when: "morning, evening", until: 2025-04-06}
  - {drug: N06AX16 Venlafaxin, dose: 225 mg, when: morning}
  - {drug: A02BC01 Omeprazol, dose: 20 mg, when: evening}
  - {drug: A04AA01 Ondansetron, dose: 4 mg, as needed: yes, max: 8 mg}
  - {drug: R03AC02 Salbutamol, dose: 200 ug, as needed: yes, max: 800 ug}
  - {drug: L01DB03 Epirubicin, status: paused}
  - {drug: L01AA01 Cyclophosphamid, status: paused}
  - {drug: J01MA02 Ciprofloxacin, status: stopped}
  - {drug: J01CR05 Piperacillin und Tazobactam, status: stopped}
  - {drug: L03AA02 Filgrastim, status: stopped}
  - {drug: L02BG04 Letrozol, absent: yes}
  - {drug: L01CD01 Paclitaxel, absent: yes}
  - {drug: C07AB07 Bisoprolol, status: stopped}
  - {observation: 10230-1 Linksventrikuläre Ejektionsfraktion, value: 58 %, date: 2025-03-26}
  - {observation: 6690-2 Leukozyten, value: 5.6 10*9/L, date: 2025-04-01}
  - {observation: "751-8 Neutrophile, absolut", value: 3.5 10*9/L, date: 2025-04-01}
  - {observation: 718-7 Hämoglobin, value: 9.3 g/dL, date: 2025-04-01}
  - {observation: 777-3 Thrombozyten, value: 204 10*9/L, date: 2025-03-31}
  - {observation: 1988-5 CRP, value: 1.6 mg/dL, date: 2025-03-31}
  - {observation: 1742-6 ALT (GPT), value: 61 U/L, date: 2025-03-28}
  - {observation: 29463-7 Körpergewicht, value: 69 kg, date: 2025-04-02}
  - {observation: 8310-5 Körpertemperatur, value: 36.8 Cel, date: 2025-03-31}
  - {allergy: 372776000 Metoclopramid, reaction: 15802004 Dystonie}
  - {allergy: 372584003 Dexamethason, absent: yes}
  - {procedure: 5-877.0 Modifizierte radikale Mastektomie, date: 2025-01-07, side: left}
  - {procedure: 5-399.5 Implantation eines venösen Katheterverweilsystems (Port), date: 2025-01-30, side: right}
  - {procedure: "8-800.c0 Transfusion von Erythrozytenkonzentrat, 1 bis unter 6 TE", absent: yes}
