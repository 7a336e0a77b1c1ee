prompt_sha256: e27b7975872d02be899d8a8ee8f3948ab211e293cabf724ef2a929d29922b07d
extends: _reports.yaml
title: 术后第 1 至 7 天体温达到 38.5℃
profile_id: 3061
keywords: [术后发热, 术后第, 高热, 寒战]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/postoperative_fever.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/postoperative_fever.py, _generator/entry.py]
gold:
  - patient: 105
    evidence: 术后第5天下午，患者突然诉下腹剧痛，寒战之后体温蹿到39.2℃，盆腔引流管里流出浑浊带粪臭的液体。
  - patient: 111
    evidence: 开颅后第四天他开始发热，当晚最高达39℃，气道里吸出大量黄色黏痰
  - patient: 118
    evidence: 术后第3天夜间体温升到了38.5℃，这也是他住院期间的最高体温
  - patient: 119
    evidence: 术后第二天傍晚，她发冷后体温达到38.7℃
  - patient: 129
    evidence: "10月24日，他的体温在午后升至摄氏三十八度八"
