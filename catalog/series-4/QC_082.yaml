prompt_sha256: 9b9c4b316a44897759736010962a1ad9787130ff1ad3d11249bfc5db094d762b
extends: _base.yaml
title: 男，46岁，感染科入院记录
categories: [感染科, hard]
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉发热10天，现病史为3月12日起病，至4月21日入院已40天，时间不一致。
    evidence:
      - 发热10天
      - "3月12日给母羊接产时淋了雨，当晚即出现发热"
      - "2025年4月21日步行入院"
  - rule_id: EN-XB-01-V1
    description: 现病史只写“出现发热”，未描述体温高低、热型及起病以来的变化。
    evidence:
      - 当晚即出现发热
  - rule_id: IC-XB-01-V1
    description: 现病史中3月20日起的输液治疗未记录地点。
    evidence:
      - "3月20日起曾输注头孢曲松和利巴韦林5天"
  - rule_id: IC-XB-02-V1
    description: 发热患者现病史只否认脱发等无关症状，未记录有无寒战、多汗、关节痛、咳嗽、腹泻等伴随症状。
    evidence:
      - 无脱发，无牙齿松动，无耳垢增多，无指甲变形
  - rule_id: IC-XB-03-V1
    description: 现病史中的精神、睡眠只是对病因的猜测，未记录发病以来的精神、睡眠、饮食、大小便及体重。
    evidence:
      - 年初修羊圈贷了款、精神压力大所致，家里人则怪他长年守夜、睡眠没有规律
  - rule_id: DQ-RZ-02-V1
    description: 主要诊断仅写“发热待查”，未列出疾病，血培养已证实布鲁菌病。
    evidence:
      - "入院诊断： ['发热待查']"
near_misses:
  - rule_id: EN-XB-02-V1
    why: 写明了起病日期和当时的情形。
    evidence:
      - 给母羊接产时淋了雨
