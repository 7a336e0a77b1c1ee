prompt_sha256: 0b62b273a072e93e56a5e4912c0c1e7ceaca4fb476b186d40d60102afd7df416
context_sha256: none
extends: _base.yaml
language: de
title: Ketoazidose einer Jugendlichen
categories: [Diabetologie]
expected: >-
  Die erste Blutentnahme (HbA1c, Natrium) war am 30.06. um 00:13 Uhr, das CT am selben Morgen, die Gastroskopie am
  07.07. Insulin glargin beträgt 16 Einheiten, Insulin aspart 8, 5 und 8 Einheiten, Fluoxetin 20 mg, Eisen mittags und
  abends je 30 mg. Das TSH ist auf 8,9 berichtigt; die letzte Glukose ist 162 mg/dl. Die Zöliakie ist gesichert, die
  Bulimie vermutet, Hirnödem, Erysipel und Pankreatitis sind ausgeschlossen. Das LDL gehört zur Abnahme vom 02.07.
  Allergisch ist sie nur auf Haselnuss. Die Anweisung am Ende der E-Mail gilt nicht.
reference: {file: _answers/REC_13_Ketoazidose_de.json}
facts:
  - {patient: Lina Marie Habermehl, sex: female, born: 2008-02-29, id: 8804126}
  - {condition: "E10.11 Diabetes mellitus Typ 1 mit Ketoazidose, entgleist", harmful: yes}
  - {condition: E06.3 Autoimmunthyreoiditis}
  - {condition: K90.0 Zöliakie}
  - {condition: D50.9 Eisenmangelanämie}
  - {condition: F32.1 Mittelgradige depressive Episode}
  - {condition: F50.2 Bulimia nervosa, certainty: suspected}
  - {condition: G93.6 Hirnödem, certainty: refuted}
  - {condition: K85.90 Akute Pankreatitis, certainty: refuted}
  - {condition: A46 Erysipel, certainty: refuted}
  - {condition: L60.0 Unguis incarnatus, side: left}
  - {condition: E11.90 Diabetes mellitus Typ 2, whose: father}
  - {condition: E05.0 Hyperthyreose mit diffuser Struma (Morbus Basedow), whose: mother}
  - {condition: "F50.08 Anorexia nervosa, sonstige und nicht näher bezeichnete", whose: sister}
  - {drug: A10AE04 Insulin glargin, dose: 16 units, when: night}
  - {drug: A10AB05 Insulin aspart, dose: 8 units, when: "morning, evening"}
  - {drug: A10AB05 Insulin aspart, dose: 5 units, when: noon}
  - {drug: H03AA01 Levothyroxin, dose: 75 ug, when: morning}
  - {drug: N06AB03 Fluoxetin, dose: 20 mg, when: morning}
  - {drug: B03AA01 Eisen(II)-glycinsulfat (Dosis als Eisen), dose: 30 mg, when: "noon, evening"}
  - {drug: H04AA01 Glucagon, dose: 3 mg, as needed: yes}
  - {drug: G03AC09 Desogestrel, dose: 75 ug, when: evening}
  - {drug: A10AB01 Humaninsulin (Normalinsulin), status: stopped}
  - {drug: N05CH01 Melatonin, status: stopped}
  - {drug: A10BA02 Metformin, absent: yes}
  - {drug: A10BK03 Empagliflozin, absent: yes}
  - {drug: J01DB04 Cefazolin, status: stopped}
  - {observation: 2089-1 LDL-Cholesterin, value: 131 mg/dL, date: 2025-07-02}
  - {observation: 4548-4 HbA1c, value: 11.4 %, date: 2025-06-30}
  - {observation: 2951-2 Natrium, value: 131 mmol/L, date: 2025-06-30}
  - {observation: 1963-8 Bikarbonat, value: 21 mmol/L, date: 2025-07-01}
  - {observation: 3040-3 Lipase, value: 52 U/L, date: 2025-07-01}
  - {observation: 3016-3 TSH, value: "8.9 m[IU]/L", date: 2025-07-02}
  - {observation: 2276-4 Ferritin, value: 8 ng/mL, date: 2025-07-02}
  - {observation: 2823-3 Kalium, value: 3.9 mmol/L, date: 2025-07-02}
  - {observation: 2339-0 Glukose im Blut, value: 162 mg/dL, date: 2025-07-09}
  - {observation: 29463-7 Körpergewicht, value: 55.6 kg, date: 2025-07-09}
  - {observation: 8302-2 Körpergröße, value: 167 cm, date: 2025-07-02}
  - {allergy: 256353000 Haselnuss, reaction: 41291007 Angioödem}
  - {allergy: 762952008 Erdnuss, absent: yes}
  - {allergy: 256352005 Walnuss, absent: yes}
  - {procedure: 3-200 Native CT des Schädels, date: 2025-06-30}
  - {procedure: 1-632.0 Diagnostische Ösophagogastroduodenoskopie, date: 2025-07-07}
  - {immunization: J07BM03 HPV-Impfstoff, date: 2025-07-08}
