prompt_sha256: 075ba9d6e186675f99e6fc7040c5b088397e40b0fc21e23a39c0339c0ea3a0b4
extends: _reports.yaml
title: 有创机械通气至少 3 天
profile_id: 3062
keywords: [插管, 呼吸机, 机械通气, 气管切开]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/prolonged_ventilation.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/prolonged_ventilation.py, _generator/entry.py]
gold:
  - patient: 104
    evidence: 由于咳嗽反射消失、呼吸时有停顿，入科当晚即经口插管接呼吸机，直到7月11日神志转清、通过自主呼吸试验后才拔除。
  - patient: 109
    evidence: 团队当即为她气管插管、机械通气，并经股动静脉建立体外膜氧合。体外循环在运转五天后撤除，又过了两天，呼吸机也顺利脱开，拔除了插管。
  - patient: 111
    evidence: 上午九时许在急诊手术室完成气管插管，先作侧脑室外引流，再经枕下开颅清除血肿，术后带管返回监护室，由呼吸机辅助呼吸。他迟迟不能有效咳痰，术后第6天改做气管切开，继续上机，到术后第10天才完全脱离呼吸机。
  - patient: 118
    evidence: 次日凌晨氧饱和度在面罩吸氧下仍不足85%，只好重新插管、上呼吸机，这一上就是六天。
  - patient: 122
    evidence: 入院第3天，两肺出现弥漫渗出，高流量吸氧已无法维持，遂经口插管行保护性通气；2月14日撤机拔管。
