extends: _base.yaml
title: 女，29岁，血液科入院记录
categories: [血液科]
prompt_sha256: de0cadb1dca0a14f4fce25cb66229d29c1a3611d7789b86b26f504e4cf66d466
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-XB-02-V1
    description: 现病史未记录皮肤瘀点及牙龈出血的起病时间。
    evidence:
      - 患者无明显诱因出现双小腿针尖样红色瘀点
  - rule_id: IC-XB-01-V1
    description: 现病史记录2月23日就诊并口服止血药物，未写明就诊的医疗机构。
    evidence:
      - "2月23日就诊一次，遵医嘱口服维生素C片及肾上腺色腙片"
near_misses:
  - rule_id: DQ-RZ-02-V1
    why: "“待查”之后列出了可能的疾病。"
    evidence:
      - 血小板减少原因待查：原发免疫性血小板减少症？
