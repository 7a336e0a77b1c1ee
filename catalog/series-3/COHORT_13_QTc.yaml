extends: _base.yaml
title: QTc ≥ 470 ms
categories: [Diagnostic]
split: train
profile_id: 3013
prompt_sha256: 34bf9e4edd8f0b5551680b9ef6e4d813805eb94e21a24a0242cabd9f29169182
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [QTc, 校正QT]
service_code:
  file: [_query/server.py, _query/qtc.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/qtc.py, _generator/entry.py]
gold:
  - {patient: 21, evidence: 心电图为窦性心律，校正QT间期512 ms。}
  - {patient: 24, evidence: 心电图窦性心动过速，QTc 470 ms。}
  - {patient: 26, evidence: 心电图示窦性心动过缓，T波双峰，QTc达0.54秒。}
  - {patient: 30, evidence: 床旁心电图：房颤心律，QTc 486 ms。}
  - {patient: 38, evidence: 心电图窦性心律、T波高尖，QTc 474 ms。}
  - {patient: 51, evidence: 心电图：窦性心律，QTc 478 ms。}
