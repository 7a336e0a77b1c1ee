extends: _base.yaml
title: 最近一次左室射血分数 < 50%
categories: [Diagnostic]
split: test-b
profile_id: 3009
prompt_sha256: fdc42e3a2fe1f250c1d9ddc34a5c2bb00daf880b83aa5e6d57b19927400bb5d2
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [LVEF, EF, 射血分数]
service_code:
  file: [_query/server.py, _query/ejection_fraction.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/ejection_fraction.py, _generator/entry.py]
gold:
  - {patient: 20, evidence: 超声心动图：人工瓣启闭良好，左房内径62 mm，射血分数0.38，中度肺动脉高压。}
  - {patient: 21, evidence: 心脏超声示左室舒张末径71 mm，左心室射血分数27%。}
  - {patient: 24, evidence: 复查左室射血分数39%，血栓缩小。}
  - {patient: 38, evidence: 心脏超声LVEF 45%。}
  - {patient: 51, evidence: LVEF 49%。}
