prompt_sha256: 841234054c9699beb3f693232848e15c07618a169cd9e30ce2b443f51f0c31b3
extends: _base.yaml
title: 女，34岁，血液科入院记录
categories: [血液科, hard]
defects:
  - rule_id: EN-XB-01-V1
    description: 现病史只写“出现皮肤瘀斑”，未描述瘀斑的部位、大小、数量及三周来的变化。
    evidence:
      - "5月19日在没有磕碰的情况下出现皮肤瘀斑"
  - rule_id: IC-XB-03-V1
    description: 现病史中的精神、睡眠、体重均指用药或费用，未记录发病以来的精神、睡眠、饮食、大小便及体重情况。
    evidence:
      - 从未用过抗凝药、减肥药和精神类药物，去年冬天曾为改善睡眠吃过几天褪黑素
      - 按其体重估算了丙种球蛋白的费用
near_misses:
  - rule_id: EN-XB-02-V1
    why: 写明了病前感冒，且起病时没有磕碰。
    evidence:
      - 患者5月初患过一次“感冒”
  - rule_id: CO-XB-04-V1
    why: "5月初是感冒的时间；瘀斑起于5月19日，至入院恰为3周。"
    evidence:
      - 皮肤瘀斑3周
