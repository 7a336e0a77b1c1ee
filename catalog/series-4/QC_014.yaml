extends: _base.yaml
title: 男，74岁，呼吸内科入院记录
categories: [呼吸内科]
prompt_sha256: f0f6b357e47359caa6c96fdc5aa1ddfeac70131576e2dfd22f1b20b299e16cfb
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉共22字，超过20字，不够简明。
    evidence:
      - 反复活动后气促10余年，再次发作并明显加重5天。
  - rule_id: IC-XB-01-V1
    description: 现病史中社区医院的治疗只写“具体不详”，未记录所用药物或措施。
    evidence:
      - "3天前于社区医院接受治疗，具体不详"
  - rule_id: IC-XB-02-V1
    description: 气促加重，现病史未记录有无咳嗽、咳痰、发热、胸痛、下肢水肿等伴随症状。
    evidence:
      - "5天前外出受凉后气促再次加重，呼气尤其费力"
  - rule_id: IC-ZK-01-V1
    description: 慢阻肺急性加重，专科检查未记录胸廓形态、肺部叩诊、呼吸音及啰音等关键体征。
    evidence:
      - 胸壁皮肤完整，无皮疹及静脉曲张，双侧乳房无异常发育。
  - rule_id: IC-RZCB-01-V1
    description: 既往史有2型糖尿病且在服阿卡波糖，初步诊断未列入。
    evidence:
      - "2型糖尿病3年，三餐时各服阿卡波糖50mg。"
      - "['慢性阻塞性肺疾病急性加重', '良性前列腺增生']"
near_misses:
  - rule_id: IC-JW-01-V1
    why: 慢阻肺是现病史已叙述的本次主病，不必再写入既往史。
    evidence:
      - "6年前在我院做肺功能检查，确诊慢性阻塞性肺疾病"
