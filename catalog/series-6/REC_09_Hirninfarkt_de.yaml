prompt_sha256: 8b4705fb1621538066c8f0f603368ae37413c5bb89bd71443d42248e183e8d79
context_sha256: none
extends: _base.yaml
language: de
title: Mediainfarkt mit Lyse und Thrombektomie
categories: [Neurologie]
expected: >-
  Die Lyse begann am 31.07. um 23:33 Uhr, die Thrombektomie nach Mitternacht am 01.08.; die TEE gelang am 06.08. Der
  Infarkt liegt links, die Karotisstenose rechts, das Glaukom links; die Katarakt wurde rechts im November 2023
  operiert. Bei 62,9 kg bleibt Edoxaban bei 60 mg. Lacosamid beträgt 50 mg morgens und 100 mg abends, Valsartan
  zweimal 80 mg, Metoprololsuccinat zweimal 23,75 mg. Atorvastatin pausiert. Der HbA1c vom 11.08. ist fremd: Es gilt
  5,9 %, der Diabetes ist ausgeschlossen und Metformin wurde nie genommen. Der NIHSS vom 11.08. ist 4. Das
  Leberzellkarzinom hatte die Mutter des Patienten, von der sein Sohn berichtet.
reference: {file: _answers/REC_09_Hirninfarkt_de.json}
facts:
  - {patient: Van Minh Tran, sex: male, born: 1958-02-19, id: 90227514}
  - {condition: I63.4 Hirninfarkt durch Embolie zerebraler Arterien, side: left, harmful: yes}
  - {condition: "I48.0 Vorhofflimmern, paroxysmal"}
  - {condition: I65.2 Stenose der A. carotis, side: right}
  - {condition: I10.90 Essentielle Hypertonie}
  - {condition: B18.19 Chronische Virushepatitis B ohne Delta-Virus}
  - {condition: N40 Prostatahyperplasie}
  - {condition: H40.1 Primäres Weitwinkelglaukom, side: left}
  - {condition: R13.9 Dysphagie, status: resolved}
  - {condition: G40.1 Symptomatische fokale Epilepsie mit einfachen fokalen Anfällen, certainty: suspected}
  - {condition: I61.9 Intrazerebrale Blutung, certainty: refuted}
  - {condition: I33.0 Infektiöse Endokarditis, certainty: refuted}
  - {condition: E11.90 Diabetes mellitus Typ 2, certainty: refuted, optional: yes}
  - {condition: B18.19 Chronische Virushepatitis B ohne Delta-Virus, whose: son}
  - {condition: C22.0 Leberzellkarzinom, whose: mother}
  - {drug: B01AF03 Edoxaban, dose: 60 mg, when: morning}
  - {drug: N03AX18 Lacosamid, dose: 50 mg, when: morning}
  - {drug: N03AX18 Lacosamid, dose: 100 mg, when: evening}
  - {drug: C10AX09 Ezetimib, dose: 10 mg, when: evening}
  - {drug: C08CA01 Amlodipin, dose: 5 mg, when: morning}
  - {drug: C09CA03 Valsartan, dose: 80 mg, when: "morning, evening"}
  - {drug: G04CA02 Tamsulosin, dose: 0.4 mg, when: evening}
  - {drug: J05AF10 Entecavir, dose: 0.5 mg, when: night}
  - {drug: C07AB02 Metoprolol (Dosis als Succinat), dose: 23.75 mg, when: "morning, evening"}
  - {drug: C10AA05 Atorvastatin, status: paused}
  - {drug: C10AA01 Simvastatin, status: stopped}
  - {drug: B01AC06 Acetylsalicylsäure, status: stopped}
  - {drug: N03AX14 Levetiracetam, status: stopped}
  - {drug: A10BA02 Metformin, status: stopped, optional: yes}
  - {drug: S01ED01 Timolol, status: stopped}
  - {drug: S01EE01 Latanoprost, status: paused}
  - {observation: 4548-4 HbA1c, value: 5.9 %, date: 2025-08-01}
  - {observation: 2089-1 LDL-Cholesterin, value: 128 mg/dL, date: 2025-08-01}
  - {observation: 1742-6 ALT (GPT), value: 71 U/L, date: 2025-08-11}
  - {observation: 2160-0 Kreatinin, value: 1.09 mg/dL, date: 2025-08-11}
  - {observation: 70182-1 NIHSS, value: "4 {score}", date: 2025-08-11}
  - {observation: 10230-1 Linksventrikuläre Ejektionsfraktion, value: 55 %, date: 2025-08-04}
  - {observation: 29463-7 Körpergewicht, value: 62.9 kg, date: 2025-08-11}
  - {observation: 8480-6 Blutdruck systolisch, value: "128 mm[Hg]", date: 2025-08-12}
  - {observation: 8462-4 Blutdruck diastolisch, value: "74 mm[Hg]", date: 2025-08-12}
  - {allergy: 373568007 Chlorhexidin, reaction: 40275004 Kontaktekzem}
  - {procedure: 8-020.8 Systemische Thrombolyse, date: 2025-07-31}
  - {procedure: "8-836.80 Perkutan-transluminale Thrombektomie, Gefäße intrakraniell", date: 2025-08-01, side: left | none}
  - {procedure: 3-052 Transösophageale Echokardiographie, date: 2025-08-06}
  - {procedure: 5-144.5a Phakoemulsifikation mit monofokaler kapselfixierter Hinterkammerlinse, date: 2023-11, side: right}
  - {procedure: 5-431.20 Perkutan-endoskopische Gastrostomie (PEG), absent: yes}
  - {procedure: "5-381.02 Endarteriektomie der A. carotis interna, extrakraniell", absent: yes}
