extends: _base.yaml
title: 年龄 ≥ 75 周岁
categories: [Age]
split: test-a
profile_id: 3002
prompt_sha256: 40f611fedbf86caa33fd1762c6b9eaf27da2f0a3e24a7fa3d89d911ebd45fce5
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [75岁, 76岁, 77岁, 78岁, 79岁, 80岁, 81岁, 82岁, 83岁, 84岁, 85岁, 86岁, 87岁, 88岁, 89岁, 高龄, 老年]
service_code:
  file: [_query/server.py, _query/elderly.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/age.py, _generator/entry.py]
gold:
  - {patient: 10, evidence: 患者女，1948年9月2日出生，丧偶，与女儿同住。}
  - {patient: 16, evidence: 82岁老年男性，由养老院送来。}
  - {patient: 20, evidence: 患者女性，78岁，农村居民。}
  - {patient: 22, evidence: 女，84岁，独居，退休小学教师。}
  - {patient: 27, evidence: 患者，男，76岁，退休邮递员。}
  - {patient: 29, evidence: 患者男性，79岁，病史由其52岁的儿子代述。}
  - {patient: 43, evidence: 男，77岁，退休锅炉工。}
  - {patient: 44, evidence: 患者为八十八岁女性，长期卧床，由保姆和孙女送诊。}
  - {patient: 49, evidence: 患者女，81岁，与老伴同住，老伴85岁。}
