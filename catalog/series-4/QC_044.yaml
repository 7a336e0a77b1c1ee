extends: _base.yaml
title: 男，66岁，泌尿外科入院记录
categories: [泌尿外科]
prompt_sha256: 584abb1fdcf4e5e6f1eed6870a29c4a2573c9dfe28ee13580f4b06d7b7ff9681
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
    why: 现病史中的肩周炎是近期新发的，不属于漏记的既往慢性病。
    evidence:
      - "2周前在社区康复站诊为肩周炎"
