extends: _base.yaml
title: 男，42岁，消化内科入院记录
categories: [消化内科]
prompt_sha256: 3e99e1d1572609a430896c5b5416a07a548d0b7f24055de07953a3eb269989cb
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉超过20字，表述冗长，不够精炼。
    evidence:
      - 患者自诉近2个月以来反复出现腹泻，经休息后仍然没有好转。
  - rule_id: CO-XB-04-V1
    description: 主诉腹泻2个月，现病史写1年前起病，两者不一致。
    evidence:
      - 近2个月以来反复出现腹泻
      - 患者1年前无明显诱因出现腹泻。
  - rule_id: EN-XB-01-V1
    description: 现病史未描述腹泻的次数、大便性状及病情变化。
    evidence:
      - 患者1年前无明显诱因出现腹泻。
  - rule_id: IC-XB-02-V1
    description: 腹泻患者现病史未记录有无腹痛、便血、里急后重、发热等伴随症状。
    evidence:
      - 出现腹泻。今年8月在区中心医院门诊就诊
  - rule_id: IC-JW-01-V1
    description: 患者确诊强直性脊柱炎10年并用阿达木单抗，既往史未记录。
    evidence:
      - 患者10年前在省立医院确诊强直性脊柱炎
      - 否认高血压、糖尿病、甲状腺功能亢进
  - rule_id: DQ-RZ-02-V1
    description: 入院诊断以症状“腹泻”代替疾病，肠镜及病理已提示溃疡性结肠炎。
    evidence:
      - 入院诊断： ['腹泻'
      - 考虑溃疡性结肠炎（左半结肠型）
