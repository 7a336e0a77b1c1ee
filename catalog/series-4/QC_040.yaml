extends: _base.yaml
title: 女，26岁，妇科入院记录
categories: [妇科]
prompt_sha256: 58d598abc1be6dfd25541b72e85d0f835e8b7e782e4c91eca46ff823ef40a04d
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉左下腹痛6小时，现病史写2天前起病，时间矛盾。
    evidence:
      - 突发左下腹痛6小时。
      - 患者2天前带跳操课做转体跳跃动作时
  - rule_id: DQ-RZ-01-V1
    description: 主诉为突发左下腹痛，超声示卵巢肿物蒂扭转，入院诊断仅有甲减、荨麻疹，无法解释主诉。
    evidence:
      - 突发左下腹痛6小时。
      - 入院诊断： ['甲状腺功能减退症', '慢性荨麻疹']
near_misses:
  - rule_id: IC-XB-01-V1
    why: 时间可由上下文确定，地点和药名俱全。
    evidence:
      - 发病1小时后在健身房自服布洛芬缓释胶囊0.3g
