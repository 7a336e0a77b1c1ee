extends: _base.yaml
title: 男，36岁，消化内科入院记录
categories: [消化内科]
prompt_sha256: e82bdb9ecdaf36fa0f399c40e3ae3b9a627373cb151e94d5e15cf91aff3fcb84
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉罗列上腹痛、腹胀、恶心、呕吐、发热5个症状，超过3个。
    evidence:
      - 上腹痛、腹胀、恶心、呕吐、发热1天。
  - rule_id: EN-RZCB-01-V1
    description: 合并症高血压列为第一诊断，本次住院的主要疾病急性胰腺炎应排在首位。
    evidence:
      - "['高血压病1级', '急性胰腺炎（高甘油三酯血症性）'"
near_misses:
  - rule_id: IC-XB-02-V1
    why: 已写出多项有鉴别意义的阴性症状。
    evidence:
      - 无呕血、黑便，无眼黄，无胸痛、气急
