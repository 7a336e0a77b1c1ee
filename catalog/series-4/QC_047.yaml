extends: _base.yaml
title: 男，60岁，普通外科入院记录
categories: [普通外科]
prompt_sha256: cd4d5a97414346664595f085373ee1285abd1ccc80b1d489f0848f5698613345
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-XB-01-V1
    description: 现病史仅写“曾给予输液等治疗”，未记录治疗的时间、地点及所用药物。
    evidence:
      - 曾给予输液等治疗，无效。
  - rule_id: IC-XB-03-V1
    description: 现病史未记录发病以来精神、睡眠、饮食、小便及体重情况。
    evidence:
      - 请我科会诊后收入病房。
near_misses:
  - rule_id: EN-ZS-01-V1
    why: 并列症状恰好3个，未超过20字。
    evidence:
      - 腹痛、呕吐、停止排气排便2天。
  - rule_id: IC-JW-01-V1
    why: 腹部瘢痕对应的手术已写入既往史。
    evidence:
      - 上腹正中有14cm陈旧切口瘢痕
      - "2006年因十二指肠溃疡穿孔在县医院行开腹穿孔修补术"
