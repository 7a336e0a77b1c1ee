prompt_sha256: 981058f058a7f4de06429d2935ca26ddbf93a5dff734cc260367188aeaad7ee2
extends: _reports.yaml
title: 血红蛋白低于 70 g/L 后 2 天内输注红细胞
profile_id: 3055
keywords: [输血, 悬浮红细胞, 浓缩红细胞, 单位红细胞, 重度贫血]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/transfused_anaemia.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/transfused_anaemia.py, _generator/entry.py]
gold:
  - patient: 101
    evidence: 当天急查血红蛋白仅6.2 g/dL，因血库一时配不到相合的血，先予补液和抑酸，次日上午才输入悬浮红细胞4单位。
  - patient: 102
    evidence: 入院即刻的血色素为58 g/L，国际标准化比值高达7.9，我们一面静脉注射维生素K和凝血酶原复合物，一面在两小时内为她输上了3个单位的去白红细胞。
  - patient: 110
    evidence: 急诊化验血红蛋白每升54克，血小板四万六千，凝血酶原时间延长五秒；当夜共输入浓缩红细胞600 ml
  - patient: 117
    evidence: 输血科用二硫苏糖醇处理试剂细胞后，凝集全部消失，于是在抽血后的第二天，也就是9月3日下午，为她输上了两个单位抗原匹配的红细胞
