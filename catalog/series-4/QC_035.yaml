extends: _base.yaml
title: 女，64岁，眼科入院记录
categories: [眼科]
prompt_sha256: 065d7cba44d5271c7b741a34c1011605f1d46ed06e4ee58e317fb2d96ac6457a
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-RZCB-01-V1
    description: 本次住院的主要疾病急性闭角型青光眼列在糖尿病、骨质疏松症之后，排序错误。
    evidence:
      - "['2型糖尿病', '骨质疏松症', '左眼急性闭角型青光眼（急性发作期）']"
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中头颅CT只写已做，未记录结果。
    evidence:
      - "2024-01-15本院已行头颅CT平扫。"
near_misses:
  - rule_id: CO-XB-04-V1
    why: "“昨晚”起病与主诉的1天相符。"
    evidence:
      - 伴头痛1天
      - 昨晚患者关灯后在床上看手机近两小时
