prompt_sha256: ea7fe0d3af8fd6a813aa037c89a4650889141d53fa2920026c46c8adc3ad512c
extends: _base.yaml
title: 女，52岁，肾内科入院记录
categories: [肾内科, hard]
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉水肿2个月，现病史为去年国庆节起病且一直存在，至5月入院已7个多月，时间不一致。
    evidence:
      - 双下肢水肿2个月
      - 去年国庆节期间，患者无明显诱因发现两侧脚踝和小腿水肿
      - "2025年5月20日入院"
  - rule_id: IC-XB-01-V1
    description: 现病史只写“其间曾口服呋塞米和黄葵胶囊”，未记录治疗的地点和具体时间。
    evidence:
      - 其间曾口服呋塞米和黄葵胶囊，水肿只是稍轻
  - rule_id: EN-RZCB-01-V1
    description: 无关的合并症桥本甲状腺炎排在肾病综合征的并发症深静脉血栓、高脂血症之前。
    evidence:
      - "'桥本甲状腺炎伴甲状腺功能减退症', '左下肢深静脉血栓形成', '继发性高脂血症'"
near_misses:
  - rule_id: EN-FZ-01-V1
    why: 开头的日期和机构由其后各项共用。
    evidence:
      - 以下为2025年5月19日本院门诊结果
