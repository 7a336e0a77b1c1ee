prompt_sha256: 7fd5409449a40a8a39dda75ae3b53b8c861fcb95d79edc5fa3496d69d9f09a21
extends: _reports.yaml
title: 射血分数由 40% 以下恢复到 50% 以上
profile_id: 3063
keywords: [心肌病, 心力衰竭, 心衰, 沙库巴曲]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/recovered_ejection_fraction.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/recovered_ejection_fraction.py, _generator/entry.py]
gold:
  - patient: 103
    evidence: 到了2023年9月，左室内径缩小到54 mm，射血分数已达55%，二尖瓣只剩轻微反流。
  - patient: 116
    evidence: 术后一年再查，前壁运动明显改善，左室射血分数达到52%
  - patient: 121
    evidence: 为排除心内膜炎，入院第5天做了心脏超声，各瓣膜未见赘生物，令人欣慰的是左心室已恢复正常大小，射血分数为54%。
  - patient: 127
    evidence: 消融后四个月复查超声，左心室内径已经正常，射血分数恰好为50%；又过了半年再查，达到了59%。
