prompt_sha256: 065d9fed5adfaf070184d65489b9175a2ed5d248b11fd820a816bf4e8e8367f9
extends: _reports.yaml
title: 入院前一年内住院至少两次
profile_id: 3056
keywords: [再次住院, 又住, 次住院, 收治, 住院两周]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/repeated_stays.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/repeated_stays.py, _generator/entry.py]
gold:
  - patient: 103
    evidence: 这已经是他当年第三次因为同样的毛病住院：头一回在2月，县医院诊断为“心肌病”，利尿一周后好转；隔了四个月，又在市中医院住了十天。
  - patient: 110
    evidence: 去年7月他因腹胀、脚肿第一次住进县医院，才知道已是肝硬化，开始每天服恩替卡韦。出院后不到四个月，又因黑便被市人民医院收治，在胃镜下套扎了食管曲张静脉。
  - patient: 114
    evidence: 刚过去的一年里他过得很不安稳：清明节前后因急性加重在职工医院住了十一天，国庆节后又因右下肺炎在同一家医院住院两周。
  - patient: 117
    evidence: 由于免疫力低下，她在去年12月因带状疱疹播散被皮肤科收治过一回，今年4月又因肺炎链球菌肺炎在呼吸科住了八天
  - patient: 119
    evidence: 去年11月，她因不全性肠梗阻在外地住院一周，禁食补液后缓解。过完春节没多久，腹痛和腹泻再度加重，2月13日被我院消化科收治
  - patient: 128
    evidence: "2023年11月20日她住进我科，当天接受了母亲捐献的左肾，三周后出院。今年3月，因腹泻和白细胞减少查出巨细胞病毒感染，再次住院治疗了十六天。"
