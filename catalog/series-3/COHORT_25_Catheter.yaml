extends: _base.yaml
title: 本次住院留置导尿
categories: [Nursing]
split: train
profile_id: 3025
prompt_sha256: 07f05aed78ce4293fbde05d29435be0f2fc8cffd3a6bdb832e5d5fbc2b58ee53
context_sha256: 6a5d33c360782d7df6f24a8e80cba0ca83762f6064d4a14a7c709bc388d97bdd
attachments: [_fsh/nursing-procedure.fsh]
keywords: [留置导尿, 尿管, 保留导尿, 持续导尿]
service_code:
  file: [_query/server.py, _query/catheter.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/catheter.py, _generator/entry.py]
gold:
  - {patient: 10, evidence: 予留置导尿，分次放出尿液约900 ml。}
  - {patient: 15, evidence: 术中所置的导尿管今晨拔除，已自解小便。}
  - {patient: 16, evidence: 入院即插入16号Foley尿管持续引流。}
  - {patient: 20, evidence: 为精确记录出入量留置尿管，每日会阴护理两次。}
  - {patient: 23, evidence: 麻醉后留置导尿管，术后在心外科ICU观察两天。}
  - {patient: 25, evidence: 保留导尿通畅，每小时尿量在60 ml以上。}
  - {patient: 29, evidence: 因尿潴留留置的导尿管已更换一次。}
  - {patient: 30, evidence: 持续导尿，尿色清。}
  - {patient: 34, evidence: 留置三腔导尿管监测膀胱压。}
  - {patient: 44, evidence: 为防止尿液浸渍创面，给予留置导尿。}
  - {patient: 49, evidence: 翻身时疼痛剧烈，使用便盆困难，遵医嘱留置导尿管。}
  - {patient: 50, evidence: 术后需俯卧，改为留置导尿三周。}
