extends: _base.yaml
title: 心电图证实心房颤动
categories: [Diagnostic]
split: test-b
profile_id: 3012
prompt_sha256: 9c6732ac2bf45bb6e049064345a533d24ee1bd970e030ba023fc8e4c425ede5f
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [房颤, 心房颤动, 心房纤颤]
service_code:
  file: [_query/server.py, _query/atrial_fibrillation.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/atrial_fibrillation.py, _generator/entry.py]
gold:
  - {patient: 8, evidence: 心电图：心房颤动伴快速心室率。}
  - {patient: 20, evidence: 心电图P波消失，代之以f波，诊断为快速型房颤。}
  - {patient: 23, evidence: 术后第三天突发心悸，心电图证实为心房颤动，静脉用胺碘酮六小时后转复。}
  - {patient: 29, evidence: 心电图提示心房纤颤，QTc 441 ms。}
  - {patient: 30, evidence: 床旁心电图：房颤心律，QTc 486 ms。}
  - {patient: 44, evidence: 心电图显示基础心律为房颤，心室起搏。}
