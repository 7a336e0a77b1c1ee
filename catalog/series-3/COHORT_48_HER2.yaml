extends: _base.yaml
title: HER2 阳性肿瘤
categories: [Neoplasm Status]
split: test-b
profile_id: 3048
prompt_sha256: 0449165002fd763effc6f1faf86f3340e6bf128f6839cf0d2dfae00d95f17ac2
context_sha256: a9707cbff72631bb46511aa8bab71cb220de6ea1938734775635be4a717263f0
attachments: [_fsh/her2-report.fsh]
keywords: [HER2, HER-2]
service_code:
  file: [_query/server.py, _query/her2.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/her2.py, _generator/entry.py]
gold:
  - {patient: 5, evidence: 2021年12月行右乳癌改良根治术，术后病理为浸润性导管癌，ER阴性，PR阴性，HER2（3+）。}
  - {patient: 7, evidence: 免疫组化HER-2（++），FISH检测提示HER-2基因扩增。}
  - {patient: 8, evidence: HER2免疫组化3+，错配修复蛋白表达完整。}
