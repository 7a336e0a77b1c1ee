extends: _base.yaml
title: 本次发病有咯血
categories: [Symptom]
split: test-b
profile_id: 3036
prompt_sha256: dfee03e5bb722a38b1371cb319fe284d1d0ced1ff2450033b1fc70e7e6b2a652
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [咯血, 痰中带血, 血痰]
service_code:
  file: [_query/server.py, _query/haemoptysis.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/haemoptysis.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 患者入冬后出现刺激性干咳，间断痰中带血，自服止咳糖浆未见好转。}
  - {patient: 3, evidence: 反复咯血1个月，加重伴气短5天。}
  - {patient: 28, evidence: 今天上午如厕起身时突然气促，右侧胸痛随呼吸加重，咳出两口暗红色血痰。}
  - {patient: 37, evidence: 两个月前因午后低热、盗汗和少量咯血就诊，痰涂片抗酸杆菌阳性，诊断继发性肺结核，开始服用异烟肼、利福平、吡嗪酰胺和乙胺丁醇。}
  - {patient: 46, evidence: 反复咳脓痰三十年，大咯血4小时。}
