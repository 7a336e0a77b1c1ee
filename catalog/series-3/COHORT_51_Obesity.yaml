extends: _base.yaml
title: 肥胖合并高血压或 2 型糖尿病
categories: [Multiple]
split: test-b
profile_id: 3051
prompt_sha256: 296f19fa9c71baa591acd924e863c381646f5b4d5294f750f2368a2fdce9d91e
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [高血压, 2型糖尿病, BMI, 肥胖]
service_code:
  file: [_query/server.py, _query/obesity.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/diagnoses.py, _generator/obesity.py, _generator/entry.py]
gold:
  - {patient: 6, evidence: 体温36.5℃，血压142/88 mmHg，身高158 cm，体重74 kg。}
  - {patient: 9, evidence: 体温36.2℃，身高1.72 m，体重84 kg。}
  - {patient: 19, evidence: 体温36.0℃，心率96次/分，血压158/96 mmHg，身高170 cm，体重86 kg。}
  - {patient: 23, evidence: T 36.3℃，BP 136/72 mmHg，BMI 28.0 kg/m²。}
  - {patient: 28, evidence: 身高156 cm，体重152斤。}
  - {patient: 34, evidence: 体温38.4℃，心率132次/分，呼吸32次/分，血压104/58 mmHg，身高175 cm，体重103 kg。}
  - {patient: 42, evidence: T 38.2℃，BP 154/90 mmHg，身高166 cm，体重80 kg。}
