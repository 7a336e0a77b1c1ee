extends: _base.yaml
title: 本次住院输注红细胞
categories: [Therapy or Surgery]
split: test-b
profile_id: 3045
prompt_sha256: 8ef918efcc41675c792819dbf85abe1eada74e26f9b4d86a077fa5f5eb1a3e25
context_sha256: a15f90e28565e7798cceef847cb54190ff4c60fcb9cb4256add761a05cf5823e
attachments: [_fsh/blood-transfusion.fsh]
keywords: [红细胞, 输血]
service_code:
  file: [_query/server.py, _query/transfusion.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/transfusion.py, _generator/entry.py]
gold:
  - {patient: 8, evidence: 禁食、抑酸，分两次输注悬浮红细胞共4 U，过程顺利。}
  - {patient: 15, evidence: 术中失血约800 ml，输入去白红细胞2 U及血浆400 ml。}
  - {patient: 18, evidence: 水化、碱化并抗感染，先后输注红细胞悬液6 U、单采血小板3个治疗量。}
  - {patient: 32, evidence: 在急诊抢救室输浓缩红细胞6单位，泵入生长抑素，并用头孢曲松预防感染。}
  - {patient: 41, evidence: 因头晕明显，输洗涤红细胞2 U。}
  - {patient: 49, evidence: 术后第一天血红蛋白跌至74 g/L，输红细胞2个单位后精神好转。}
