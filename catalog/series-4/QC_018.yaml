extends: _base.yaml
title: 女，58岁，神经内科入院记录
categories: [神经内科]
prompt_sha256: b6b704fa28dfc3baeef11293b479c36ddcff5fea708e0c09698b4f160db5bb1f
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉为右侧翻身时眩晕明显，现病史写向左翻身最明显、向右从不发作，相互矛盾。
    evidence:
      - 右侧翻身时明显
      - 向左侧翻身时最为明显，向右侧翻身从不发作
  - rule_id: IC-XB-02-V1
    description: 眩晕患者现病史未记录有无恶心呕吐、耳鸣、听力下降、复视及肢体无力等症状。
    evidence:
      - 突然感到天旋地转，不敢睁眼
  - rule_id: IC-XB-03-V1
    description: 现病史未交代起病以来精神、食欲、睡眠、大小便和体重情况。
    evidence:
      - 因发作频繁，门诊医师建议住院处理。
  - rule_id: EN-JW-01-V1
    description: 既往史中糖尿病仅写“长期吃降糖药”，未记录药物名称。
    evidence:
      - 患2型糖尿病8年，长期吃降糖药
  - rule_id: DQ-RZ-02-V1
    description: 以症状“眩晕”作为主要诊断，检查已提示良性阵发性位置性眩晕，未写出疾病名称。
    evidence:
      - 入院诊断： ['眩晕'
