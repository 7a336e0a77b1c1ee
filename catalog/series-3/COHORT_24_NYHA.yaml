extends: _base.yaml
title: NYHA 心功能 Ⅲ～Ⅳ 级
categories: [Non-Neoplasm Stage]
split: test-b
profile_id: 3024
prompt_sha256: 74203f4d474a1202109b9d8be1fa80e06aed10524b93f96d38c0984e48bad388
context_sha256: 55674a0b5822ca842e0def4976c9f97f603c87f6f859adb851cbad750af8dfd4
attachments: [_fsh/nyha-class.fsh]
keywords: [NYHA, 心功能Ⅲ, 心功能Ⅳ, 心功能3, 心功能4, 纽约心功能]
service_code:
  file: [_query/server.py, _query/nyha.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/nyha.py, _generator/entry.py]
gold:
  - {patient: 20, evidence: 夜间可以平卧，室内活动仍受限，NYHA分级Ⅲ级。}
  - {patient: 21, evidence: 扩张型心肌病，纽约心功能分级Ⅲ级；低钾血症；室性心动过速。}
  - {patient: 38, evidence: 糖尿病肾病，慢性肾脏病5期；肾性贫血；慢性心力衰竭，心功能3级。}
