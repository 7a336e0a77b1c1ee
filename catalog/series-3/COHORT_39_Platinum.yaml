extends: _base.yaml
title: 接受过含铂化疗
categories: [Therapy or Surgery]
split: test-b
profile_id: 3039
prompt_sha256: 8e0b7b811815b535b361983f4b0866d68221a974351025ff181caa8bee5d7882
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [铂, XELOX, CAPOX, FOLFOX, SOX, TCb]
service_code:
  file: [_query/server.py, _query/platinum.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/platinum.py, _generator/entry.py]
gold:
  - {patient: 3, evidence: 止血、抗感染后，给予白蛋白紫杉醇加卡铂，联合帕博利珠单抗200 mg静脉滴注。}
  - {patient: 4, evidence: 2023年1月确诊左肺小细胞癌（局限期），在外院接受依托泊苷联合顺铂化疗4周期，同步胸部放疗45 Gy，疗效达完全缓解，当时未同意预防性脑照射。}
  - {patient: 5, evidence: 先后接受多西他赛、卡铂和曲妥珠单抗治疗，胸壁及锁骨上区放疗25次。}
  - {patient: 7, evidence: 患者阅读新辅助治疗临床研究的知情同意书后于当天签字，随机进入对照组，接受TCbHP方案第1周期治疗。}
  - {patient: 8, evidence: 已完成首程奥沙利铂、卡培他滨联合曲妥珠单抗治疗，耐受尚可。}
  - {patient: 9, evidence: 三周前完成第1周期XELOX方案化疗，其后手指遇冷发麻。}
  - {patient: 12, evidence: 三年前诊断鼻咽非角化性癌，接受调强放疗70 Gy及同期奈达铂化疗，此后定期复查均无异常，遗留口干。}
  - {patient: 13, evidence: 2022年8月因卵巢高级别浆液性癌行肿瘤细胞减灭术，术中曾输红细胞4单位，术后紫杉醇联合卡铂化疗六个疗程，CA125降至正常。}
  - {patient: 17, evidence: 两年前行左肺上叶切除术，病理报告为肺腺癌，ⅡB期，术后用培美曲塞和顺铂辅助化疗四次，没有做过放疗。}
  - {patient: 51, evidence: 辅助治疗：培美曲塞＋顺铂×4周期。}
