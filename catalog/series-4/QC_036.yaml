extends: _base.yaml
title: 女，71岁，骨科入院记录
categories: [骨科]
prompt_sha256: 0a4ae137f5e2629d606d987a64e8c7bf3e4641109a5c6acc984f7e13ffa02fd0
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: IC-ZS-01-V1
    why: "“多年”“半年”都算有时间。"
    evidence:
      - 右膝关节疼痛多年，加重伴行走困难半年。
  - rule_id: IC-XB-03-V1
    why: 未写体重，但已交代精神、饮食、睡眠和二便。
    evidence:
      - 患者精神、饮食良好，睡眠偶因疼痛中断，大小便正常。
  - rule_id: IC-RZCB-01-V1
    why: 无临床意义的小囊肿不要求列入诊断。
    evidence:
      - 肝右叶一枚6mm单纯囊肿，无需处理
  - rule_id: CO-XB-02-V1
    why: 否认的是上述以外的手术和输血。
    evidence:
      - 除此之外无手术及输血史。
