extends: _base.yaml
title: ALT 或 AST > 正常上限的 3 倍
categories: [Laboratory Examinations]
split: test-b
profile_id: 3021
prompt_sha256: 579552590331bd83101b211829bb774ba3b3fdfb8d1a7e9fa18392dd6b8dfbdf
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [AST, 转氨酶, 氨基转移酶]
service_code:
  file: [_query/server.py, _query/transaminases.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/transaminases.py, _generator/entry.py]
gold:
  - {patient: 5, evidence: 丙氨酸氨基转移酶168 U/L，天冬氨酸氨基转移酶203 U/L，总胆红素41 μmol/L，血红蛋白104 g/L，乙肝病毒DNA低于检测下限。}
  - {patient: 11, evidence: 谷丙转氨酶88 U/L，谷草转氨酶135 U/L，白蛋白30 g/L，总胆红素32 μmol/L。}
  - {patient: 15, evidence: 总胆红素238 μmol/L，ALT 286 U/L（参考值7～40 U/L），AST 190 U/L，CA19-9 874 U/ml。}
  - {patient: 19, evidence: 肌钙蛋白I 18.6 ng/ml，AST 212 U/L，ALT 54 U/L，肌酐97 μmol/L，糖化血红蛋白5.8%。}
  - {patient: 25, evidence: 高敏肌钙蛋白T 6800 ng/L，乳酸5.1 mmol/L，ALT 864 U/L，AST 1102 U/L，肌酐172 μmol/L，血小板143×10^9/L。}
  - {patient: 32, evidence: 血红蛋白5.6 g/dL，血小板48×10^9/L，AST 156 U/L，ALT 61 U/L，总胆红素78 μmol/L，白蛋白24 g/L，凝血酶原时间延长7秒，肌酐128 μmol/L。}
  - {patient: 33, evidence: 碱性磷酸酶412 U/L，γ-谷氨酰转移酶356 U/L，ALT 98 U/L（正常上限30 U/L），AST 84 U/L（正常上限35 U/L），总胆红素39 μmol/L，白蛋白36 g/L。}
  - {patient: 36, evidence: 谷丙转氨酶432 U/L，谷草转氨酶268 U/L，总胆汁酸8 μmol/L，凝血功能正常。}
  - {patient: 37, evidence: ALT 11.2 μkat/L，AST 7.9 μkat/L，总胆红素96 μmol/L，INR 1.2。}
  - {patient: 45, evidence: ALT 143 U/L，肌酐24 μmol/L。}
