extends: _base.yaml
title: 男，54岁，消化内科入院记录
categories: [消化内科]
prompt_sha256: f3f7656ed9646ae0e97e2524cf10f3f4844129e069ec56e73c3473b759cf6209
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-XB-01-V1
    description: 现病史提到曾在外地医院住院，未记录治疗时间及具体治疗内容。
    evidence:
      - 曾去外地一家医院住院治疗过，时间及用药均说不清楚
  - rule_id: IC-XB-03-V1
    description: 现病史未记录患病以来精神、食欲、睡眠、小便及体重变化。
    evidence:
      - 门诊医师开具住院证收入我科。
  - rule_id: IC-ZK-01-V1
    description: 腹胀、肝硬化腹水患者，查体缺少腹部外形、移动性浊音、肝脾触诊等关键体征。
    evidence:
      - 肛门外观正常，无肛裂及瘘口。
  - rule_id: IC-RZCB-01-V1
    description: 既往史有2型糖尿病并使用胰岛素，诊断中遗漏2型糖尿病。
    evidence:
      - "2型糖尿病4年，每晚皮下注射甘精胰岛素14单位"
      - "['腹胀', '慢性乙型病毒性肝炎']"
  - rule_id: DQ-RZ-02-V1
    description: 以症状“腹胀”作为主要诊断，超声已提示肝硬化、腹水，应写疾病名称。
    evidence:
      - 入院诊断： ['腹胀'
      - 提示肝硬化、脾大、腹水
