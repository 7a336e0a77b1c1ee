extends: _base.yaml
title: 血红蛋白 < 90 g/L
categories: [Laboratory Examinations]
split: test-b
profile_id: 3018
prompt_sha256: ad3e50fcf0b897f95a82db331851cf82237d0f2173e2dcda76f1b3fd83f80958
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [贫血, 血色素, 红细胞悬液, 悬浮红细胞]
service_code:
  file: [_query/server.py, _query/haemoglobin.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/haemoglobin.py, _generator/entry.py]
gold:
  - {patient: 8, evidence: 急查血色素58 g/L，血小板312×10^9/L，尿素氮13.2 mmol/L，肌酐101 μmol/L，AST 67 U/L。}
  - {patient: 16, evidence: 前列腺特异性抗原628 ng/ml，碱性磷酸酶910 U/L，血红蛋白8.4 g/dL，血小板94×10^9/L，血清肌酐1.8 mg/dL。}
  - {patient: 18, evidence: WBC 68.3×10^9/L，Hb 64 g/L，PLT 17×10^9/L，乳酸脱氢酶1320 U/L，ALT 57 U/L，肌酐74 μmol/L。}
  - {patient: 32, evidence: 血红蛋白5.6 g/dL，血小板48×10^9/L，AST 156 U/L，ALT 61 U/L，总胆红素78 μmol/L，白蛋白24 g/L，凝血酶原时间延长7秒，肌酐128 μmol/L。}
  - {patient: 35, evidence: 白细胞14.2×10^9/L，血红蛋白89 g/L，平均红细胞体积71 fL，血小板365×10^9/L。}
  - {patient: 38, evidence: 血红蛋白76 g/L，血小板158×10^9/L，糖化血红蛋白6.7%，乙肝表面抗原（-）。}
  - {patient: 41, evidence: 白细胞2.7×10^9/L，血红蛋白72 g/L，血小板53×10^9/L，直接抗人球蛋白试验阳性。}
  - {patient: 44, evidence: 白细胞17.5×10^9/L，血红蛋白87 g/L，血小板262×10^9/L，白蛋白23 g/L，血钠156 mmol/L，肌酐139 μmol/L。}
  - {patient: 46, evidence: 血红蛋白由急诊时的103 g/L降至82 g/L，血小板255×10^9/L，凝血指标正常，肌酐58 μmol/L。}
  - {patient: 49, evidence: 术后第一天血红蛋白跌至74 g/L，输红细胞2个单位后精神好转。}
