extends: _base.yaml
title: 高血压病
categories: [Disease]
split: train
profile_id: 3016
prompt_sha256: ac0d5ca90d7521af80ca64e708cf6888ddc0d735e879435364e08d78352e47a5
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [高血压]
service_code:
  file: [_query/server.py, _query/hypertension.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/diagnoses.py, _generator/hypertension.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 高血压8年，服氨氯地平控制尚可。}
  - {patient: 6, evidence: 发现血压升高11年，诊断为原发性高血压，现服缬沙坦。}
  - {patient: 10, evidence: 有高血压病二十年，服硝苯地平缓释片。}
  - {patient: 16, evidence: 高血压30年。}
  - {patient: 17, evidence: 高血压病史5年，服用厄贝沙坦。}
  - {patient: 19, evidence: 高血压十年，想起来才吃药。}
  - {patient: 22, evidence: 高血压病史二十五年，服用非洛地平，未用过减慢心率的药物。}
  - {patient: 23, evidence: 高血压15年。}
  - {patient: 28, evidence: 高血压12年，服氯沙坦氢氯噻嗪。}
  - {patient: 29, evidence: 高血压病三十余年，最高190/110 mmHg。}
  - {patient: 30, evidence: 另有高血压和2型糖尿病，均在服药。}
  - {patient: 38, evidence: 高血压14年，联用三种降压药。}
  - {patient: 42, evidence: 高血压6年。}
  - {patient: 44, evidence: 高血压多年，近一年血压不高而停药。}
  - {patient: 51, evidence: 高血压：有，病程7年。}
