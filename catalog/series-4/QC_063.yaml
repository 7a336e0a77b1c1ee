prompt_sha256: 7550a3e80e92f0570c47f49f08bf1b6c3c5364e7f5e69eafbda7dfd35c0371fa
extends: _base.yaml
title: 男，59岁，神经内科入院记录
categories: [神经内科, hard]
near_misses:
  - rule_id: IC-ZS-01-V1
    why: “3h”即3小时，是持续时间。
    evidence:
      - 言语含糊3h
  - rule_id: CO-XB-01-V1
    why: 口角歪向左侧是右侧面瘫的表现，无力的仍是右侧肢体。
    evidence:
      - 同事见其口角歪向左侧，左侧手脚活动自如
  - rule_id: IC-XB-01-V1
    why: 推拿针对已愈的落枕，不是本次疾病的治疗；溶栓的时间、地点、药物俱全。
    evidence:
      - 曾因落枕在外推拿一次，手法不详
  - rule_id: IC-XB-02-V1
    why: 一句话写出了鉴别卒中所需的阴性症状。
    evidence:
      - 不伴头痛、呕吐、抽搐、眩晕及视物成双
  - rule_id: EN-JW-01-V1
    why: 现用药物已写明；糖尿病写明未用药。
    evidence:
      - 早年吃过的降压药名称不详，2020年起固定服用缬沙坦80mg
  - rule_id: IC-ZK-01-V1
    why: 肌力和病理征已写在体格检查中。
    evidence:
      - "专科检查： 见体格检查。"
  - rule_id: EN-FZ-01-V1
    why: 末尾的“以上”交代了前面各项的日期和机构。
    evidence:
      - 以上均于2024年6月4日在本院急诊完成
