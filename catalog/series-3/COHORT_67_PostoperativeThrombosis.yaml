prompt_sha256: 7b8e3c73a29ca89a8fa2ac0a47e5eb708193893065cf3c324cc261e4eafc61c3
extends: _reports.yaml
title: 术后 90 天内发生静脉血栓栓塞
profile_id: 3067
keywords: [静脉血栓, 肺栓塞, 栓子]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/postoperative_thrombosis.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/postoperative_thrombosis.py, _generator/entry.py]
gold:
  - patient: 105
    evidence: 第二次手术后的第9天，护士发现他左侧小腿比右侧粗了三厘米，超声证实左侧腘静脉和股浅静脉内充满低回声血栓。
  - patient: 108
    evidence: "2024年1月9日，她在床边解便后突然胸闷、大口喘气，急诊查肺动脉CT见右肺动脉主干有栓子，左侧股静脉也有血栓，当即收入呼吸科病房。"
  - patient: 113
    evidence: 那次手术后三周，她正准备开始化疗，右腿忽然从脚踝肿到大腿根，门诊彩超查出右侧髂股静脉血栓形成
  - patient: 123
    evidence: 手术后第六周，他坐了二十多个小时的火车去海南过冬，下车时觉得右小腿又胀又硬，次日在当地门诊做超声，诊断为右侧腘静脉及胫后静脉血栓。
