extends: _base.yaml
title: 男，27岁，耳鼻咽喉科入院记录
categories: [耳鼻咽喉科]
prompt_sha256: e0dad92d2da1503106da81bfaa185794dbf3911d90bef085701ebf43f4672ee0
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉有发热，现病史却写“始终无发热”，两者矛盾。
    evidence:
      - 发热伴张口受限2天
      - 病程中始终无发热
  - rule_id: DQ-RZ-02-V1
    description: 入院诊断仅写症状“咽痛”，穿刺及CT已证实扁桃体周脓肿，应写疾病名称。
    evidence:
      - 入院诊断： ['咽痛']
      - 符合扁桃体周脓肿
near_misses:
  - rule_id: IC-XB-03-V1
    why: 体重未称，但已交代精神、饮食、睡眠和二便。
    evidence:
      - 起病后精神萎靡，两天来只喝了些牛奶，睡眠很差
