extends: _base.yaml
title: 用过 PD-1 或 PD-L1 抑制剂
categories: [Therapy or Surgery]
split: test-a
profile_id: 3041
prompt_sha256: 91955b045f79a67bd577170dbdbe3c12d556534530c69630234d5b2a0b25b9a1
context_sha256: 3ee44c15a673a0b6ff5238edf786a7f27792ddc5d6a414fbd48565a8e049fbfb
attachments: [_fsh/checkpoint-inhibitor.fsh]
keywords: [帕博利珠, 纳武利尤, 信迪利, 卡瑞利珠, 替雷利珠, 特瑞普利, 度伐利尤, 阿替利珠, 免疫检查点]
service_code:
  file: [_query/server.py, _query/checkpoint_inhibitor.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/checkpoint_inhibitor.py, _generator/entry.py]
gold:
  - {patient: 3, evidence: 止血、抗感染后，给予白蛋白紫杉醇加卡铂，联合帕博利珠单抗200 mg静脉滴注。}
  - {patient: 4, evidence: 因距上次化疗已超过半年，再次使用原方案，并加用度伐利尤单抗。}
  - {patient: 11, evidence: 遂按常规予信迪利单抗联合仑伐替尼，未做介入栓塞。}
  - {patient: 12, evidence: 预防性服用恩替卡韦，开始吉西他滨加特瑞普利单抗治疗，首次输注无不良反应。}
