extends: _base.yaml
title: 男，7岁，儿科入院记录
categories: [儿科]
prompt_sha256: 676b217777b25e47bfe25696d50e5855acaf07b0b78873d7488d67bf803d4873
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉发热、咳嗽4天，现病史为10天前起病，两处时间不符。
    evidence:
      - 发热、咳嗽4天。
      - 患儿10天前出现发热及咳嗽
  - rule_id: EN-XB-02-V1
    description: 现病史未交代发热、咳嗽有无诱因。
    evidence:
      - 患儿10天前出现发热及咳嗽，体温波动于38.2～39.5℃
near_misses:
  - rule_id: IC-XB-03-V1
    why: 用家长的说法交代了精神、饮食、睡眠、二便和体重。
    evidence:
      - 生病以来孩子精神尚好，胃口比平时差
