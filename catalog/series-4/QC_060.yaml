extends: _base.yaml
title: 女，68岁，感染科入院记录
categories: [感染科]
prompt_sha256: 3ab736dc0a3dc0b63897ec01fa2aaa7da141ddd6189eb078a6d2a0acdf697842
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-XB-02-V1
    description: 现病史未记录发热、右上腹痛的起病时间及诱因。
    evidence:
      - 患者出现发热及右上腹痛。
  - rule_id: EN-XB-01-V1
    description: 现病史未描述发热的程度、热型及腹痛的性质和演变。
    evidence:
      - 患者出现发热及右上腹痛。
  - rule_id: EN-JW-01-V1
    description: 既往史中糖尿病用药写“两种降糖药，具体不详”，未记录药名。
    evidence:
      - 口服两种降糖药，具体不详
near_misses:
  - rule_id: IC-XB-02-V1
    why: 已写寒战，并否认黄疸、腹泻等有鉴别意义的症状。
    evidence:
      - 伴寒战、恶心，无呕吐，无皮肤和眼睛发黄
