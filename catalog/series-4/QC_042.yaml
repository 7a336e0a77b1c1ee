extends: _base.yaml
title: 女，56岁，呼吸内科入院记录
categories: [呼吸内科]
prompt_sha256: 40f9f6da40f7d889adb9735e514d3f268ad1292637b28439eed37bc16f3c5981
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-XB-02-V1
    description: 咯血患者现病史未记录有无咳痰、发热、胸痛、气促、盗汗等伴随或阴性症状。
    evidence:
      - 随即咯出鲜红色血液，带泡沫，当天共四五口
  - rule_id: IC-XB-03-V1
    description: 现病史没有发病以来精神、饮食、睡眠、二便及体重的记录。
    evidence:
      - 由急诊科联系我科收住。
  - rule_id: EN-JW-01-V1
    description: 既往史中高血压用药写为“降压药片，名称记不得”，缺少药物名称。
    evidence:
      - 高血压6年，服用降压药片，名称记不得。
  - rule_id: IC-ZS-01-V1
    description: 主诉仅写“间断咯血”，缺少持续时间。
    evidence:
      - "主诉： 间断咯血。"
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中血常规、凝血功能缺少检查机构和日期。
    evidence:
      - 患者自带化验单：血常规示血红蛋白12*g/L
  - rule_id: DQ-RZ-01-V1
    description: 主诉为咯血，CT示支气管扩张，入院诊断仅为高血压、颈椎病，与主诉不符。
    evidence:
      - 间断咯血。
      - 入院诊断： ['高血压病', '颈椎病']
