extends: _base.yaml
title: 男，69岁，神经内科入院记录
categories: [神经内科]
prompt_sha256: 0ea0fcf115a6c2800defbe6959ea9229acc3a0bee9887202c331e905472ff83f
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-JW-01-V1
    description: 既往史中高血压仅写“间断口服降压药，药名不详”，未记录具体药物名称。
    evidence:
      - 间断口服降压药，药名不详
  - rule_id: EN-RZCB-01-V1
    description: 本次住院的主要疾病急性脑梗死排在高血压、糖尿病之后，诊断主次颠倒。
    evidence:
      - "['高血压病3级（很高危）', '2型糖尿病', '急性脑梗死（左侧基底节区）']"
near_misses:
  - rule_id: DQ-RZ-01-V1
    why: 左侧大脑病灶引起右侧肢体无力，侧别并不抵触。
    evidence:
      - 右侧肢体无力伴言语不清2天。
      - 急性脑梗死（左侧基底节区）
