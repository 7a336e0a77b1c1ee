extends: _base.yaml
title: 男，62岁，皮肤科入院记录
categories: [皮肤科]
prompt_sha256: 245471454102d7b3512255028c9b9c69cd844cd4f3e3a19e2d5532da4a053cfc
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉未写红斑、疼痛及发热的持续时间。
    evidence:
      - 左小腿红斑、疼痛伴发热。
  - rule_id: EN-XB-02-V1
    description: 现病史未交代起病有无诱因，如皮肤破损、外伤、搔抓等。
    evidence:
      - 患者2天前先觉怕冷、发抖
  - rule_id: IC-RZCB-01-V1
    description: 患者有持续性心房颤动并在抗凝治疗，心电图亦证实，诊断中遗漏。
    evidence:
      - 持续性心房颤动3年，现服利伐沙班20mg每日1次
      - "['左小腿丹毒', '足癣']"
near_misses:
  - rule_id: CO-XB-04-V1
    why: 主诉没有时间，不属于时间不一致。
    evidence:
      - 左小腿红斑、疼痛伴发热。
      - 患者2天前先觉怕冷
