extends: _base.yaml
title: 妊娠期或哺乳期女性
categories: [Gender]
split: test-a
profile_id: 3005
prompt_sha256: fbae5f3a453495f6f87638af9bf7e7baa653f6367fbc680f5c2adc0d683451e6
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [孕妇, 妊娠, 怀孕, 哺乳, 母乳喂养]
service_code:
  file: [_query/server.py, _query/pregnancy.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/pregnancy.py, _generator/entry.py]
gold:
  - {patient: 24, evidence: 三周前因臀位在当地行剖宫产术，娩出一名健康男婴，目前纯母乳喂养。}
  - {patient: 36, evidence: 慢性乙型肝炎活动；孕1产0，宫内妊娠26周。}
  - {patient: 40, evidence: 孕33周，发现血压升高3天。}
  - {patient: 48, evidence: 患者顺产后两个月，正处于哺乳期，因乳头皲裂怕痛，左侧喂得少。}
