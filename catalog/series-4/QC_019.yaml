extends: _base.yaml
title: 男，59岁，肿瘤内科入院记录
categories: [肿瘤内科]
prompt_sha256: d3dd9d352c99eb4bcc446ea7c0ee6d5b26665675d205a8c833261781c0df1c99
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: IC-ZS-01-V1
    why: 按期治疗者写“术后＋时间”即可。
    evidence:
      - 乙状结肠癌术后3个月，按期化疗。
  - rule_id: EN-JW-01-V1
    why: 写明仅饮食控制、未用药。
    evidence:
      - 仅靠饮食控制和散步，未用降糖药
  - rule_id: CO-XB-04-V1
    why: "4个月前是便血的时间；主诉的3个月指手术，与现病史一致。"
    evidence:
      - 患者4个月前无明显诱因出现大便带暗红色血
      - "3个月前（2024年5月21日）"
