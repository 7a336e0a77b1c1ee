prompt_sha256: 96862a279ff5ab5efd0b62f03e5024ff7d81a88a4a9f7254d955acfd9c7d145f
context_sha256: none
extends: _base.yaml
language: de
title: Abstoßung nach Nierentransplantation
categories: [Nephrologie]
expected: >-
  Die zuerst abgeheftete Ambulanznotiz ist jünger als der Brief. Tacrolimus beträgt 3 mg morgens und 1,5 mg abends,
  Mycophenolatmofetil zweimal 500 mg, Prednisolon 7,5 mg, Amlodipin 5 mg, Atovaquon 1500 mg, Insulin glargin 8
  Einheiten. Valganciclovir und Cinacalcet pausieren. Leukozyten und Hämoglobin stammen vom 02.09., die Thrombozyten
  vom 28.08. Das nachgemessene Kalium (4,9) gehört zum 28.08., das gültige Magnesium zum 20.08. Transplantiert wurde
  am 10.03., biopsiert am 18.08., die Schiene am 25.08. gezogen, geimpft am 04.09. CMV-Erkrankung und
  Polyomavirus-Infektion sind ausgeschlossen. Zystennieren haben der Vater und die Tante väterlicherseits, nicht der
  Sohn.
reference: {file: _answers/REC_06_Nierentransplantation_de.json}
facts:
  - {patient: Folake Adeyemi-Krause, sex: female, born: 1971-07-17, id: 0093316720}
  - {condition: T86.10 Akute Funktionsverschlechterung (Abstoßung) eines Nierentransplantates, harmful: yes}
  - {condition: "Q61.2 Polyzystische Niere, autosomal-dominant"}
  - {condition: A04.70 Enterokolitis durch Clostridioides difficile, status: resolved}
  - {condition: B25.9 Zytomegalie, certainty: refuted}
  - {condition: B34.4 Infektion durch Papovaviren (Polyomaviren), certainty: refuted}
  - {condition: E13.90 Sonstiger näher bezeichneter Diabetes mellitus (sekundär)}
  - {condition: N25.8 Sonstige Krankheiten infolge Schädigung der tubulären Nierenfunktion (renaler Hyperparathyreoidismus)}
  - {condition: "Q61.2 Polyzystische Niere, autosomal-dominant", whose: father}
  - {condition: "Q61.2 Polyzystische Niere, autosomal-dominant", whose: paternal aunt}
  - {drug: L04AD02 Tacrolimus, dose: 3 mg, when: morning}
  - {drug: L04AD02 Tacrolimus, dose: 1.5 mg, when: evening}
  - {drug: L04AA06 Mycophenolsäure (Dosis als Mycophenolatmofetil), dose: 500 mg, when: "morning, evening"}
  - {drug: H02AB06 Prednisolon, dose: 7.5 mg, when: morning}
  - {drug: P01AX06 Atovaquon, dose: 1500 mg, when: morning}
  - {drug: A10BH05 Linagliptin, dose: 5 mg, when: morning}
  - {drug: A10AE04 Insulin glargin, dose: 8 units, when: night}
  - {drug: C08CA01 Amlodipin, dose: 5 mg, when: morning}
  - {drug: C10AA04 Fluvastatin, dose: 40 mg, when: evening}
  - {drug: J05AB14 Valganciclovir, status: paused}
  - {drug: H05BX01 Cinacalcet, status: paused}
  - {drug: A02BC02 Pantoprazol, status: stopped}
  - {drug: A07AA09 Vancomycin (oral), status: stopped}
  - {drug: H02AB04 Methylprednisolon, status: stopped}
  - {drug: A10BJ06 Semaglutid, absent: yes}
  - {observation: 11253-2 Tacrolimus im Blut, value: 11.6 ng/mL, date: 2025-09-04}
  - {observation: 14682-9 Kreatinin, value: 159 umol/L, date: 2025-09-04}
  - {observation: 6690-2 Leukozyten, value: 2.1 10*9/L, date: 2025-09-02}
  - {observation: 718-7 Hämoglobin, value: 10.4 g/dL, date: 2025-09-02}
  - {observation: 777-3 Thrombozyten, value: 198 10*9/L, date: 2025-08-28}
  - {observation: 2823-3 Kalium, value: 4.9 mmol/L, date: 2025-08-28}
  - {observation: 2601-3 Magnesium, value: 0.52 mmol/L, date: 2025-08-20}
  - {observation: 2000-8 Calcium, value: 2.04 mmol/L, date: 2025-08-25}
  - {observation: 29463-7 Körpergewicht, value: 71.8 kg, date: 2025-09-04}
  - {observation: 8480-6 Blutdruck systolisch, value: "132 mm[Hg]", date: 2025-09-05}
  - {observation: 8462-4 Blutdruck diastolisch, value: "78 mm[Hg]", date: 2025-09-05}
  - {allergy: 398731002 Cotrimoxazol (Sulfamethoxazol und Trimethoprim), reaction: 73442001 Stevens-Johnson-Syndrom}
  - {allergy: 426722004 Jodhaltiges Kontrastmittel, absent: yes}
  - {procedure: "5-555.1 Nierentransplantation, allogen, Leichenniere", date: 2025-03-10, side: right}
  - {procedure: 1-465.0 Perkutane Biopsie der Niere mit Steuerung durch bildgebende Verfahren, date: 2025-08-18}
  - {procedure: 8-137.2 Entfernung einer Ureterschiene, date: 2025-08-25}
  - {immunization: "J07BN01 COVID-19-Impfstoff, RNA-basiert", date: 2025-09-04}
  - {immunization: "J07BK03 Zoster-Impfstoff, gereinigtes Antigen", absent: yes}
