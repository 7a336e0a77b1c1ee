prompt_sha256: 802a777859d80e294f9e3c0fc04761a2c073610728806ef49a1ca3307647f372
extends: _base.yaml
title: 男，63岁，神经内科入院记录
categories: [神经内科, hard]
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉为持续性眩晕，现病史却写每次不到一分钟即完全消失的短暂发作，症状性质矛盾。
    evidence:
      - 持续性眩晕
      - 眩晕呈一阵一阵的短暂发作，每次不到一分钟即完全消失
  - rule_id: IC-XB-02-V1
    description: 眩晕患者现病史只否认咳嗽、尿痛等无关症状，未记录有无恶心呕吐、耳鸣、听力下降、复视及肢体无力。
    evidence:
      - 无咳嗽、咳痰，无尿痛，无皮疹，无关节肿胀，无腰背酸痛，也无牙痛
  - rule_id: EN-JW-01-V1
    description: 既往史中糖尿病只写皮下打针和嚼服一种药片，未记录药物名称。
    evidence:
      - 每日早晚餐前在腹部皮下各打一针，另于三餐时嚼服一种药片
  - rule_id: IC-ZK-01-V1
    description: 小脑梗死，专科检查未记录眼震、指鼻和跟膝胫试验、肌力及病理征等关键体征。
    evidence:
      - 简易精神状态检查29分
      - 皮肤划痕试验正常
  - rule_id: DQ-RZ-02-V1
    description: 以症状“眩晕伴行走不稳”作为主要诊断，磁共振已提示急性小脑梗死。
    evidence:
      - "入院诊断： ['眩晕伴行走不稳'"
near_misses:
  - rule_id: IC-XB-01-V1
    why: 社区治疗的时间、地点和药名俱全。
    evidence:
      - "9月2日上午在社区卫生服务站静滴天麻素并口服倍他司汀"
