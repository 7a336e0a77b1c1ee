extends: _base.yaml
title: 男，48岁，骨科入院记录
categories: [骨科]
prompt_sha256: ee00631b013dff10dc4b3afd0dac536b25418f665f552aa39db8b904709b9fc2
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-03-V1
    description: 主诉为腰痛伴左下肢放射痛，现病史却叙述反酸、烧心，与主诉无关。
    evidence:
      - 腰痛伴左下肢放射痛2个月。
      - 开始出现反酸、烧心
  - rule_id: IC-JW-01-V1
    description: 现病史载高血压6年并服替米沙坦，既往史未记录高血压。
    evidence:
      - 患者6年前确诊高血压
      - 否认糖尿病、冠心病、肿瘤病史
  - rule_id: IC-RZCB-01-V1
    description: 患者高血压仍在服药治疗，诊断中遗漏高血压。
    evidence:
      - 一直服用替米沙坦40mg每日1次
      - "['腰椎间盘突出症（L4/5）', '反流性食管炎']"
  - rule_id: IC-ZK-01-V1
    description: 诊断腰椎间盘突出症，专科检查缺少腰椎压痛、直腿抬高试验及下肢肌力、感觉、反射。
    evidence:
      - 腰背部皮肤无红肿、窦道及异常毛发。
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中腰椎MRI未注明检查日期和检查机构。
    evidence:
      - 腰椎MRI：L4/5椎间盘向左后方突出约7mm
