prompt_sha256: 5883d805d832f5bdabde3f9d0d4ef1d095cee79214be7534a062c031690f7ec5
context_sha256: none
extends: _base.yaml
language: de
title: Entlassung von der Palliativstation
categories: [Palliativmedizin]
expected: >-
  Retardiertes Morphin beträgt zweimal 90 mg, die Bedarfsgabe 30 mg bis 180 mg. Dexamethason beträgt 3 mg,
  Natriumpicosulfat 20 Tropfen, also 10 mg, Haloperidol zweimal 0,5 mg, Metamizol 750 mg alle sechs Stunden,
  Levothyroxin 100 µg, Mirtazapin 7,5 mg, Lorazepam 0,5 mg bis 2 mg. Gemcitabin, Tinzaparin und Pankreatin sind
  beendet. Der letzte Hausbesuch war am 14.12., gewogen wurde am 09.12., punktiert am 06.12. Die Werte des Punktats
  sind keine Blutwerte. Die Thrombose lag rechts, geimpft wurde am 12.10. Das Kolonkarzinom hatte der Vater. Ramipril
  und Tamsulosin gehören dem Ehemann.
reference: {file: _answers/REC_18_Palliativ_de.json}
facts:
  - {patient: Edeltraud Szymański, sex: female, born: 1956-09-09, id: 7702391}
  - {condition: C25.0 Karzinom des Pankreaskopfes, harmful: yes}
  - {condition: C78.7 Lebermetastasen}
  - {condition: C78.6 Peritonealkarzinose}
  - {condition: R64 Kachexie}
  - {condition: K83.08 Sonstige Cholangitis, status: resolved}
  - {condition: I80.1 Thrombose der V. femoralis, side: right}
  - {condition: E89.0 Hypothyreose nach medizinischen Maßnahmen}
  - {condition: B37.0 Candida-Stomatitis, certainty: suspected}
  - {condition: C79.5 Knochenmetastasen, certainty: refuted}
  - {condition: K56.7 Ileus, certainty: refuted}
  - {condition: C18.9 Kolonkarzinom, whose: father}
  - {condition: C16.9 Magenkarzinom, whose: maternal grandmother}
  - {drug: N02AA01 Morphin, dose: 90 mg, when: "morning, evening"}
  - {drug: N02AA01 Morphin, dose: 30 mg, as needed: yes, max: 180 mg}
  - {drug: N02BB02 Metamizol, dose: 750 mg, every: 6 h}
  - {drug: H02AB02 Dexamethason, dose: 3 mg, when: morning}
  - {drug: N05AD01 Haloperidol, dose: 0.5 mg, when: "morning, evening"}
  - {drug: A06AB08 Natriumpicosulfat, dose: 10 mg, when: evening}
  - {drug: N05BA06 Lorazepam, dose: 0.5 mg, as needed: yes, max: 2 mg}
  - {drug: H03AA01 Levothyroxin, dose: 100 ug, when: morning}
  - {drug: N06AX11 Mirtazapin, dose: 7.5 mg, when: night}
  - {drug: L01BC05 Gemcitabin, status: stopped}
  - {drug: B01AB10 Tinzaparin, status: stopped}
  - {drug: A09AA02 Multienzyme (Pankreatin), status: stopped}
  - {drug: N02AB03 Fentanyl, status: stopped}
  - {drug: C09AA05 Ramipril, absent: yes}
  - {drug: G04CA02 Tamsulosin, absent: yes}
  - {observation: 1975-2 Bilirubin gesamt im Serum, value: 2.6 mg/dL, date: 2024-12-09}
  - {observation: 1751-7 Albumin im Serum, value: 2.4 g/dL, date: 2024-12-09}
  - {observation: 718-7 Hämoglobin, value: 9.1 g/dL, date: 2024-12-02}
  - {observation: 24108-3 CA 19-9, value: 8420 U/mL, date: 2024-11-27}
  - {observation: 29463-7 Körpergewicht, value: 51.9 kg, date: 2024-12-09}
  - {observation: 8867-4 Herzfrequenz, value: 84 /min, date: 2024-12-14}
  - {observation: 72514-3 Schmerzstärke (0 bis 10), value: "2 {score}", date: 2024-12-14}
  - {observation: 8480-6 Blutdruck systolisch, value: "102 mm[Hg]", date: 2024-12-10}
  - {observation: 8462-4 Blutdruck diastolisch, value: "64 mm[Hg]", date: 2024-12-10}
  - {allergy: 386858008 Tramadol, reaction: 91175000 Krampfanfall}
  - {procedure: 8-153 Therapeutische perkutane Punktion der Bauchhöhle, date: 2024-12-06}
  - {procedure: 5-063.0 Thyreoidektomie, date: 1998}
  - {immunization: J07BB02 Influenza-Impfstoff, date: 2024-10-12}
