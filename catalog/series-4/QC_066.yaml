prompt_sha256: 11afb709d645de6456856391a2a3725acac42cb98725de1332f5ba17dc7d31b4
extends: _base.yaml
title: 女，78岁，骨科入院记录
categories: [骨科, hard]
defects:
  - rule_id: DQ-RZ-01-V1
    description: 主诉为右髋部疼痛，X线示股骨转子间骨折，入院诊断却为膝上方的股骨髁上骨折，部位与主诉不符。
    evidence:
      - 滑倒致右髋部疼痛
      - 右股骨大、小转子之间见斜行骨折线
      - "入院诊断： ['右股骨髁上骨折'"
  - rule_id: IC-JW-01-V1
    description: 查体见左乳缺如及胸壁切口瘢痕，胸片见腋区外科夹，表明曾行左乳切除术，既往史未记录。
    evidence:
      - 左侧乳房缺如，左胸壁有一条长约16cm、斜向腋窝的陈旧切口瘢痕
      - 左腋区数枚外科夹
near_misses:
  - rule_id: IC-ZS-01-V1
    why: “5h”是持续时间，与6时受伤、11时入院相符。
    evidence:
      - 不能站立5h
  - rule_id: CO-XB-02-V1
    why: 既往史没有否认手术，只是漏记，归 IC-JW-01-V1。
    evidence:
      - "2018年行双眼白内障超声乳化及人工晶体植入术"
