extends: _base.yaml
title: 女，30岁，妇科入院记录
categories: [妇科]
prompt_sha256: 0b4b8b81cdb1c77a513c425de269694f9730818f15a1d15050db4fb9b20d2ef2
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-02-V1
    description: 现病史记载头孢曲松过敏，既往史却否认任何药物过敏史，前后矛盾。
    evidence:
      - 去年静脉滴注头孢曲松时曾发生过敏
      - 否认任何药物及食物过敏史。
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中一项急诊化验只写结果“阴性”，缺少检查项目名称。
    evidence:
      - "2024-09-13本院急诊化验：阴性。"
near_misses:
  - rule_id: EN-ZS-01-V1
    why: 不计标点共16字，症状为3个。
    evidence:
      - 停经46天，阴道流血3天，腹痛5小时。
