prompt_sha256: 3fb74341b9171f56a2989b7394b225a04b5060499ea418dee0f6c23db431f141
context_sha256: none
extends: _base.yaml
language: de
title: Hypokalzämie nach Thyreoidektomie
categories: [Endokrine Chirurgie]
expected: >-
  Operiert wurde am 01.10.; der fünfte Tag danach ist der 06.10., der vierte der 05.10. Die Stimmlippenlähmung und das
  gesicherte Karzinom liegen links. Levothyroxin steigt von 100 auf 112 µg. Calcium beträgt mittags 1000 mg und abends
  500 mg, Calcitriol 0,5 und 0,25 µg. Propranolol, zweimal 20 mg, hätte am 13.10. geendet und läuft bis 18.10.
  Colecalciferol beträgt 2000 I.E., die QTc vom 04.10. 451 ms. Glatiramer läuft wieder, Sumatriptan beträgt 100 mg bis
  200 mg. Calcium und Parathormon (14,1 pg/ml) stammen vom 09.10. Die Tonsillektomie war im Dezember 1999. Die
  Lidocainallergie ist widerlegt; die Mutter hatte eine Struma.
reference: {file: _answers/REC_20_Schilddruese_de.json}
facts:
  - {patient: Beatriz Neugebauer-Silva, sex: female, born: 1980-06-06, id: 0417-2286}
  - {condition: C73 Schilddrüsenkarzinom, side: left, harmful: yes}
  - {condition: E05.0 Hyperthyreose mit diffuser Struma (Morbus Basedow)}
  - {condition: E89.2 Hypoparathyreoidismus nach medizinischen Maßnahmen, harmful: yes}
  - {condition: "J38.02 Stimmlippenlähmung, einseitig, komplett", side: left}
  - {condition: G35.10 Multiple Sklerose mit vorherrschend schubförmigem Verlauf}
  - {condition: G43.1 Migräne mit Aura}
  - {condition: E55.9 Vitamin-D-Mangel}
  - {condition: T81.0 Blutung und Hämatom als Komplikation eines Eingriffes (Nachblutung), certainty: refuted}
  - {condition: E06.3 Autoimmunthyreoiditis, whose: sister}
  - {condition: E04.2 Nichttoxische mehrknotige Struma, whose: mother}
  - {drug: H03AA01 Levothyroxin, dose: 112 ug, when: morning}
  - {drug: A12AA04 Calciumcarbonat (Dosis als Calcium), dose: 1000 mg, when: noon}
  - {drug: A12AA04 Calciumcarbonat (Dosis als Calcium), dose: 500 mg, when: evening}
  - {drug: A11CC04 Calcitriol, dose: 0.5 ug, when: morning}
  - {drug: A11CC04 Calcitriol, dose: 0.25 ug, when: evening}
  - {drug: C07AA05 Propranolol, dose: 20 mg, when: "morning, evening", until: 2025-10-18}
  - {drug: L03AX13 Glatirameracetat, dose: 40 mg, days: "mon, wed, fri"}
  - {drug: N02CC01 Sumatriptan, dose: 100 mg, as needed: yes, max: 200 mg}
  - {drug: A11CC05 Colecalciferol, dose: 2000 IU, when: noon}
  - {drug: C03AA03 Hydrochlorothiazid, absent: yes}
  - {drug: H03BB02 Thiamazol, status: stopped}
  - {drug: A12CC04 Magnesiumcitrat, status: stopped}
  - {observation: 2000-8 Calcium, value: 2.52 mmol/L, date: 2025-10-09}
  - {observation: 2731-8 Parathormon, value: 14.1 pg/mL, date: 2025-10-09}
  - {observation: 8636-3 QTc-Zeit, value: 451 ms, date: 2025-10-04}
  - {observation: 62292-8 25-OH-Vitamin D, value: 14 ng/mL, date: 2025-10-02}
  - {observation: 14879-1 Phosphat, value: 1.5 mmol/L, date: 2025-10-05}
  - {observation: 2601-3 Magnesium, value: 0.78 mmol/L, date: 2025-10-05}
  - {observation: 3024-7 Freies T4, value: 15 ng/L, date: 2025-09-18}
  - {observation: 718-7 Hämoglobin, value: 12.1 g/dL, date: 2025-10-02}
  - {observation: 29463-7 Körpergewicht, value: 62.1 kg, date: 2025-10-06}
  - {observation: 8867-4 Herzfrequenz, value: 84 /min, date: 2025-10-10}
  - {observation: 8480-6 Blutdruck systolisch, value: "118 mm[Hg]", date: 2025-10-05}
  - {observation: 8462-4 Blutdruck diastolisch, value: "74 mm[Hg]", date: 2025-10-05}
  - {allergy: 33396006 Nickel, reaction: 40275004 Kontaktekzem}
  - {allergy: 387480006 Lidocain, certainty: refuted}
  - {procedure: 5-063.0 Thyreoidektomie ohne Parathyreoidektomie, date: 2025-10-01}
  - {procedure: 5-281.0 Tonsillektomie ohne Adenotomie, date: 1999-12}
  - {procedure: 5-470.11 Laparoskopische Appendektomie, absent: yes}
  - {immunization: J07BB02 Influenza-Impfstoff, absent: yes}
