prompt_sha256: 5b68938eeea19cca61649cec169032e50af7bbd5ef3d46a947f550417a03238b
context_sha256: none
extends: _base.yaml
language: de
title: Infizierte Harnstauungsniere unter Phenprocoumon
categories: [Urologie]
expected: >-
  Das CT war am 31.05., die Schiene wurde am 01.06. links eingelegt, die TEE war am 05.06. Der Harnleiterstein liegt
  links, der Nierenstein rechts. Cefpodoxim hätte am 14.06. geendet und läuft fünf Tage länger, bis 19.06.
  Phenprocoumon beträgt montags, mittwochs, freitags und sonntags 3 mg, sonst 1,5 mg. Allopurinol beträgt 100 mg,
  Metoprolol zweimal 47,5 mg. Tamsulosin ist beendet, Dutasterid läuft, Chlortalidon pausiert. Das gültige Hämoglobin
  stammt vom 03.06.; die Hernie wurde 2016 rechts operiert. Beide Karzinome bleiben ein Verdacht. Der Bruder hat nur
  eine Hyperplasie. Die Penicillinallergie ist widerlegt; Codein wird nicht vertragen.
reference: {file: _answers/REC_14_Urosepsis_de.json}
facts:
  - {patient: Alois Wimberger, sex: male, born: 1946-08-12, id: 1590-3377}
  - {condition: A41.51 Sepsis durch Escherichia coli, harmful: yes}
  - {condition: N20.1 Ureterstein, side: left}
  - {condition: N20.0 Nierenstein, side: right}
  - {condition: "N17.92 Akutes Nierenversagen, Stadium 2", status: resolved}
  - {condition: N40 Prostatahyperplasie}
  - {condition: M10.99 Gicht}
  - {condition: C67.9 Harnblasenkarzinom, certainty: suspected}
  - {condition: C61 Prostatakarzinom, certainty: suspected}
  - {condition: I33.0 Infektiöse Endokarditis, certainty: refuted}
  - {condition: K92.2 Gastrointestinale Blutung, certainty: refuted}
  - {condition: C61 Prostatakarzinom, whose: father}
  - {condition: N40 Prostatahyperplasie, whose: brother}
  - {condition: N20.0 Nierenstein, whose: son}
  - {drug: B01AA04 Phenprocoumon, dose: 3 mg, when: evening, days: "mon, wed, fri, sun"}
  - {drug: B01AA04 Phenprocoumon, dose: 1.5 mg, when: evening, days: "tue, thu, sat"}
  - {drug: J01DD13 Cefpodoxim, dose: 200 mg, when: "morning, evening", until: 2025-06-19}
  - {drug: C07AB02 Metoprolol (Dosis als Succinat), dose: 47.5 mg, when: "morning, evening"}
  - {drug: G04CB02 Dutasterid, dose: 0.5 mg, when: morning}
  - {drug: M04AA01 Allopurinol, dose: 100 mg, when: noon}
  - {drug: N02BB02 Metamizol, dose: 1000 mg, as needed: yes, max: 3000 mg}
  - {drug: C03BA04 Chlortalidon, status: paused}
  - {drug: G04CA02 Tamsulosin, status: stopped}
  - {drug: G04BD04 Oxybutynin, status: stopped}
  - {drug: J01DH02 Meropenem, status: stopped}
  - {drug: J01DD04 Ceftriaxon, status: stopped}
  - {drug: A02BC02 Pantoprazol, status: stopped}
  - {observation: 718-7 Hämoglobin, value: 10.2 g/dL, date: 2025-06-03}
  - {observation: 2160-0 Kreatinin, value: 1.0 mg/dL, date: 2025-06-13}
  - {observation: 6301-6 INR, value: 1.8, date: 2025-06-13}
  - {observation: 1988-5 CRP, value: 2.4 mg/dL, date: 2025-06-09}
  - {observation: 33959-8 Procalcitonin, value: 2.4 ng/mL, date: 2025-06-05}
  - {observation: 2857-1 PSA, value: 14.2 ng/mL, date: 2025-06-02}
  - {observation: 3084-1 Harnsäure, value: 5.2 mg/dL, date: 2025-06-05}
  - {observation: 29463-7 Körpergewicht, value: 84.3 kg, date: 2025-06-09}
  - {observation: 8310-5 Körpertemperatur, value: 36.5 Cel, date: 2025-06-10}
  - {allergy: 764146007 Penicillin, certainty: refuted}
  - {allergy: 387494007 Codein, reaction: 422400008 Erbrechen}
  - {allergy: 111088007 Latex, absent: yes}
  - {procedure: 3-207 Native CT des Abdomens, date: 2025-05-31}
  - {procedure: "8-137.00 Einlegen einer Ureterschiene, transurethral", date: 2025-06-01, side: left}
  - {procedure: 3-052 Transösophageale Echokardiographie, date: 2025-06-05}
  - {procedure: "5-530.31 Verschluss einer Leistenhernie mit Netz, laparoskopisch transperitoneal", date: 2016, side: right}
  - {procedure: 8-137.2 Entfernung einer Ureterschiene, absent: yes}
