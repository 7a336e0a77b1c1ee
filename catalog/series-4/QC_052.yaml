extends: _base.yaml
title: 男，50岁，肾内科入院记录
categories: [肾内科]
prompt_sha256: a1f06258eab3e711218e40ce2dddd5a2a84fa2667295860ae5c9793bc8c7062f
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉共23字，超过20字的限制。
    evidence:
      - 发现血肌酐进行性升高6年余，食欲减退伴恶心1个月。
  - rule_id: CO-XB-02-V1
    description: 现病史记载今年6月行动静脉内瘘成形术，既往史却否认手术史，前后矛盾。
    evidence:
      - 今年6月在我院行左前臂动静脉内瘘成形术
      - 否认一切手术史
  - rule_id: EN-RZCB-01-V1
    description: 合并症慢性萎缩性胃炎列在首位，主要疾病慢性肾脏病5期及其并发症应排在前。
    evidence:
      - "['慢性萎缩性胃炎', '慢性肾脏病5期（尿毒症期）'"
near_misses:
  - rule_id: IC-JW-01-V1
    why: IgA肾病是现病史已叙述的本次主病。
    evidence:
      - 在我院经肾活检确诊IgA肾病
