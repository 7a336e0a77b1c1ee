prompt_sha256: dbc50835de5042948031941ad0ab5edc96cd3fbf4d0fd7f1bd9d39cb8c5b55a1
extends: _base.yaml
title: 男，56岁，心血管内科入院记录
categories: [心血管内科, hard]
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉使用口语“心口疼”，应写为胸痛或心前区疼痛。
    evidence:
      - 劳累后心口疼2个月。
  - rule_id: EN-XB-01-V1
    description: 现病史只写“出现胸痛”，未描述部位、性质、持续时间、缓解因素及两个月来的变化。
    evidence:
      - 在车站帮旅客搬行李时出现胸痛
  - rule_id: IC-XB-02-V1
    description: 胸痛患者现病史未记录有无出汗、气促、心悸、晕厥等伴随症状及阴性症状。
    evidence:
      - 患者2个月前在车站帮旅客搬行李时出现胸痛
  - rule_id: IC-XB-03-V1
    description: 现病史未记录发病以来的精神、睡眠、饮食、大小便及体重等一般情况。
    evidence:
      - 门诊以“冠心病”收入我科
  - rule_id: IC-JW-01-V1
    description: 患者有痛风7年并长期服非布司他，既往史未记录。
    evidence:
      - 患者另有痛风病史7年，每日服非布司他40mg
near_misses:
  - rule_id: IC-XB-01-V1
    why: 写明未曾为胸痛用药，门诊只做了检查。
    evidence:
      - 也未为此用过任何药物
