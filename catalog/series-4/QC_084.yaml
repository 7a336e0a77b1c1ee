prompt_sha256: a917670e2e6e4441cf42f35adb595ba025657c837cbf32ca73a94c2f2c9ecb26
extends: _base.yaml
title: 男，71岁，血管外科入院记录
categories: [血管外科, hard]
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉为左小腿间歇性跛行，现病史却写发作的一直是右腿、另一条腿不痛，侧别矛盾。
    evidence:
      - 左小腿间歇性跛行1年
      - 发作的一直是靠拐杖那一边的右腿，另一条腿走多远都不痛
  - rule_id: IC-ZK-01-V1
    description: 诊断下肢动脉硬化闭塞症，专科检查未记录股、腘、足背动脉搏动及皮温、肤色。
    evidence:
      - 站立位大、小隐静脉走行区未见曲张
      - Stemmer征阴性
  - rule_id: EN-RZCB-01-V1
    description: 本次住院的主要疾病下肢动脉硬化闭塞症排在合并症高血压之后。
    evidence:
      - "['高血压病2级（很高危）', '左下肢动脉硬化闭塞症（Rutherford 3级）'"
near_misses:
  - rule_id: DQ-RZ-01-V1
    why: 能解释主诉的诊断已列出，侧别与主诉及CTA一致，只是不在首位。
    evidence:
      - 左股浅动脉中段闭塞
