extends: _base.yaml
title: 女，1岁，儿科入院记录
categories: [儿科]
prompt_sha256: 94a57aa88858639a6850221d311cdc684d7d0c670e42974f66479c23399516b3
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉使用口语“拉肚子”，应写为“腹泻”。
    evidence:
      - 拉肚子3天，尿少1天。
  - rule_id: DQ-RZ-02-V1
    description: 主要诊断仅写症状“腹泻待查”，轮状病毒抗原已阳性，未给出疾病诊断。
    evidence:
      - 入院诊断： ['腹泻待查'
      - 轮状病毒抗原阳性
near_misses:
  - rule_id: EN-XB-02-V1
    why: 写明了起病时间和起病时的情形。
    evidence:
      - 患儿3天前去室内游乐场玩耍后
