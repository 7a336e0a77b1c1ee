extends: _base.yaml
title: EGFR 敏感突变
categories: [Diagnostic]
split: test-a
profile_id: 3014
prompt_sha256: dfa6ad46cdcffb882c3b0aa17c1684eb21ef4e59e0182dff11ab0702aa51c2e3
context_sha256: 25a7759d00f104d2c7ee6ade928abffb47dacd58cdf4faf58718bfe4cf012b8f
attachments: [_fsh/egfr-variant.fsh]
keywords: [EGFR, L858R, 19del]
service_code:
  file: [_query/server.py, _query/egfr.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/egfr.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 二代测序检出EGFR 19号外显子缺失突变，ALK融合阴性。}
  - {patient: 2, evidence: 基因检测示EGFR基因21号外显子L858R突变。}
  - {patient: 51, evidence: 分子检测：EGFR exon 21 L858R（+），ALK（-），HER2突变（-）。}
