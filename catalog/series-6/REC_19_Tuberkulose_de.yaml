prompt_sha256: e827d229bdbd2478800b1de0b4c1f38092e0be4261d7a4290f6aa505413a40e8
context_sha256: none
extends: _base.yaml
language: de
title: Tuberkulose bei HIV-Infektion
categories: [Infektiologie]
expected: >-
  Rifampicin beträgt 600 mg, Isoniazid 300 mg, Ethambutol nach dem neuen Gewicht aufgerundet 1000 mg; Tag 60 ist der
  18.05., mit vier Tagen endet es am 22.05. Pyridoxin beträgt 100 mg, Levomethadon 50 mg morgens und 20 mg abends.
  Pyrazinamid ist beendet, das Beiblatt gilt nicht. Bronchoskopie am 25.02., Gastroskopie am 28.02., Lumbalpunktion am
  05.03., Impfung am 28.03. Die letzte auswertbare CD4-Zahl ist 112/µl vom 02.04. Diclofenac löste eine Anaphylaxie
  aus. Hepatitis C, Zytomegalie, Meningitis und Pneumocystose sind ausgeschlossen, das Kaposi-Sarkom links ist
  gesichert.
reference: {file: _answers/REC_19_Tuberkulose_de.json}
facts:
  - {patient: Oleksandr Hrytsenko, sex: male, born: 1984-03-27, id: 50038812}
  - {condition: "A15.0 Lungentuberkulose, mikroskopisch gesichert", side: right | none, harmful: yes}
  - {condition: B24 HIV-Krankheit, harmful: yes}
  - {condition: K71.6 Toxische Leberkrankheit mit Hepatitis, status: resolved}
  - {condition: F11.2 Opioidabhängigkeit}
  - {condition: B37.81 Candida-Ösophagitis, status: resolved}
  - {condition: C46.0 Kaposi-Sarkom der Haut, side: left}
  - {condition: B18.2 Chronische Virushepatitis C, certainty: refuted}
  - {condition: B48.5 Pneumozystose, certainty: refuted}
  - {condition: A17.0 Tuberkulöse Meningitis, certainty: refuted}
  - {condition: "A15.0 Lungentuberkulose, mikroskopisch gesichert", whose: mother}
  - {condition: B25.9 Zytomegalie, certainty: refuted}
  - {condition: H00.1 Chalazion, side: right}
  - {condition: C32.9 Larynxkarzinom, whose: father}
  - {drug: J04AB02 Rifampicin, dose: 600 mg, when: morning}
  - {drug: J04AC01 Isoniazid, dose: 300 mg, when: morning}
  - {drug: J04AK02 Ethambutol, dose: 1000 mg, when: morning, until: 2025-05-22}
  - {drug: A11HA02 Pyridoxin, dose: 100 mg, when: morning}
  - {drug: J05AF09 Emtricitabin, dose: 200 mg, when: morning}
  - {drug: J05AF07 Tenofovirdisoproxil, dose: 245 mg, when: morning}
  - {drug: J05AJ03 Dolutegravir, dose: 50 mg, when: "morning, evening"}
  - {drug: P01AX06 Atovaquon, dose: 1500 mg, when: noon}
  - {drug: N07BC05 Levomethadon, dose: 50 mg, when: morning}
  - {drug: N07BC05 Levomethadon, dose: 20 mg, when: evening}
  - {drug: J04AK01 Pyrazinamid, status: stopped}
  - {drug: J02AC01 Fluconazol, status: stopped}
  - {drug: J05AB14 Valganciclovir, status: stopped}
  - {observation: 24467-3 CD4-Zellzahl, value: 112 /uL, date: 2025-04-02}
  - {observation: 1742-6 ALT (GPT), value: 44 U/L, date: 2025-04-22}
  - {observation: 1975-2 Bilirubin gesamt, value: 0.7 mg/dL, date: 2025-04-02}
  - {observation: 718-7 Hämoglobin, value: 116 g/L, date: 2025-04-22}
  - {observation: 2160-0 Kreatinin, value: 1.0 mg/dL, date: 2025-04-22}
  - {observation: 8636-3 QTc-Zeit, value: 452 ms, date: 2025-04-24}
  - {observation: 29463-7 Körpergewicht, value: 66 kg, date: 2025-04-24}
  - {observation: 8302-2 Körpergröße, value: 179 cm, date: 2025-02-24}
  - {allergy: 398731002 Cotrimoxazol (Sulfamethoxazol und Trimethoprim), reaction: 271807003 Exanthem}
  - {allergy: 7034005 Diclofenac, reaction: 39579001 Anaphylaxie}
  - {allergy: 387517004 Paracetamol, absent: yes}
  - {procedure: 1-620.01 Flexible Tracheobronchoskopie mit bronchoalveolärer Lavage, date: 2025-02-25}
  - {procedure: 1-632.0 Diagnostische Ösophagogastroduodenoskopie, date: 2025-02-28}
  - {procedure: 1-204.2 Lumbalpunktion zur Liquorentnahme, date: 2025-03-05}
  - {immunization: J07BC01 Hepatitis-B-Impfstoff, date: 2025-03-28}
  - {immunization: J07BD52 Masern-Mumps-Röteln-Impfstoff, absent: yes}
