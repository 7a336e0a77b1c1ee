prompt_sha256: 52fb53b46e96247abdb4d9e839f59718d1bb02fb2b40c4b4ae0e6d6ce90782bd
extends: _reports.yaml
title: 入院头 3 天采集的血培养阳性
profile_id: 3065
keywords: [血培养, 菌血症, 血流感染, 脓毒症]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/early_bacteraemia.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/early_bacteraemia.py, _generator/entry.py]
gold:
  - patient: 104
    evidence: 用抗菌药之前从两侧肘静脉各抽了一套血送培养，入院第4天实验室正式报告，四个瓶里长出的都是单核细胞增生李斯特菌。
  - patient: 107
    evidence: 入院次日清晨寒战再起时采集的静脉血，培养十一个小时即报警，鉴定为肺炎克雷伯菌
  - patient: 112
    evidence: 我们嘱他暂不用药，在住院的头二十四小时里分三次从不同部位采血，三套标本后来全部培养出血链球菌
  - patient: 121
    evidence: 入院后一小时内，护士从输液港和对侧手臂同时各采一套血，前者六小时、后者十小时报阳，两套都是阴沟肠杆菌
  - patient: 125
    evidence: 入院第3天上午他突发寒战，体温39.3℃，当即抽取的两套血培养在次日都长出了金黄色葡萄球菌
