extends: _base.yaml
title: 年龄 18～65 周岁
categories: [Age]
split: train
profile_id: 3001
prompt_sha256: ef94a9fad976bd9d59dfeafbd2add188abb008f6c5c50469d9f8a807ee4bc600
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [岁, 出生, 生于]
service_code:
  file: [_query/server.py, _query/adult.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/age.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 患者男，63岁，退休钳工。}
  - {patient: 2, evidence: 54岁女性，中学会计，由丈夫陪同步行入院。}
  - {patient: 5, evidence: 患者女，47岁，个体经营者。}
  - {patient: 6, evidence: 女，五十八岁，退休售货员。}
  - {patient: 7, evidence: 患者系39岁已婚女性，从事软件测试工作。}
  - {patient: 9, evidence: 男性，57岁，机关职员。}
  - {patient: 11, evidence: 52岁男性，装修工人。}
  - {patient: 12, evidence: 患者，男，45岁，广东籍厨师。}
  - {patient: 13, evidence: 女性患者，61岁，退休护士。}
  - {patient: 17, evidence: 女，65岁，退休纺织工。}
  - {patient: 19, evidence: 男，59岁，出租车司机，由救护车送达。}
  - {patient: 21, evidence: 患者为48岁男性，快递站点负责人。}
  - {patient: 24, evidence: 产妇，29岁，银行柜员。}
  - {patient: 25, evidence: 男生，18岁，刚参加完高考。}
  - {patient: 26, evidence: 患者女，33岁，平面设计师，未婚。}
  - {patient: 31, evidence: 患者男，生于1959年8月20日，经营一家五金店。}
  - {patient: 32, evidence: 男性，50岁，无固定职业，离异。}
  - {patient: 33, evidence: 患者女，56岁，图书管理员。}
  - {patient: 34, evidence: 患者男，36岁，销售经理。}
  - {patient: 35, evidence: 女性，44岁，超市理货员。}
  - {patient: 36, evidence: 孕妇，28岁，幼儿园老师。}
  - {patient: 37, evidence: 患者男，41岁，建筑工地钢筋工。}
  - {patient: 38, evidence: 男，62岁，退休公交调度员。}
  - {patient: 39, evidence: 患者女，22岁，在读研究生。}
  - {patient: 40, evidence: 34岁经产妇，会计，由产科门诊收入。}
  - {patient: 41, evidence: 患者女，31岁，网店客服。}
  - {patient: 42, evidence: 患者男性，55岁，货运站装卸工。}
  - {patient: 46, evidence: 女，51岁，茶农。}
  - {patient: 47, evidence: 小伙子24岁，男，健身房前台。}
  - {patient: 48, evidence: 患者女，26岁，产假中。}
  - {patient: 50, evidence: 男，43岁，截瘫后在家做手工。}
  - {patient: 51, evidence: 性别：男；年龄：60岁；职业：中学物理教师。}
