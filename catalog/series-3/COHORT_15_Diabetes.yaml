extends: _base.yaml
title: 2 型糖尿病
categories: [Disease]
split: test-b
profile_id: 3015
prompt_sha256: 80640331be3cf2f69d17d31fdbae2b3c692d623420ee1134c5f974b51239d68a
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [2型糖尿病, Ⅱ型糖尿病, 二型糖尿病, T2DM]
service_code:
  file: [_query/server.py, _query/diabetes.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/diagnoses.py, _generator/diabetes.py, _generator/entry.py]
gold:
  - {patient: 4, evidence: 2型糖尿病史6年，一直口服二甲双胍。}
  - {patient: 9, evidence: 患2型糖尿病9年，使用甘精胰岛素及阿卡波糖。}
  - {patient: 15, evidence: Ⅱ型糖尿病12年，近来血糖难以控制。}
  - {patient: 17, evidence: 2型糖尿病3年，仅靠饮食控制。}
  - {patient: 23, evidence: 糖尿病（2型）18年，合并视网膜病变。}
  - {patient: 27, evidence: 2型糖尿病20年，注射预混胰岛素。}
  - {patient: 30, evidence: 另有高血压和2型糖尿病，均在服药。}
  - {patient: 34, evidence: 去年诊断2型糖尿病，未规律用药。}
  - {patient: 38, evidence: T2DM病史22年，双眼做过激光治疗。}
  - {patient: 42, evidence: 二型糖尿病十三年，降糖药时吃时停。}
  - {patient: 49, evidence: 2型糖尿病15年，服格列齐特。}
