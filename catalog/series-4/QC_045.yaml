extends: _base.yaml
title: 男，49岁，风湿免疫科入院记录
categories: [风湿免疫科]
prompt_sha256: 495d9c0f7a38bde520cbbdd5f726768840c3418c2af2ab873e23377ee2ebbe58
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉为右足第一跖趾关节肿痛，现病史写为左足，侧别矛盾。
    evidence:
      - "右足第一跖趾关节肿痛3天。"
      - "左足第一跖趾关节肿胀、疼痛"
  - rule_id: EN-XB-02-V1
    description: 现病史未记录关节肿痛有无饮食、饮酒、外伤等诱因。
    evidence:
      - 患者3天前出现左足第一跖趾关节肿胀
  - rule_id: IC-XB-02-V1
    description: 急性关节肿痛，现病史未记录有无发热、寒战、皮疹、晨僵等伴随及阴性症状。
    evidence:
      - 左足第一跖趾关节肿胀、疼痛，如刀割、虫咬
  - rule_id: IC-ZK-01-V1
    description: 痛风性关节炎专科检查未记录受累跖趾关节的红肿、皮温、压痛及有无痛风石。
    evidence:
      - 脊柱生理曲度正常，颈、腰椎各方向活动不受限
  - rule_id: IC-RZCB-01-V1
    description: 既往史有慢性乙型肝炎且在抗病毒治疗，诊断中遗漏。
    evidence:
      - 慢性乙型肝炎15年，目前每日服丙酚替诺福韦25mg
      - "['高血压病2级', '非酒精性脂肪肝', '急性痛风性关节炎', '高尿酸血症']"
  - rule_id: EN-RZCB-01-V1
    description: 主要疾病急性痛风性关节炎排在高血压、脂肪肝之后，排序不当。
    evidence:
      - "['高血压病2级', '非酒精性脂肪肝', '急性痛风性关节炎'"
