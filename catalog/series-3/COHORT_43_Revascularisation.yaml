extends: _base.yaml
title: 接受过冠状动脉血运重建
categories: [Therapy or Surgery]
split: train
profile_id: 3043
prompt_sha256: fe2b065ef74ef6f15bac790cdc35cf1a855137d19884f6d7197674ff20664059
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [支架, PCI, 搭桥, 旁路移植]
service_code:
  file: [_query/server.py, _query/revascularisation.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/revascularisation.py, _generator/entry.py]
gold:
  - {patient: 4, evidence: 2018年因心绞痛于前降支植入支架1枚，此后规律服用阿司匹林，未再胸痛。}
  - {patient: 16, evidence: 冠心病，2012年做过冠状动脉旁路移植术。}
  - {patient: 19, evidence: 急诊造影见前降支近段完全闭塞，右冠状动脉狭窄60%，于前降支置入药物洗脱支架一枚，血流恢复。}
  - {patient: 23, evidence: 2016年右冠状动脉曾植入两枚支架。}
  - {patient: 38, evidence: 前年因急性下壁心肌梗死行PCI，植入支架2枚。}
