extends: _base.yaml
title: 女，33岁，神经内科入院记录
categories: [神经内科]
prompt_sha256: b0efb674bd11ef795eb9ef759bed5ca5666e01731cedb6603946128fa0d33ae6
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: EN-ZS-01-V1
    why: 不计标点恰好20字，症状为3个。
    evidence:
      - 反复发作性右侧头痛8年，再发伴恶心呕吐2天。
  - rule_id: DQ-RZ-02-V1
    why: "“无先兆偏头痛”是规范病名。"
    evidence:
      - 入院诊断： ['无先兆偏头痛']
  - rule_id: CO-XB-02-V1
    why: 否认的是酒精以外的过敏。
    evidence:
      - 对酒精消毒液皮肤过敏，除此以外无药物及食物过敏史。
