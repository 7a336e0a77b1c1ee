extends: _base.yaml
title: 正在口服抗凝药
categories: [Therapy or Surgery]
split: test-b
profile_id: 3042
prompt_sha256: 0485f45673d87081774cfd9d5a64b426c8e9aec1e4ef3f946d55c66410eda45f
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [华法林, 达比加群, 利伐沙班, 阿哌沙班, 艾多沙班]
service_code:
  file: [_query/server.py, _query/anticoagulant.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/anticoagulant.py, _generator/entry.py]
gold:
  - {patient: 13, evidence: 继续服用艾多沙班，化疗结束后拟以奥拉帕利维持。}
  - {patient: 20, evidence: 华法林维持每日3 mg，嘱低盐饮食，每月验凝血一次。}
  - {patient: 24, evidence: 患者坚持继续哺乳，故选用依那普利、美托洛尔，低分子肝素桥接后改为口服华法林。}
  - {patient: 27, evidence: 已恢复口服达比加群酯110 mg，每日两次。}
  - {patient: 28, evidence: 第五天起换用利伐沙班15 mg，每日两次。}
  - {patient: 29, evidence: 复查CT无出血转化，今日起加用阿哌沙班2.5 mg，每日两次，停阿司匹林。}
  - {patient: 42, evidence: 出院带药包括阿司匹林和利伐沙班2.5 mg每日两次，定制减压鞋。}
