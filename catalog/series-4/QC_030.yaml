extends: _base.yaml
title: 女，62岁，肝胆外科入院记录
categories: [肝胆外科]
prompt_sha256: a317ff197bf290b3d8891047b8ebc044fa4ef5c6a7b3abd8bb4617a0ccc67726
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉“右上腹痛”缺少持续时间。
    evidence:
      - 主诉： 右上腹痛。
  - rule_id: EN-XB-01-V1
    description: 现病史未描述右上腹痛的性质、程度、缓解因素及两天来的变化。
    evidence:
      - 患者2天前晚餐吃红烧肘子后出现右上腹痛。
  - rule_id: IC-XB-02-V1
    description: 右上腹痛患者现病史未记录有无发热、寒战、黄疸、恶心呕吐等伴随症状。
    evidence:
      - 出现右上腹痛。未到医疗机构诊治
  - rule_id: IC-JW-01-V1
    description: 患者5年前确诊冠心病并长期服药，既往史未记录冠心病。
    evidence:
      - 患者5年前在省人民医院确诊冠心病
      - 高血压12年，血压最高达175/100mmHg
  - rule_id: IC-RZCB-01-V1
    description: 冠心病仍在服阿司匹林、他汀治疗，诊断中遗漏。
    evidence:
      - 此后每日服阿司匹林100mg、瑞舒伐他汀10mg
      - "['高血压病2级', '胆囊结石伴急性胆囊炎']"
  - rule_id: EN-RZCB-01-V1
    description: 主要疾病胆囊结石伴急性胆囊炎排在高血压之后，诊断顺序不当。
    evidence:
      - "['高血压病2级', '胆囊结石伴急性胆囊炎']"
