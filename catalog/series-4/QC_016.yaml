extends: _base.yaml
title: 男，63岁，普通外科入院记录
categories: [普通外科]
prompt_sha256: ce27a5b947c4be1b5fcd0a236c7b1497b4116dd2d8af854ac8b8b68ab031c3fc
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉未写明发现腹股沟包块的时间。
    evidence:
      - 发现右腹股沟区可复性包块。
  - rule_id: CO-XB-02-V1
    description: 既往史记载脾切除术中输红细胞4单位，又“否认输血史”，前后矛盾。
    evidence:
      - 术中输红细胞4单位
      - 否认输血史。
near_misses:
  - rule_id: EN-RZCB-01-V1
    why: 主要疾病在前，术后状态在后。
    evidence:
      - "['右侧腹股沟斜疝', '脾切除术后']"
