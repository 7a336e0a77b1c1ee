prompt_sha256: b9b0f4d534f339970fb63b0deb6ce38c153647d2d4712bb9c4fc918147943b2b
extends: _base.yaml
title: 女，66岁，眼科入院记录
categories: [眼科, hard]
defects:
  - rule_id: IC-ZK-01-V1
    description: 诊断急性闭角型青光眼，专科检查未记录视力、眼压及角膜、前房、瞳孔等关键体征。
    evidence:
      - 双侧眉毛、睫毛排列整齐
      - 眼位正，各方向转动到位，无眼球震颤
  - rule_id: EN-JW-01-V1
    description: 既往史记载经腹全子宫切除术，未写手术时间。
    evidence:
      - 曾因子宫肌瘤行经腹全子宫切除术，术后恢复顺利
near_misses:
  - rule_id: IC-ZS-01-V1
    why: “14h”是持续时间，与昨晚8时起病、今日10时入院相符。
    evidence:
      - 同侧头痛14h
  - rule_id: CO-XB-02-V1
    why: 否认的只是眼部手术，与子宫切除不矛盾。
    evidence:
      - 无眼部外伤及眼部手术史
  - rule_id: IC-JW-01-V1
    why: 现病史提到的类风湿关节炎，既往史已有记载。
    evidence:
      - 患者2016年确诊类风湿关节炎
