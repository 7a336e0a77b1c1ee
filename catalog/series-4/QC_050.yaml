extends: _base.yaml
title: 男，43岁，感染科入院记录
categories: [感染科]
prompt_sha256: ffefbbd25ee31e29d97c3839d1f9a5be33431895713509acc529b35df81720be
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: DQ-RZ-02-V1
    why: "“发热待查”之后列出了可能的疾病。"
    evidence:
      - 发热待查：布鲁菌病（急性期）？
  - rule_id: CO-XB-04-V1
    why: "“半月余”与18天相符。"
    evidence:
      - 间断发热、多汗半月余。
      - 患者18天前
  - rule_id: IC-RZCB-01-V1
    why: 陈旧骨折及其手术已愈合，不必列入诊断。
    evidence:
      - "2011年行内固定取出术，愈合良好"
