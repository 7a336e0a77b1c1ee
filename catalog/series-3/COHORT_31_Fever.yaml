extends: _base.yaml
title: 入院查体体温 ≥ 38.0℃
categories: [Sign]
split: train
profile_id: 3031
prompt_sha256: f2cf413d5c3394f207917b3b9b7bf9d2222766ec8669562c20dc28dfb6529b55
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [体温38, 体温39, 体温40, T 38, T 39, 高热]
service_code:
  file: [_query/server.py, _query/temperature.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/temperature.py, _generator/entry.py]
gold:
  - {patient: 18, evidence: T 38.9℃，P 116次/分，身高176 cm，体重58 kg。}
  - {patient: 25, evidence: 体温38.0℃，心率42次/分，血压78/46 mmHg。}
  - {patient: 27, evidence: 体温39.1℃，脉搏88次/分，血压122/64 mmHg，身高168 cm，体重63 kg。}
  - {patient: 34, evidence: 体温38.4℃，心率132次/分，呼吸32次/分，血压104/58 mmHg，身高175 cm，体重103 kg。}
  - {patient: 35, evidence: 体温38.3℃，脉搏98次/分，血压126/82 mmHg，身高157 cm，体重72 kg。}
  - {patient: 41, evidence: 体温38.6℃，血压136/86 mmHg。}
  - {patient: 42, evidence: T 38.2℃，BP 154/90 mmHg，身高166 cm，体重80 kg。}
  - {patient: 44, evidence: 腋温38.8℃，脉搏70次/分，呼吸30次/分，血压102/54 mmHg。}
  - {patient: 45, evidence: 肛温39.4℃，心率156次/分，体重11.5 kg。}
