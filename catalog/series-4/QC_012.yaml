extends: _base.yaml
title: 女，72岁，眼科入院记录
categories: [眼科]
prompt_sha256: d5d625f03943c219ea0243f8628e96a6056e7cbdc8beec920f0695c8ebb3fd68
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: DQ-RZ-01-V1
    description: 主诉及专科检查均为右眼病变，入院诊断却为左眼白内障，侧别与主诉不符。
    evidence:
      - 右眼渐进性视物模糊2年。
      - 入院诊断： ['左眼年龄相关性白内障'
  - rule_id: EN-JW-01-V1
    description: 既往史记载曾行腹部手术，但未写明手术名称及时间。
    evidence:
      - 曾做过一次腹部手术，名称和年份均不详。
near_misses:
  - rule_id: CO-XB-01-V1
    why: "“看东西发雾”是视物模糊的同义表述，侧别一致。"
    evidence:
      - 右眼看东西发雾，像隔着一层毛玻璃
