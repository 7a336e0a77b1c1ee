extends: _base.yaml
title: 吸烟量 ≥ 20 包年
categories: [Smoking Status]
split: train
profile_id: 3034
prompt_sha256: 8146b0794bfa04b46296c8fa458b75c481bb7c88ac63b0b3f39cdb961e3c18f8
context_sha256: 8b0c35a500dce1ac075c698e11d3fdf34501272da28697a2396c758b5e340caa
attachments: [_fsh/tobacco-exposure.fsh]
keywords: [吸烟, 抽烟, 烟龄, 包年]
service_code:
  file: [_query/server.py, _query/pack_years.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/smoking.py, _generator/pack_years.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 吸烟30年，每日20支，已戒烟4年。}
  - {patient: 3, evidence: 烟龄50年，平均每天一包半，至今未戒。}
  - {patient: 4, evidence: 既往每日吸烟40支，共35年，确诊后戒烟，至今已1年半。}
  - {patient: 8, evidence: 抽烟40年，每天10支，现在仍抽。}
  - {patient: 9, evidence: 吸烟25年，每日1包，手术前开始戒烟，至今2个月。}
  - {patient: 12, evidence: 曾有吸烟史20年，每日20支，2022年1月戒烟。}
  - {patient: 14, evidence: 吸烟指数800年支，戒烟十年。}
  - {patient: 19, evidence: 每天抽两包烟，抽了三十年，多次戒烟均未成功。}
  - {patient: 23, evidence: 吸烟史45包年，8年前戒烟。}
  - {patient: 29, evidence: 吸烟60年，每日约8支，发病前一天还在吸。}
  - {patient: 31, evidence: 从二十多岁起吸烟，烟龄40年，每日25支。}
  - {patient: 32, evidence: 吸烟30年，每天20支。}
  - {patient: 37, evidence: 吸烟22年，每天1包，确诊结核后减到每天3支，尚未戒除。}
  - {patient: 38, evidence: 曾吸烟三十五年，每天一包，心梗后戒断，至今两年。}
  - {patient: 42, evidence: 吸烟35年，每天约15支。}
  - {patient: 43, evidence: 吸烟45年，每天30支，喉癌确诊当年即戒烟，已4年多。}
  - {patient: 50, evidence: 受伤前吸烟15年，每天2包，车祸后再没吸过，算来戒烟6年。}
  - {patient: 51, evidence: 吸烟：20支/日×22年，已戒3年。}
