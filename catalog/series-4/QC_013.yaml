extends: _base.yaml
title: 女，41岁，耳鼻咽喉科入院记录
categories: [耳鼻咽喉科]
prompt_sha256: 8af7aff1055078049aea4de659750504322100bfe8295a38d73e5101ef4c934c
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: CO-XB-04-V1
    why: "“1周”与“7天”等值。"
    evidence:
      - 耳闷1周
      - "7天前患者连续熬夜批改试卷后"
  - rule_id: IC-XB-01-V1
    why: 在家自服算有地点，时间和药名俱全。
    evidence:
      - "5天前自行在家口服甲钴胺片及银杏叶片"
  - rule_id: CO-XB-02-V1
    why: 建议而未施行的手术不算手术史。
    evidence:
      - 有医生建议手术，本人未接受
      - 否认手术、外伤、输血史
