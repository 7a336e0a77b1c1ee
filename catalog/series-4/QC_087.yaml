prompt_sha256: e14a17faf4f57f54b54d30ff176f0a0db09a95ae61f4e6f1901418ef8669deac
extends: _base.yaml
title: 男，44岁，消化内科入院记录
categories: [消化内科, hard]
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉的“餐后1小时”是疼痛出现的时机，未写症状的持续时间。
    evidence:
      - 餐后1小时上腹灼痛，伴反酸。
  - rule_id: IC-XB-01-V1
    description: 现病史中门诊部的诊治只写“对症治疗，具体不详”，未记录治疗内容。
    evidence:
      - 予对症治疗，具体不详
near_misses:
  - rule_id: DQ-RZ-02-V1
    why: “胃溃疡”是疾病名称。
    evidence:
      - "入院诊断： ['胃溃疡'"
  - rule_id: CO-XB-02-V1
    why: 花粉过敏与无药物过敏史不矛盾。
    evidence:
      - 对蒿草及柏树花粉过敏；无药物过敏史
