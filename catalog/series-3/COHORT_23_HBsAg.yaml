extends: _base.yaml
title: 乙肝表面抗原阳性
categories: [Laboratory Examinations]
split: test-a
profile_id: 3023
prompt_sha256: 8ffc84ddbe1c9a998a6786df71fb8a4784fb82d250bf8c5bc62aff9ea9a9c5b6
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [HBsAg, 表面抗原, 大三阳, 小三阳]
service_code:
  file: [_query/server.py, _query/hbsag.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/hbsag.py, _generator/entry.py]
gold:
  - {patient: 5, evidence: 乙肝小三阳20年，化疗以来坚持服用恩替卡韦。}
  - {patient: 11, evidence: HBsAg（+），HBeAg（-），甲胎蛋白大于1210 ng/ml。}
  - {patient: 12, evidence: EB病毒DNA 4200拷贝/ml，血红蛋白136 g/L，血小板100×10^9/L，肌酐1.1 mg/dL，乙型肝炎表面抗原阳性。}
  - {patient: 35, evidence: 乙肝表面抗原定量1250 IU/ml（阳性）。}
  - {patient: 36, evidence: 上大学时查出乙肝大三阳，因肝功能正常一直没有治疗。}
  - {patient: 50, evidence: HBsAg 386 IU/ml，判为阳性，病毒载量测不出。}
