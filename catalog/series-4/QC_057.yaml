extends: _base.yaml
title: 女，59岁，血管外科入院记录
categories: [血管外科]
prompt_sha256: 2aa73ca52c5149336b6dd29bba9bcaf4a4080f7d728722f7f03402085cf72476
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉左下肢肿胀3天，现病史为约2周前起病，时间不符。
    evidence:
      - 左下肢肿胀3天。
      - 患者2周前乘坐长途大巴14小时返乡，途中几乎没有起身，次日发现左小腿肿胀
  - rule_id: IC-XB-02-V1
    description: 下肢肿胀疑深静脉血栓，现病史未记录有无患肢疼痛、胸痛、呼吸困难、咯血等症状。
    evidence:
      - 肿胀自下而上发展，现已到大腿根部
  - rule_id: IC-XB-03-V1
    description: 现病史缺少起病后精神、食欲、睡眠、二便和体重的描述。
    evidence:
      - 用平车送入病房。
  - rule_id: CO-XB-02-V1
    description: 现病史记载2022年行全髋关节置换术，既往史却否认手术史。
    evidence:
      - "2022年曾因右股骨头坏死在我院行右侧全髋关节置换术。"
      - 否认手术史和外伤史
  - rule_id: IC-JW-01-V1
    description: 患者确诊系统性红斑狼疮6年并长期服药，既往史未记载。
    evidence:
      - 患者6年前确诊系统性红斑狼疮
      - 高血压4年，最高156/98mmHg
  - rule_id: IC-RZCB-01-V1
    description: 系统性红斑狼疮仍在用泼尼松、羟氯喹治疗，诊断中遗漏。
    evidence:
      - 现每日服泼尼松5mg、羟氯喹0.2g
      - "['左下肢深静脉血栓形成（混合型）', '高血压病1级', '右侧人工髋关节置换术后']"
