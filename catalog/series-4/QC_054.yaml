extends: _base.yaml
title: 男，67岁，肿瘤内科入院记录
categories: [肿瘤内科]
prompt_sha256: 1695de7519f534f065e9e840441b30a49701c84e68956ba4a64e274a992cda8d
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉吞咽困难1个月，现病史记录半年前起病，时间不一致。
    evidence:
      - 吞咽困难1个月。
      - 患者半年前无明显诱因出现吞咽困难。
  - rule_id: EN-XB-01-V1
    description: 现病史未描述吞咽困难的程度、与食物性状的关系及是否进行性加重。
    evidence:
      - 患者半年前无明显诱因出现吞咽困难。
near_misses:
  - rule_id: IC-XB-01-V1
    why: 写明尚未接受治疗，此前只做过检查。
    evidence:
      - 至今尚未接受任何抗肿瘤或其他治疗。
