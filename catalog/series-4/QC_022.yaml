extends: _base.yaml
title: 女，67岁，皮肤科入院记录
categories: [皮肤科]
prompt_sha256: b106dbceef2b3c7084481044bb27a7bef9400098818fb12c3dcdc6aeeb65adbc
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉为右胸背部疼痛、水疱，现病史写为左侧且称右侧无症状，部位矛盾。
    evidence:
      - 右胸背部疼痛6天，起水疱3天。
      - 左侧胸背部出现针刺样、烧灼样疼痛
      - 右侧胸背部不痛，也无皮疹
  - rule_id: IC-XB-01-V1
    description: 现病史中在私人诊所的治疗未记录时间。
    evidence:
      - 曾在私人诊所外涂炉甘石洗剂并口服布洛芬，记不清是哪一天。
near_misses:
  - rule_id: IC-RZCB-01-V1
    why: 幼年水痘早已痊愈，不必列入诊断。
    evidence:
      - 幼年出过水痘。
