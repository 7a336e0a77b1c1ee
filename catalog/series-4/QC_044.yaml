extends: _base.yaml
title: 男，66岁，泌尿外科入院记录
categories: [泌尿外科]
prompt_sha256: 7f2917fd14b020e0cf1b5046daf9890b88117b38b09fd016898924390b714654
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-03-V1
    description: 主诉为无痛性肉眼血尿，现病史全部叙述右肩疼痛，未涉及主诉症状。
    evidence:
      - 间歇性无痛性肉眼血尿1个月。
      - 此后右肩开始疼痛
  - rule_id: CO-XB-02-V1
    description: 既往史载2019年行腹腔镜胆囊切除术，又称“未做过任何手术”，前后矛盾。
    evidence:
      - "2019年因胆囊息肉在本院行腹腔镜胆囊切除术"
      - 平生未做过任何手术
near_misses:
  - rule_id: IC-JW-01-V1
    why: 现病史提到的肩周炎，既往史已有记载。
    evidence:
      - "2周前在社区康复站诊为肩周炎"
      - 右肩周炎2周前确诊
