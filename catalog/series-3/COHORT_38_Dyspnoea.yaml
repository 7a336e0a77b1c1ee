extends: _base.yaml
title: 本次发病有呼吸困难
categories: [Symptom]
split: test-a
profile_id: 3038
prompt_sha256: 366bee77a653b25413bded5d6d9850af87366848198af1801ffe7df6f2bba96f
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [呼吸困难, 气促, 气短, 气急, 气喘, 气紧, 喘憋, 憋气, 呼吸费力]
service_code:
  file: [_query/server.py, _query/dyspnoea.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/dyspnoea.py, _generator/entry.py]
gold:
  - {patient: 3, evidence: 反复咯血1个月，加重伴气短5天。}
  - {patient: 8, evidence: 近两周大便发黑，稍一活动就心慌、气喘，昨日呕出咖啡样物一次。}
  - {patient: 13, evidence: 卵巢癌术后20个月，腹胀、憋气半个月。}
  - {patient: 17, evidence: 左肺癌术后两年，左胸痛伴活动后气促1个月。}
  - {patient: 20, evidence: 劳累后心悸、气短十年，不能平卧4天。}
  - {patient: 21, evidence: 平时慢走百余米即感喘憋。}
  - {patient: 24, evidence: 产后3周，夜间阵发性呼吸困难5天。}
  - {patient: 25, evidence: 今天中午起持续胸痛，伴气急，下午在卫生间晕厥一次，同学拨打了急救电话。}
  - {patient: 28, evidence: 突发气促、右侧胸痛6小时。}
  - {patient: 34, evidence: 入夜后腹胀加重，呼吸费力，尿很少。}
  - {patient: 38, evidence: 泡沫尿5年，全身浮肿、气喘2周。}
  - {patient: 39, evidence: 她被唤醒后自诉气短，否认胸痛。}
  - {patient: 43, evidence: 五天前感冒后痰变黄稠，呼吸困难加重，今天白天嗜睡、答非所问。}
  - {patient: 44, evidence: 进食呛咳后发热、气急3天。}
  - {patient: 47, evidence: 搬水桶时突发右胸疼痛、气紧3小时。}
