extends: _base.yaml
title: 病理证实的腺癌
categories: [Diagnostic]
split: train
profile_id: 3010
prompt_sha256: 19b0f54fa66d333c55fe870a852034ca0d894199d31529de0654621e227b7b2a
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [腺癌]
service_code:
  file: [_query/server.py, _query/adenocarcinoma.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/adenocarcinoma.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 经皮肺穿刺病理为浸润性腺癌，TTF-1（+），Napsin A（+）。}
  - {patient: 2, evidence: 左肺下叶腺癌，以腺泡型为主，未侵及脏层胸膜，切缘干净，淋巴结0/8。}
  - {patient: 8, evidence: 胃镜下见胃窦小弯侧巨大溃疡，活检证实为中分化管状腺癌。}
  - {patient: 9, evidence: 术后病理：中分化腺癌，侵及浆膜下层，肠周淋巴结转移3/19，分期pT3N1bM0。}
  - {patient: 10, evidence: CT引导下骶前肿块穿刺，纤维组织中见腺癌浸润，符合肠道来源。}
  - {patient: 15, evidence: 胰腺导管腺癌，中至低分化，可见神经侵犯，区域淋巴结2/17见癌转移，pT2N1M0。}
  - {patient: 16, evidence: 前列腺穿刺12针均为腺泡腺癌，Gleason评分4+5=9分。}
  - {patient: 17, evidence: 两年前行左肺上叶切除术，病理报告为肺腺癌，ⅡB期，术后用培美曲塞和顺铂辅助化疗四次，没有做过放疗。}
  - {patient: 49, evidence: 五年前患右肺腺癌，病灶很小，穿刺病理确诊后做了立体定向放疗，当时检测EGFR为野生型，随访至今没有复发或转移。}
  - {patient: 51, evidence: 2022年5月行右肺中叶切除术，术后病理：肺腺癌，pT2aN1M0。}
