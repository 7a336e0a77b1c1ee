prompt_sha256: c136741505c8d8eb80400cd31047a015bb571b686c54b156dcbc2eb816924394
extends: _base.yaml
title: 女，69岁，呼吸内科入院记录
categories: [呼吸内科, hard]
defects:
  - rule_id: CO-XB-03-V1
    description: 主诉为发热、咳嗽、咳痰，现病史通篇叙述双膝疼痛，未叙述主诉的症状。
    evidence:
      - 发热、咳嗽伴咳黄痰5天。
      - 患者6年前无明显诱因出现两膝内侧酸痛
  - rule_id: IC-JW-01-V1
    description: 患者点拉坦前列素、噻吗洛尔5年并定期查眼压和视野，表明患青光眼，既往史未记录。
    evidence:
      - 每晚睡前双眼各点一滴拉坦前列素，早晚点噻吗洛尔，已坚持五年
      - 双眼弓形暗点与前次相仿
  - rule_id: IC-RZCB-01-V1
    description: 青光眼仍在用两种滴眼液治疗，初始诊断未列入。
    evidence:
      - 医生嘱咐终身不可停用
      - "初始诊断： ['双膝骨关节炎', '高血压病']"
  - rule_id: DQ-RZ-01-V1
    description: 主诉为发热、咳嗽、咳痰，CT示左下肺实变，入院诊断仅有骨关节炎、高血压，不能解释主诉。
    evidence:
      - "入院诊断： ['双膝骨关节炎', '高血压病']"
      - 左肺下叶大片实变
near_misses:
  - rule_id: EN-ZS-01-V1
    why: 恰好3个症状，未超过20字。
    evidence:
      - 发热、咳嗽伴咳黄痰5天。
