extends: _base.yaml
title: 男，70岁，神经内科入院记录
categories: [神经内科]
prompt_sha256: 33927e154e7d4c0e7bf755034d0af79364ffc57f490b2bf6c0dfc1150897dfc3
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉震颤、行动迟缓2年，现病史写5年前起病，时间不符。
    evidence:
      - 右手震颤、行动迟缓2年。
      - 患者5年前无明显诱因出现右手震颤及行动迟缓。
  - rule_id: EN-XB-01-V1
    description: 现病史未描述震颤和行动迟缓的特点、程度及起病后的进展。
    evidence:
      - 患者5年前无明显诱因出现右手震颤及行动迟缓。
  - rule_id: EN-JW-01-V1
    description: 既往史中冠心病用药仅写“心脏方面的药”，未记录具体药名。
    evidence:
      - 冠心病7年，一直在吃“心脏方面的药”
near_misses:
  - rule_id: EN-XB-02-V1
    why: "“无明显诱因”算已交代诱因。"
    evidence:
      - 患者5年前无明显诱因
