prompt_sha256: e3f54e019f6998d36f978c8f570083166ab0498e803f8c88fb5c29c877f7f02d
extends: _base.yaml
title: 男，81岁，神经外科入院记录
categories: [神经外科, hard]
near_misses:
  - rule_id: CO-XB-04-V1
    why: "7月6日是受伤的日子；头痛起于8月11日，无力起于8月22日，均与主诉相符。"
    evidence:
      - "7月6日患者在卫生间滑了一下"
      - "8月11日起诉头痛"
  - rule_id: DQ-RZ-01-V1
    why: 右侧血肿引起对侧即左侧肢体无力，侧别并不抵触。
    evidence:
      - 左侧肢体无力4天
      - "入院诊断： ['右侧额顶颞部慢性硬膜下血肿'"
  - rule_id: IC-ZK-01-V1
    why: 专科检查为空，但体格检查已写出意识、瞳孔、肌力和病理征。
    evidence:
      - "专科检查： None"
  - rule_id: IC-XB-03-V1
    why: 嗜睡、进食和二便都用日常说法作了交代。
    evidence:
      - 半月来白天常打盹，三餐要人催着才吃
  - rule_id: EN-JW-01-V1
    why: 现用的降糖药已写明。
    evidence:
      - 最初所用的降糖药已记不清，近五年只服利格列汀每日5mg
