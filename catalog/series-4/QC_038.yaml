extends: _base.yaml
title: 女，60岁，血液科入院记录
categories: [血液科]
prompt_sha256: 695b5ec1908f94eaacee53d24884ec5a420448952dcd6bb626c61ed3763ecc19
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-XB-02-V1
    description: 现病史未交代乏力起病有无诱因。
    evidence:
      - 患者4个月前开始感到全身乏力
  - rule_id: DQ-RZ-02-V1
    description: 主要诊断仅为症状“乏力待查”，检查已提示巨幼细胞贫血，未写出疾病诊断。
    evidence:
      - 入院诊断： ['乏力待查'
      - 符合维生素B12缺乏所致巨幼细胞贫血
near_misses:
  - rule_id: EN-JW-01-V1
    why: 写明未用药。
    evidence:
      - 因无明显胃部不适，未用药，也未复查
