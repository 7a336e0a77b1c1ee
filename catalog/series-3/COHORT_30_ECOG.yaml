extends: _base.yaml
title: ECOG 体力状况 0～1 分
categories: [Risk Assessment]
split: test-b
profile_id: 3030
prompt_sha256: edf777ca2929022361cfdd66fcc606acfefa19ca47128a9f2c5df88c26b873fc
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [ECOG]
service_code:
  file: [_query/server.py, _query/ecog.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/ecog.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: ECOG评分1分。}
  - {patient: 2, evidence: ECOG 0分。}
  - {patient: 3, evidence: 体力状况ECOG评分为1分。}
  - {patient: 5, evidence: ECOG PS 1分。}
  - {patient: 6, evidence: ECOG评分0分。}
  - {patient: 7, evidence: ECOG：0分。}
  - {patient: 9, evidence: ECOG体能评分1分。}
  - {patient: 11, evidence: ECOG评分：1分。}
  - {patient: 12, evidence: ECOG评分1分。}
  - {patient: 14, evidence: ECOG评分1分。}
  - {patient: 15, evidence: ECOG评分1分。}
  - {patient: 17, evidence: ECOG评分为1。}
  - {patient: 51, evidence: 体温36.4℃，血压130/78 mmHg，身高174 cm，体重66 kg，ECOG 1分。}
