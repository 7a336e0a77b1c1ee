extends: _base.yaml
title: 女，34岁，内分泌科入院记录
categories: [内分泌科]
prompt_sha256: fb73b2b0e1844866644106ff7563169a8c087f31143d04ff0210133b90abf6f7
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉以“近期反复”代替病程，没有明确的持续时间。
    evidence:
      - 近期反复心悸。
  - rule_id: EN-XB-01-V1
    description: 现病史只提到出现心悸，未描述发作频率、持续时间、加重缓解因素及演变。
    evidence:
      - 患者3个月前在与家人争吵、情绪激动后出现心悸。
near_misses:
  - rule_id: EN-RZCB-01-V1
    why: 主要疾病在前，其并发的白细胞减少在后。
    evidence:
      - "['Graves病伴甲状腺功能亢进症', '白细胞减少症']"
