extends: _base.yaml
title: 每日摄入纯酒精 ≥ 40 g
categories: [Alcohol Consumer]
split: test-b
profile_id: 3006
prompt_sha256: 9d86a79cf92e2ac12dfacabb89a3e03424efaa420041f06ae2f97f3c297a1f61
context_sha256: 23e991ada8d6a32ec77039a12f84c730f851d74aeb04ed7034b30fe4634577e0
attachments: [_fsh/alcohol-intake.fsh]
keywords: [白酒, 啤酒, 黄酒, 红酒, 嗜酒, 酗酒]
service_code:
  file: [_query/server.py, _query/alcohol.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/alcohol.py, _generator/entry.py]
gold:
  - {patient: 3, evidence: 每晚喝自酿白酒约3两。}
  - {patient: 14, evidence: 饮酒五十年，目前每天仍喝52度白酒100 ml。}
  - {patient: 32, evidence: 嗜酒近三十年，每天喝高度白酒一斤左右，医生多次劝其戒酒无效。}
  - {patient: 34, evidence: 平日每天喝啤酒6瓶，已有十年。}
  - {patient: 37, evidence: 服药期间仍每晚饮白酒二两半。}
