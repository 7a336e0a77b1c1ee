extends: _base.yaml
title: 已戒烟 ≥ 1 年
categories: [Smoking Status]
split: test-b
profile_id: 3033
prompt_sha256: 3775fd9c22fc8034a1e288608f8084f7a4f2c04d5ebf6e48dba63bbe2da1b313
context_sha256: 8e547f95eb5bfaeda927d97e7e1b02470b8784272f5be4f455f9eea89ee51cb8
attachments: [_fsh/former-smoker.fsh]
keywords: [戒烟, 已戒, 戒掉, 戒断]
service_code:
  file: [_query/server.py, _query/former_smoker.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/smoking.py, _generator/former_smoker.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 吸烟30年，每日20支，已戒烟4年。}
  - {patient: 4, evidence: 既往每日吸烟40支，共35年，确诊后戒烟，至今已1年半。}
  - {patient: 7, evidence: 大学时吸烟3年，每天约5支，戒烟已有15年。}
  - {patient: 12, evidence: 曾有吸烟史20年，每日20支，2022年1月戒烟。}
  - {patient: 14, evidence: 吸烟指数800年支，戒烟十年。}
  - {patient: 16, evidence: 年轻时吸烟，每日半包，约20年，已戒40年。}
  - {patient: 21, evidence: 吸烟18年，每日10支，三年前戒掉。}
  - {patient: 23, evidence: 吸烟史45包年，8年前戒烟。}
  - {patient: 38, evidence: 曾吸烟三十五年，每天一包，心梗后戒断，至今两年。}
  - {patient: 40, evidence: 婚前吸烟4年，每日3支，戒烟已8年。}
  - {patient: 43, evidence: 吸烟45年，每天30支，喉癌确诊当年即戒烟，已4年多。}
  - {patient: 49, evidence: 抽烟四十年，每日四五支，70岁时戒了。}
  - {patient: 50, evidence: 受伤前吸烟15年，每天2包，车祸后再没吸过，算来戒烟6年。}
  - {patient: 51, evidence: 吸烟：20支/日×22年，已戒3年。}
