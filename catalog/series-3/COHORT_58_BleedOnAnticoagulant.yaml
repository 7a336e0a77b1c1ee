prompt_sha256: 4b5d6c701bcb0bd093a4932b386d091b33773c6d800148ed9c42efae7f10adff
extends: _reports.yaml
title: 口服抗凝药期间发生消化道或颅内出血
profile_id: 3058
keywords: [华法林, 沙班, 达比加群, 拜瑞妥, 艾乐妥]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/bleed_on_anticoagulant.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/bleed_on_anticoagulant.py, _generator/entry.py]
gold:
  - patient: 102
    evidence: 那次出院时医生给她加上了华法林，此后每晚一片从未间断，直到这次便血的当晚还照常服下。
  - patient: 111
    evidence: 从那时起每天随晚餐服用拜瑞妥20 mg，最后一片是前一天傍晚吃的；而这次的头颅CT显示右侧小脑半球有一团约十八毫升的新鲜血肿
  - patient: 120
    evidence: 他2016年因风湿性心脏病换过二尖瓣机械瓣，此后天天服用华法林，一直吃到入院前一晚。门诊头颅CT显示左侧额颞顶部有新月形的混杂密度影，最厚处二十二毫米，是慢性硬膜下血肿合并新鲜出血
  - patient: 123
    evidence: 加用抗真菌药的第十天，也就是入院当天的清晨，他刚服完那顿抗凝药不久，便突然有了便意，接连排出三次暗红色的血块
