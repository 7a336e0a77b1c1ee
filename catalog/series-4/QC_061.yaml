prompt_sha256: 7e3a82fb22d9e41a2db51fa9b5f58e607992b598650c0f5eb292a1f4b0422195
extends: _base.yaml
title: 男，72岁，心血管内科入院记录
categories: [心血管内科, hard]
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉加重伴水肿1周，现病史为10月9日加重并水肿，至11月18日入院已40天，时间不一致。
    evidence:
      - 加重伴双下肢水肿1周
      - 今年10月9日连吃几顿腌菜后气促明显加重
      - 当天傍晚双踝开始水肿
      - "2024年11月18日"
  - rule_id: IC-RZCB-01-V1
    description: 利尿后四肢发软，血钾2.6mmol/L，心电图U波明显，初步诊断遗漏低钾血症。
    evidence:
      - 钾2.6mmol/L
      - 胸前导联U波明显
near_misses:
  - rule_id: IC-XB-03-V1
    why: 倦怠、食量、大便和体重都已交代，只是没有用套话。
    evidence:
      - 这次加重以来人显得倦怠，每餐只吃小半碗
  - rule_id: EN-JW-01-V1
    why: 手术名称和年份俱全，规则不要求写医院。
    evidence:
      - "1987年因胃溃疡穿孔行穿孔修补术，溃疡早已治愈，当年住的哪家医院记不清"
  - rule_id: IC-JW-01-V1
    why: 扩张型心肌病是现病史已叙述的本次主病。
    evidence:
      - 确诊扩张型心肌病
