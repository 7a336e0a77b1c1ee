extends: _base.yaml
title: 男性
categories: [Gender]
split: test-b
profile_id: 3003
prompt_sha256: 7a68169ec75245084ecb899a2fac80bea81d10ba153ea788d15bfd09e4521578
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [男]
service_code:
  file: [_query/server.py, _query/male.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/sex.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 患者男，63岁，退休钳工。}
  - {patient: 3, evidence: 患者，男性，71岁，务农。}
  - {patient: 4, evidence: 男，66周岁，原为长途货车司机。}
  - {patient: 8, evidence: 患者男性，68岁，渔民，轮椅推入病房。}
  - {patient: 9, evidence: 男性，57岁，机关职员。}
  - {patient: 11, evidence: 52岁男性，装修工人。}
  - {patient: 12, evidence: 患者，男，45岁，广东籍厨师。}
  - {patient: 14, evidence: 患者男，74岁，退休矿工，病史由本人及老伴共同提供。}
  - {patient: 16, evidence: 82岁老年男性，由养老院送来。}
  - {patient: 18, evidence: 患者男，17岁，高二学生，母亲42岁，陪同就诊。}
  - {patient: 19, evidence: 男，59岁，出租车司机，由救护车送达。}
  - {patient: 21, evidence: 患者为48岁男性，快递站点负责人。}
  - {patient: 23, evidence: 患者男，70岁，退休工程师。}
  - {patient: 25, evidence: 男生，18岁，刚参加完高考。}
  - {patient: 27, evidence: 患者，男，76岁，退休邮递员。}
  - {patient: 29, evidence: 患者男性，79岁，病史由其52岁的儿子代述。}
  - {patient: 31, evidence: 患者男，生于1959年8月20日，经营一家五金店。}
  - {patient: 32, evidence: 男性，50岁，无固定职业，离异。}
  - {patient: 34, evidence: 患者男，36岁，销售经理。}
  - {patient: 37, evidence: 患者男，41岁，建筑工地钢筋工。}
  - {patient: 38, evidence: 男，62岁，退休公交调度员。}
  - {patient: 42, evidence: 患者男性，55岁，货运站装卸工。}
  - {patient: 43, evidence: 男，77岁，退休锅炉工。}
  - {patient: 45, evidence: 患儿男，20月龄，母亲27岁，为病史陈述者。}
  - {patient: 47, evidence: 小伙子24岁，男，健身房前台。}
  - {patient: 50, evidence: 男，43岁，截瘫后在家做手工。}
  - {patient: 51, evidence: 性别：男；年龄：60岁；职业：中学物理教师。}
