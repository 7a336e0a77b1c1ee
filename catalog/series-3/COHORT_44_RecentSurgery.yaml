extends: _base.yaml
title: 入院前 6 个月内做过外科手术
categories: [Therapy or Surgery]
split: test-a
profile_id: 3044
prompt_sha256: f49a92e60d140f1a6287d91862325f5adca27bf245ecc620f29cf2addbb3707f
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [切除术, 根治术, 置换术, 修补术, 内固定术, 剖宫产]
service_code:
  file: [_query/server.py, _query/recent_surgery.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/recent_surgery.py, _generator/entry.py]
gold:
  - {patient: 6, evidence: 2024年6月因胆囊息肉在外院做了胆囊切除术，恢复顺利。}
  - {patient: 9, evidence: 患者因排便习惯改变查肠镜发现乙状结肠肿物，于2024年4月29日行腹腔镜乙状结肠癌根治术，术后曾留置导尿管2天。}
  - {patient: 12, evidence: 4个月前因急性阑尾炎行阑尾切除术。}
  - {patient: 22, evidence: 去年12月因右侧股骨颈骨折行人工股骨头置换术，术后服利伐沙班35天后停药。}
  - {patient: 24, evidence: 三周前因臀位在当地行剖宫产术，娩出一名健康男婴，目前纯母乳喂养。}
  - {patient: 28, evidence: 患者20天前在骨科接受左侧全膝关节置换术，回家后怕疼很少下地，也没有按医嘱打预防血栓的针。}
  - {patient: 33, evidence: 五个月前因结石性胆囊炎行腹腔镜下胆囊切除，术中见肝脏表面呈细颗粒状。}
  - {patient: 46, evidence: 2023年11月因子宫腺肌病行全子宫切除术，保留双侧卵巢，术前月经仍规律，未绝经。}
  - {patient: 47, evidence: 2025年2月因右膝半月板撕裂行关节镜下半月板修补术。}
  - {patient: 51, evidence: 2025年3月因腰椎病理性骨折行椎体内固定术，其后局部照射30 Gy/10次。}
