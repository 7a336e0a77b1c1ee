prompt_sha256: 9970035c47505ba2ae7a708b61836d6225bf59ee79a87ee744f83f31703cb540
extends: _base.yaml
title: 女，51岁，肿瘤内科入院记录
categories: [肿瘤内科, hard]
near_misses:
  - rule_id: IC-ZS-01-V1
    why: 按期治疗者写“某病术后＋时间”即可。
    evidence:
      - 左乳腺癌术后11周，按期行第3次化疗。
  - rule_id: CO-XB-04-V1
    why: "2月25日手术至5月13日入院恰为11周。"
    evidence:
      - "2月25日在我院乳腺外科行左乳保乳术"
  - rule_id: IC-XB-01-V1
    why: 对症用药的时间、地点和药名俱全。
    evidence:
      - "4月23日在家按出院医嘱对症服用昂丹司琼"
  - rule_id: EN-JW-01-V1
    why: 肺结核已治愈，不要求写药名。
    evidence:
      - 规范治疗6个月后治愈，当时的方案已记不清
  - rule_id: IC-RZCB-01-V1
    why: 肺尖钙化是已愈结核的遗迹，白细胞减少也已恢复，均不必列入。
    evidence:
      - 右肺尖少许钙化及纤维条索
      - 首次化疗后第7天白细胞降到2.8×10^9/L
  - rule_id: IC-ZK-01-V1
    why: 切口、双乳、区域淋巴结和患肢都已记录。
    evidence:
      - 双乳未及肿块，两侧腋窝、锁骨上未及淋巴结
