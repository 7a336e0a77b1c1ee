extends: _base.yaml
title: 男，47岁，眼科入院记录
categories: [眼科]
prompt_sha256: ece7476ef61831c3d07ce42b050e170741dd4086c2eb38029c15c454bee521c3
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-03-V1
    description: 主诉为右眼黑影遮挡、视力下降，现病史描述的却是左足跟疼痛，与主诉无关。
    evidence:
      - 右眼前黑影遮挡伴视力下降4天。
      - 出现左足跟疼痛
  - rule_id: IC-ZK-01-V1
    description: 诊断视网膜脱离，专科检查未记录视力、眼压、玻璃体及眼底所见。
    evidence:
      - 双侧眉毛对称，眼睑皮肤无红肿，睑缘清洁
near_misses:
  - rule_id: EN-JW-01-V1
    why: 高度近视写明戴镜、无需用药。
    evidence:
      - 一直配戴框架眼镜，无需用药
