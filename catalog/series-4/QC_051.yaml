extends: _base.yaml
title: 男，28岁，骨科入院记录
categories: [骨科]
prompt_sha256: 6b6e5e09090f16a752c74321576cbd2109e0b9e96015756e5cacbc835cb41e06
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉未写明受伤及右腕肿痛的时间。
    evidence:
      - 跌伤后右腕肿痛、活动受限。
  - rule_id: DQ-RZ-01-V1
    description: 主诉、查体及影像均为右腕损伤，入院诊断写成左桡骨远端骨折，侧别不符。
    evidence:
      - 跌伤后右腕肿痛
      - 入院诊断： ['左桡骨远端粉碎性骨折']
near_misses:
  - rule_id: IC-XB-02-V1
    why: 已记录有无昏迷、手指麻木等关键阴性症状。
    evidence:
      - 无昏迷、头痛、呕吐，无颈痛，无胸腹疼痛，手指不麻
