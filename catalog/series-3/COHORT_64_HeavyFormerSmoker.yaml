prompt_sha256: dca7311f6a950875a38764111111a66bde92fdc6a96ab0d7a1a005bbfd78dd09
extends: _reports.yaml
title: 吸烟至少 20 包年且入院时已戒烟满一年
profile_id: 3064
keywords: [戒烟, 戒掉, 戒了, 才戒]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/heavy_former_smoker.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/heavy_former_smoker.py, _generator/entry.py]
gold:
  - patient: 101
    evidence: 他二十岁进港当学徒时学会抽烟，每天一包，整整抽了四十年，六十岁退休那年戒掉，再没有碰过。
  - patient: 105
    evidence: 他抽了三十年纸烟，一天两包，2012年因为咳嗽得厉害戒了，至今没有复吸。
  - patient: 114
    evidence: 患者十八岁开始吸烟，平均每天25支，到确诊慢阻肺那年才戒，算来吸了四十八年，这八年里一支也没有再抽。
  - patient: 118
    evidence: 他从二十来岁起吸烟，每天二十支上下，吸了三十五年，2015年老伴查出哮喘以后就戒了，再未吸过。
  - patient: 127
    evidence: 跑船的人烟瘾都大，他从前一天要抽两包，抽了整整十年，正好在四十岁生日那天戒掉，十九年来没有破过戒。
