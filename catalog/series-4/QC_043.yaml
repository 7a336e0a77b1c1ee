extends: _base.yaml
title: 男，58岁，心血管内科入院记录
categories: [心血管内科]
prompt_sha256: 1dd29ec3879fd28723fa27702aa37cee65a498696d70c77071aefee83414480e
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉仅写“反复胸痛”，缺少持续时间。
    evidence:
      - 反复胸痛。
  - rule_id: EN-XB-01-V1
    description: 现病史未描述胸痛的部位、性质、持续时间、缓解方式及发作变化。
    evidence:
      - 患者半个月前追赶公交车时出现胸痛。
near_misses:
  - rule_id: DQ-RZ-02-V1
    why: "“不稳定型心绞痛”是规范病名。"
    evidence:
      - 入院诊断： ['冠心病 不稳定型心绞痛'
  - rule_id: IC-XB-02-V1
    why: 已写出汗、气短及有无晕厥等伴随症状。
    evidence:
      - 伴出汗及轻度气短，无晕厥、黑矇
