extends: _base.yaml
title: 女，29岁，血液科入院记录
categories: [血液科]
prompt_sha256: 529996d85f8df92816d3228882b376338f45a2080ac36197f5feddead1b9f232
defects:
  - rule_id: EN-XB-02-V1
    description: 现病史未记录皮肤瘀点及牙龈出血的起病时间。
    evidence:
      - 患者无明显诱因出现双小腿针尖样红色瘀点
  - rule_id: IC-XB-01-V1
    description: 现病史记录2月23日口服止血药物，未说明在何处诊治或是否自行服药。
    evidence:
      - "2月23日曾口服维生素C片及肾上腺色腙片，连服3天"
near_misses:
  - rule_id: DQ-RZ-02-V1
    why: "“待查”之后列出了可能的疾病。"
    evidence:
      - 血小板减少原因待查：原发免疫性血小板减少症？
