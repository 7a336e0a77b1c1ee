prompt_sha256: e4eeaad8de9366176e2549c96c2f8a2cdab3f65bc30e436f5727e818eade04a2
extends: _base.yaml
title: 男，1岁3个月，儿科入院记录
categories: [儿科, hard]
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉的“每日10余次”是频次，未写腹泻、呕吐的持续时间。
    evidence:
      - 解水样便，每日10余次，伴呕吐。
  - rule_id: IC-XB-01-V1
    description: 现病史中11月5日诊所的诊治只写“给予治疗”，未记录所用药物或措施。
    evidence:
      - 医生看过后给予治疗，留观约两个小时回家
near_misses:
  - rule_id: IC-XB-03-V1
    why: 精神、睡眠、奶量和小便都用日常说法作了交代。
    evidence:
      - 这几天孩子蔫而烦躁，不肯玩，睡不踏实，奶量只有平时一半
  - rule_id: EN-FZ-01-V1
    why: 注明尚未回报的检查不算缺陷。
    evidence:
      - 粪培养已送，尚未回报
