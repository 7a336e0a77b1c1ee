extends: _base.yaml
title: 男，3岁，儿科入院记录
categories: [儿科]
prompt_sha256: e1238aa0308e75e7022fc9643a8855e4c401912b07b17b76cb6f88c0c214c3a7
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: IC-ZK-01-V1
    why: 专科检查虽为空，体格检查已写出川崎病的各项关键体征。
    evidence:
      - 专科检查： None
      - 口唇鲜红皲裂，舌乳头突起呈杨梅状
  - rule_id: IC-XB-01-V1
    why: "“当地县医院”算有地点，时间和药名俱全。"
    evidence:
      - "4天前在当地县医院按“扁桃体炎”静脉滴注头孢呋辛"
  - rule_id: DQ-RZ-01-V1
    why: 川崎病可以解释发热、眼红和皮疹。
    evidence:
      - 入院诊断： ['川崎病（急性期）']
