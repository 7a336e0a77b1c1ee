extends: _base.yaml
title: 男，52岁，泌尿外科入院记录
categories: [泌尿外科]
prompt_sha256: 98c27635bc9a8d43bfddf0a760f5c993aa65e58cc8495e30bef3a395304c3bff
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉有肉眼血尿，现病史却写“无肉眼血尿”，症状前后矛盾。
    evidence:
      - 左侧腰痛伴肉眼血尿2天。
      - 病程中无肉眼血尿
  - rule_id: IC-XB-01-V1
    description: 现病史中门诊部诊治仅写“对症处理”，未记录具体治疗内容。
    evidence:
      - 昨日到附近门诊部就诊，给予对症处理
  - rule_id: IC-XB-03-V1
    description: 现病史缺少发病后精神、饮食、睡眠、大便及体重等一般情况。
    evidence:
      - 行CT检查后由泌尿外科值班医师收入院。
  - rule_id: IC-JW-01-V1
    description: 患者有痛风8年并长期服非布司他，既往史未记载。
    evidence:
      - 患者有痛风病史8年，每天服非布司他40mg
      - 否认高血压、冠心病、糖尿病，否认肾炎及泌尿系结核
  - rule_id: DQ-RZ-01-V1
    description: 主诉为左腰痛伴血尿，CT示输尿管结石，入院诊断为慢性胃炎、痛风，不能解释主诉。
    evidence:
      - 左侧腰痛伴肉眼血尿2天。
      - 入院诊断： ['慢性浅表性胃炎', '痛风']
near_misses:
  - rule_id: EN-JW-01-V1
    why: 写出了药名，没有剂量不算缺陷。
    evidence:
      - 间断服用铝碳酸镁
