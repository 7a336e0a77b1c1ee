prompt_sha256: 99254021fa6b701c48b6f4c1845c632d91f5154f98aa98ed01fe169c0197fa0a
extends: _base.yaml
title: 女，58岁，风湿免疫科入院记录
categories: [风湿免疫科, hard]
defects:
  - rule_id: EN-XB-02-V1
    description: 现病史对初次起病和本次加重均未交代有无诱因。
    evidence:
      - "2022年11月，患者两手近端指间关节、掌指关节及双腕相继肿痛"
      - 今年9月初起肿痛加重
  - rule_id: IC-RZCB-01-V1
    description: 长期服泼尼松，腰椎骨密度T值-3.3且胸椎楔形变，初步诊断遗漏骨质疏松症。
    evidence:
      - 腰1～4的T值为-3.3，股骨颈为-2.8
      - 第12胸椎陈旧性楔形变
near_misses:
  - rule_id: IC-JW-01-V1
    why: 类风湿关节炎是本次主病；骨质疏松是本次检查才发现的。
    evidence:
      - 确诊类风湿关节炎
  - rule_id: CO-XB-04-V1
    why: "2022年11月至今2年，9月初至今3个月，与主诉相符。"
    evidence:
      - 双手、双腕关节肿痛2年，加重3个月。
