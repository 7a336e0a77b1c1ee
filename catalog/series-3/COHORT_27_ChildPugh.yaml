extends: _base.yaml
title: 肝功能 Child-Pugh B 级或 C 级
categories: [Organ or Tissue Status]
split: test-b
profile_id: 3027
prompt_sha256: f70d8b3a5f7cc2c41cf3ace0a240d2f9aaa484c88084209dbd39edebf9755230
context_sha256: 4003f4040045b45f678920fc14d5b1f330f197cb27ec9260c8ecc55db94ccde1
attachments: [_fsh/child-pugh-class.fsh]
keywords: [Child]
service_code:
  file: [_query/server.py, _query/child_pugh.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/child_pugh.py, _generator/entry.py]
gold:
  - {patient: 11, evidence: 肝细胞癌伴肺转移；乙型肝炎肝硬化，Child-Pugh评分8分。}
  - {patient: 32, evidence: 食管静脉曲张破裂出血；肝硬化失代偿期（Child-Pugh C级），门脉高压症。}
  - {patient: 33, evidence: 原发性胆汁性胆管炎，肝硬化，肝功能Child分级B级；继发干燥综合征。}
