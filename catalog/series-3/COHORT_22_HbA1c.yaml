extends: _base.yaml
title: 糖化血红蛋白 7.0%～10.0%
categories: [Laboratory Examinations]
split: train
profile_id: 3022
prompt_sha256: 808f5901fca943503fbb2fda397ac9f7292dc79f5a01be0dafbda9d76ecb0469
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [糖化血红蛋白, HbA1c]
service_code:
  file: [_query/server.py, _query/hba1c.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/hba1c.py, _generator/entry.py]
gold:
  - {patient: 4, evidence: 血钠126 mmol/L，血红蛋白11.2 g/dL，血小板132×10^9/L，糖化血红蛋白7.0%。}
  - {patient: 9, evidence: ALT 120 U/L，AST 74 U/L，HbA1c 7.8%。}
  - {patient: 23, evidence: HbA1c 8.6%，Scr 118 μmol/L，Hb 131 g/L，血小板198×10^9/L。}
  - {patient: 27, evidence: 白细胞15.8×10^9/L，血红蛋白10.3 g/dL，血小板91×10^9/L，肌酐1.4 mg/dL，糖化血红蛋白9.3%。}
  - {patient: 30, evidence: INR 4.8，血红蛋白126 g/L，血小板176×10^9/L，HbA1c 7.4%。}
  - {patient: 34, evidence: 甘油三酯38.6 mmol/L，脂肪酶2140 U/L，血钙1.72 mmol/L，肌酐247 μmol/L，ALT 69 U/L，血红蛋白168 g/L，糖化血红蛋白10.0%。}
  - {patient: 42, evidence: 糖化血红蛋白9.8%，C反应蛋白146 mg/L，血红蛋白110 g/L，血小板412×10^9/L，肌酐122 μmol/L。}
  - {patient: 49, evidence: 血红蛋白94 g/L，血小板171×10^9/L，糖化血红蛋白7.2%，肌酐71 μmol/L。}
