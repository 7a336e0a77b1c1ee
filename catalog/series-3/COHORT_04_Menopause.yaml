extends: _base.yaml
title: 绝经后女性
categories: [Gender]
split: train
profile_id: 3004
prompt_sha256: aa4f31a83e3d1823506c7d59409bf2bfa2d077ba3af0e417343712c4bc4e200f
context_sha256: f734275c7578bf6d8fa4b6757ef43a082edbc017fb1d2f89032f0774e6bd4ba8
attachments: [_fsh/menopausal-status.fsh]
keywords: [绝经]
service_code:
  file: [_query/server.py, _query/menopause.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/menopause.py, _generator/entry.py]
gold:
  - {patient: 2, evidence: 14岁初潮，50岁绝经。}
  - {patient: 6, evidence: 已绝经7年，未用过激素替代治疗。}
  - {patient: 10, evidence: 49岁自然绝经，育有一子一女。}
  - {patient: 13, evidence: 绝经年龄52岁。}
  - {patient: 15, evidence: 二十年前因子宫肌瘤切除子宫，当时已绝经。}
  - {patient: 17, evidence: 停经15年，绝经后无阴道流血。}
  - {patient: 20, evidence: 47岁绝经，生育四胎。}
  - {patient: 22, evidence: 无烟酒史，绝经三十余年。}
  - {patient: 28, evidence: 53岁绝经。}
  - {patient: 30, evidence: 绝经22年。}
  - {patient: 33, evidence: 51岁起月经停止，妇科确认已绝经。}
  - {patient: 44, evidence: 绝经年龄家属说不清，已绝经数十年。}
  - {patient: 49, evidence: 48岁绝经。}
