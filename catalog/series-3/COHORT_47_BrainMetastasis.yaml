extends: _base.yaml
title: 脑转移
categories: [Neoplasm Status]
split: test-a
profile_id: 3047
prompt_sha256: 6d739686452d85af6227c33c95d183f8f4fa6c0d6ab2fe640c34532cf55613df
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [脑转移, 颅内转移, 颅内病灶]
service_code:
  file: [_query/server.py, _query/brain_metastasis.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/metastasis.py, _generator/brain_metastasis.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 头颅MRI示右侧额顶叶两枚环形强化结节，符合脑转移瘤。}
  - {patient: 4, evidence: 增强磁共振发现右侧小脑半球及左颞叶多发转移灶，腹部CT见左肾上腺转移。}
  - {patient: 5, evidence: 头颅增强扫描另见左枕叶6 mm转移灶。}
  - {patient: 51, evidence: 头颅增强MRI：双侧大脑半球新发多个转移瘤。}
