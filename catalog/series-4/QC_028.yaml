extends: _base.yaml
title: 女，53岁，风湿免疫科入院记录
categories: [风湿免疫科]
prompt_sha256: e9784e943472555435af05cb96c9ef8b595d516faf74de72d1efc24ed7acd7cf
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉关节肿痛8个月，现病史记为3年前起病，时间不一致。
    evidence:
      - 双手多关节肿痛8个月。
      - 患者3年前无明显诱因出现双手多个关节肿痛
  - rule_id: EN-JW-01-V1
    description: 既往史中哮喘长期用药只写“一种吸入剂”，未记录药物名称。
    evidence:
      - 平时规律使用一种吸入剂
near_misses:
  - rule_id: EN-XB-01-V1
    why: 部位、性质、加重缓解因素和演变都有描述。
    evidence:
      - 左右对称，呈持续性胀痛，沾冷水后加重，活动开后略轻
