extends: _base.yaml
title: 最近一次血小板 < 100×10^9/L
categories: [Laboratory Examinations]
split: train
profile_id: 3019
prompt_sha256: aca9197eea4ae5d019daa0d5a7d92b4c082a305e3d4427be3e16486a8776a051
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [血小板, PLT]
service_code:
  file: [_query/server.py, _query/platelets.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/platelets.py, _generator/entry.py]
gold:
  - {patient: 4, evidence: 出院前复查血小板76×10^9/L，予重组人血小板生成素皮下注射，嘱每周查血常规两次。}
  - {patient: 11, evidence: 血红蛋白115 g/L，血小板6.8万/μL。}
  - {patient: 16, evidence: 前列腺特异性抗原628 ng/ml，碱性磷酸酶910 U/L，血红蛋白8.4 g/dL，血小板94×10^9/L，血清肌酐1.8 mg/dL。}
  - {patient: 32, evidence: 复查血红蛋白83 g/L，血小板59×10^9/L。}
  - {patient: 33, evidence: 血红蛋白102 g/L，血小板79×10^9/L。}
  - {patient: 50, evidence: 血红蛋白99 g/L，血小板97×10^9/L，白蛋白36 g/L，ALT 35 U/L，肌酐41 μmol/L。}
  - {patient: 51, evidence: Hb 116 g/L，PLT 99×10^9/L，ALT 28 U/L，AST 31 U/L，Cr 81 μmol/L，HBsAg（-）。}
