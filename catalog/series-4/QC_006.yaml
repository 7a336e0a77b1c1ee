extends: _base.yaml
title: 男，57岁，消化内科入院记录
categories: [消化内科]
prompt_sha256: f7f5814d1ecc0b0efcaf273e08e8821c0f5dd4bcf3f07ad033b1a5015428b7fe
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-XB-02-V1
    description: 黑便患者现病史未记录有无呕血、腹痛、头晕、心悸等伴随症状及阴性症状。
    evidence:
      - 昨日起变为柏油样稀糊便，表面发亮，腥臭味重
  - rule_id: IC-XB-03-V1
    description: 现病史未记录发病以来的精神、睡眠、饮食、小便及体重等一般情况。
    evidence:
      - 为进一步止血及观察收住院。
  - rule_id: IC-JW-01-V1
    description: 现病史提示2型糖尿病7年并服格列美脲，既往史未记录该病。
    evidence:
      - 患者7年前被诊断为2型糖尿病
      - 高血压5年，最高165/100mmHg
  - rule_id: IC-RZCB-01-V1
    description: 患者患2型糖尿病且仍在服药，初步诊断遗漏2型糖尿病。
    evidence:
      - 现每日早餐前服格列美脲2mg
      - "['十二指肠球部溃疡伴出血', '急性失血性贫血', '高血压病2级']"
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中凝血四项已完成，但未记录检查结果。
    evidence:
      - "2024-04-16我院已完成凝血四项检查。"
near_misses:
  - rule_id: IC-ZS-01-V1
    why: 主诉虽短，症状和时间俱全。
    evidence:
      - 黑便3天。
