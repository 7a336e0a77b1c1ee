extends: _base.yaml
title: 血肌酐 > 133 μmol/L
categories: [Laboratory Examinations]
split: test-a
profile_id: 3020
prompt_sha256: 09ee00aeb7b228930459b22a45fa1fc24b4f493ef1a414178189706287eb3391
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [血肌酐, 血清肌酐, 肾损伤, 肾病, 氮质血症]
service_code:
  file: [_query/server.py, _query/creatinine.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/creatinine.py, _generator/entry.py]
gold:
  - {patient: 10, evidence: 血肌酐186 μmol/L，血红蛋白96 g/L，CEA 32 ng/ml。}
  - {patient: 16, evidence: 前列腺特异性抗原628 ng/ml，碱性磷酸酶910 U/L，血红蛋白8.4 g/dL，血小板94×10^9/L，血清肌酐1.8 mg/dL。}
  - {patient: 21, evidence: 血钾2.9 mmol/L，肌酐141 μmol/L，谷丙转氨酶63 U/L，血小板167×10^9/L。}
  - {patient: 25, evidence: 高敏肌钙蛋白T 6800 ng/L，乳酸5.1 mmol/L，ALT 864 U/L，AST 1102 U/L，肌酐172 μmol/L，血小板143×10^9/L。}
  - {patient: 34, evidence: 甘油三酯38.6 mmol/L，脂肪酶2140 U/L，血钙1.72 mmol/L，肌酐247 μmol/L，ALT 69 U/L，血红蛋白168 g/L，糖化血红蛋白10.0%。}
  - {patient: 38, evidence: 血肌酐684 μmol/L，eGFR 7 ml/min，血钾6.1 mmol/L，尿肌酐4200 μmol/L。}
  - {patient: 39, evidence: 肌酐1.6 mg/dL，血红蛋白149 g/L，HbA1c 13.2%。}
  - {patient: 41, evidence: 肌酐158 μmol/L，尿蛋白每日4.8 g。}
  - {patient: 44, evidence: 白细胞17.5×10^9/L，血红蛋白87 g/L，血小板262×10^9/L，白蛋白23 g/L，血钠156 mmol/L，肌酐139 μmol/L。}
