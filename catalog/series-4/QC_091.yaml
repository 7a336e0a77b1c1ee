prompt_sha256: 1745d010a8c4f66c4559a2f0121ae7a2faf90012808c92ccef136a0777903b8b
extends: _base.yaml
title: 女，74岁，消化内科入院记录
categories: [消化内科, hard]
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉共21字，超过20字，不够简明。
    evidence:
      - 腹部进行性膨隆伴腹胀3个月，双下肢水肿半个月。
  - rule_id: IC-XB-02-V1
    description: 腹胀、水肿患者现病史只否认耳鸣等无关症状，未记录有无腹痛、发热、黄疸、呕血黑便、少尿及气促。
    evidence:
      - 无耳鸣，无鼻塞、流涕，无牙痛，无肩周疼痛，无手指关节僵硬，也无头皮瘙痒
  - rule_id: IC-ZK-01-V1
    description: 肝硬化腹水，专科检查和体格检查均未记录腹部外形、移动性浊音、肝脾触诊及肝掌、蜘蛛痣。
    evidence:
      - 腹部情况另见专科检查
      - 上臂围22cm
near_misses:
  - rule_id: IC-XB-03-V1
    why: 交代了精神和睡眠，只写一部分不算缺陷。
    evidence:
      - 病后精神渐差，睡眠因腹胀而不安稳
  - rule_id: IC-JW-01-V1
    why: 丙型肝炎是本次才发现的。
    evidence:
      - 丙肝抗体阳性
