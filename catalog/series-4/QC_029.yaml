extends: _base.yaml
title: 男，19岁，胸外科入院记录
categories: [胸外科]
prompt_sha256: bea0f51eb2714f3875bdec7a9f6ebdd77418c7f83805858002a3eb0285553433
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-XB-02-V1
    description: 现病史未记录胸痛发作有无诱因，如剧烈运动、用力、外伤等。
    evidence:
      - 患者4小时前突然出现右侧胸痛，位于锁骨下方及腋下
near_misses:
  - rule_id: CO-XB-01-V1
    why: 现病史对胸痛部位写得更细，侧别与主诉一致。
    evidence:
      - 突然出现右侧胸痛，位于锁骨下方及腋下
  - rule_id: EN-FZ-01-V1
    why: 已注明报告未出。
    evidence:
      - 血常规、凝血功能标本已采，报告未出。
