extends: _base.yaml
title: 女，66岁，心血管内科入院记录
categories: [心血管内科]
prompt_sha256: 88f4f8a1f1cb4a368de8ed3b4257d365fd9cf7f5f30768d334b2db496808712e
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-03-V1
    description: 主诉为阵发性心悸，现病史通篇描述双膝关节疼痛，与主诉无关。
    evidence:
      - 阵发性心悸3个月。
      - 患者3个月前爬山后出现双膝关节疼痛
  - rule_id: EN-RZCB-01-V1
    description: 本次因心悸住院，主要诊断阵发性心房颤动却排在高胆固醇血症、骨关节炎之后。
    evidence:
      - "['高胆固醇血症', '双膝骨关节炎', '阵发性心房颤动']"
near_misses:
  - rule_id: DQ-RZ-01-V1
    why: 能解释心悸的房颤已经列出，只是不在首位。
    evidence:
      - "'阵发性心房颤动'"
