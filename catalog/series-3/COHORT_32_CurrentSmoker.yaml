extends: _base.yaml
title: 目前吸烟
categories: [Smoking Status]
split: test-a
profile_id: 3032
prompt_sha256: 67d81a874840eb6858285ec420b1ceb53577e76b868552e38652856de1794d4e
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [吸烟, 抽烟, 烟龄]
service_code:
  file: [_query/server.py, _query/current_smoker.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/smoking.py, _generator/current_smoker.py, _generator/entry.py]
gold:
  - {patient: 3, evidence: 烟龄50年，平均每天一包半，至今未戒。}
  - {patient: 8, evidence: 抽烟40年，每天10支，现在仍抽。}
  - {patient: 11, evidence: 每天吸烟15支，已吸20年。}
  - {patient: 19, evidence: 每天抽两包烟，抽了三十年，多次戒烟均未成功。}
  - {patient: 26, evidence: 工作后开始吸烟，至今10年，每天五六支。}
  - {patient: 29, evidence: 吸烟60年，每日约8支，发病前一天还在吸。}
  - {patient: 31, evidence: 从二十多岁起吸烟，烟龄40年，每日25支。}
  - {patient: 32, evidence: 吸烟30年，每天20支。}
  - {patient: 34, evidence: 吸烟12年，日均1包。}
  - {patient: 37, evidence: 吸烟22年，每天1包，确诊结核后减到每天3支，尚未戒除。}
  - {patient: 42, evidence: 吸烟35年，每天约15支。}
  - {patient: 47, evidence: 吸烟6年，每天半包，上个月说要戒烟，实际仍在吸。}
