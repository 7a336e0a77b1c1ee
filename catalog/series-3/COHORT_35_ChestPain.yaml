extends: _base.yaml
title: 本次发病有胸痛
categories: [Symptom]
split: test-a
profile_id: 3035
prompt_sha256: e38d55c783b43eb63a24531e49551cddc9c31b7473ed96e993e249ed4928c336
context_sha256: 577e01688011e1eee70e1e701728900e24c1ecffb6c5e76f2fb14d503be71aab
attachments: [_fsh/presenting-symptom.fsh]
keywords: [胸痛, 胸骨后, 心前区疼痛, 胸部隐痛, 胸部刺痛]
service_code:
  file: [_query/server.py, _query/chest_pain.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/chest_pain.py, _generator/entry.py]
gold:
  - {patient: 3, evidence: 近5天上坡即感气短，右侧胸部隐痛，夜间尚能平卧。}
  - {patient: 14, evidence: 最初吃馒头有哽噎感，用水可以送下，如今只能喝稀粥，吞咽时胸骨后疼痛。}
  - {patient: 17, evidence: 左肺癌术后两年，左胸痛伴活动后气促1个月。}
  - {patient: 19, evidence: 突发胸骨后压榨样疼痛8小时。}
  - {patient: 23, evidence: 劳力性心前区疼痛2年，加重1个月。}
  - {patient: 25, evidence: 发热、腹泻4天，胸痛伴晕厥半天。}
  - {patient: 28, evidence: 突发气促、右侧胸痛6小时。}
  - {patient: 41, evidence: 一周来眼睑及下肢浮肿，每天下午发热，深呼吸时左侧胸部刺痛。}
  - {patient: 47, evidence: 搬水桶时突发右胸疼痛、气紧3小时。}
