extends: _base.yaml
title: 男，76岁，神经外科入院记录
categories: [神经外科]
prompt_sha256: ef760156160c6a2fb34977df8c265578ac55e0cb0c7ee1789609cace1c5a8cd4
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉为左侧肢体无力，现病史写右侧肢体无力且左侧正常，侧别矛盾。
    evidence:
      - 头痛伴左侧肢体无力10天。
      - 同时右侧肢体无力
      - 左侧手脚活动一直正常
  - rule_id: IC-XB-01-V1
    description: 现病史中院外诊治只写“用了些药，情况不详”，缺少时间、机构和治疗内容。
    evidence:
      - 其间在外面看过一次，用了些药，情况不详。
  - rule_id: IC-XB-03-V1
    description: 现病史未描述发病以来饮食、睡眠、大小便、体重等一般情况。
    evidence:
      - 急诊收入我科。
  - rule_id: IC-JW-01-V1
    description: 患者5年前确诊帕金森病并长期服药，既往史中没有记录。
    evidence:
      - 患者5年前确诊帕金森病
      - 良性前列腺增生8年，服非那雄胺5mg每日1次。
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中头颅CT、血常规及凝血功能均未写检查机构。
    evidence:
      - "2024-03-05头颅CT平扫"
      - "2024-03-05血常规及凝血功能"
  - rule_id: DQ-RZ-01-V1
    description: 主诉为头痛伴偏侧无力，CT示慢性硬膜下血肿，入院诊断为前列腺增生、帕金森病，与主诉不符。
    evidence:
      - 头痛伴左侧肢体无力10天。
      - 入院诊断： ['良性前列腺增生', '帕金森病']
near_misses:
  - rule_id: CO-XB-04-V1
    why: "1个半月前是撞伤的时间，症状起于10天前，与主诉一致。"
    evidence:
      - 患者约1个半月前下床时额头撞到衣柜
      - "10天前开始头痛"
