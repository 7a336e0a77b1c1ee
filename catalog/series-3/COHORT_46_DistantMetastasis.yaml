extends: _base.yaml
title: 实体瘤远处转移
categories: [Neoplasm Status]
split: train
profile_id: 3046
prompt_sha256: 68d9db29532028f25321ef436b91f2aa703ab90d3e516d4573eb7e1331539d5c
context_sha256: 710af5d0b369a02dc36d357cf35193632cba957405912569bb5ff38cc1f50ff1
attachments: [_fsh/tumour-metastasis.fsh]
keywords: [远处转移, 转移灶, 转移瘤, 肝转移, 肺转移, 骨转移, 脑转移, 胸膜转移, 多发转移]
service_code:
  file: [_query/server.py, _query/distant_metastasis.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/metastasis.py, _generator/distant_metastasis.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 头颅MRI示右侧额顶叶两枚环形强化结节，符合脑转移瘤。}
  - {patient: 4, evidence: 增强磁共振发现右侧小脑半球及左颞叶多发转移灶，腹部CT见左肾上腺转移。}
  - {patient: 5, evidence: 腹部MRI见肝内多发转移瘤，无肝硬化表现。}
  - {patient: 8, evidence: 增强CT示胃窦壁不规则增厚，肝脏多发转移，腹腔少量积液。}
  - {patient: 11, evidence: 胸部CT见双肺多发转移结节。}
  - {patient: 13, evidence: CT见腹膜广泛增厚、肝实质内两处转移灶，肺动脉未见充盈缺损。}
  - {patient: 16, evidence: 脊柱MRI示胸腰椎多发骨转移，第10胸椎水平脊髓受压。}
  - {patient: 17, evidence: 左肺腺癌术后复发，胸膜转移，rM1a。}
  - {patient: 51, evidence: 2023年10月复发，出现多发骨转移，一线口服吉非替尼；2024年8月检出T790M，换用奥希替尼。}
