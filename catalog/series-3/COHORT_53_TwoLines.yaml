prompt_sha256: df4fa1844226d97b1c3af9355cc7d41a8242647a7f3523f352a60f9da31e5f1a
extends: _reports.yaml
title: 入院前已有两线抗肿瘤治疗失败
profile_id: 3053
keywords: [进展, 耐药, 失效, 挽救, 二线]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/two_lines.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/two_lines.py, _generator/entry.py]
gold:
  - patient: 101
    evidence: "2023年1月起给予白蛋白紫杉醇联合信迪利单抗，肝内病灶一度缩小，但到5月中旬又增大近一倍，并出现少量腹水，于是换用伊立替康。用到第五个周期，腹膜结节明显增多，肿瘤标志物成倍上升，疗效评价为进展，8月底停药。"
  - patient: 106
    evidence: 确认转移的当月开始口服吉非替尼，腰痛很快消失，疗效维持了十四个月，随后肺内结节重新增多增大，血液中检出T790M突变，改服奥希替尼。2024年2月，肝脏冒出数个新病灶，右肺门肿块迅速长大，说明这个药也已经失效。
  - patient: 117
    evidence: 初治采用硼替佐米、来那度胺和地塞米松，取得非常好的部分缓解，她不愿做自体干细胞移植，此后以来那度胺单药维持。2023年8月，单克隆蛋白连续两次明显回升，肋骨出现新的溶骨破坏，改用达雷妥尤单抗联合泊马度胺和地塞米松；这一方案管了将近一年，今年7月的复查显示轻链成倍增加，疾病再次进展。
  - patient: 125
    evidence: 当地医院给予R-CHOP方案六个周期，结束时代谢完全缓解，可是停药才四个月，腹膜后就长出了新的肿块，活检仍是原来的淋巴瘤。接着用R-GemOx挽救，做完三个周期，肿块不但没有缩小，反而从六厘米长到了十一厘米
