extends: _base.yaml
title: 接受过放射治疗
categories: [Therapy or Surgery]
split: train
profile_id: 3040
prompt_sha256: 63480ef06ca5e6bd1170c544e25597fb956e0a0fad753e8ded7a65f47dcdadfe
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [放疗, 放射治疗, 放化疗, 照射]
service_code:
  file: [_query/server.py, _query/radiotherapy.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/radiotherapy.py, _generator/entry.py]
gold:
  - {patient: 4, evidence: 2023年1月确诊左肺小细胞癌（局限期），在外院接受依托泊苷联合顺铂化疗4周期，同步胸部放疗45 Gy，疗效达完全缓解，当时未同意预防性脑照射。}
  - {patient: 5, evidence: 先后接受多西他赛、卡铂和曲妥珠单抗治疗，胸壁及锁骨上区放疗25次。}
  - {patient: 10, evidence: 2021年春因低位直肠腺癌先行盆腔放射治疗，同期口服卡培他滨，随后行腹会阴联合切除术。}
  - {patient: 12, evidence: 三年前诊断鼻咽非角化性癌，接受调强放疗70 Gy及同期奈达铂化疗，此后定期复查均无异常，遗留口干。}
  - {patient: 14, evidence: 考虑高龄且营养差，未选用顺铂，改为口服替吉奥，同步根治性放疗，处方剂量60 Gy。}
  - {patient: 16, evidence: 给予地塞米松、地加瑞克，并对胸椎病灶实施姑息性放疗5次。}
  - {patient: 43, evidence: 2019年因早期喉癌接受根治性放疗，此后每年喉镜检查，未见复发。}
  - {patient: 49, evidence: 五年前患右肺腺癌，病灶很小，穿刺病理确诊后做了立体定向放疗，当时检测EGFR为野生型，随访至今没有复发或转移。}
  - {patient: 51, evidence: 2025年3月因腰椎病理性骨折行椎体内固定术，其后局部照射30 Gy/10次。}
