extends: _base.yaml
title: 男，61岁，心血管内科入院记录
categories: [心血管内科]
prompt_sha256: d6e143ce0ae0e80cfbc7b114f3b891f3124725ff2a479c9d3ee860e37f3629a5
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: CO-XB-02-V1
    why: 否认的是阑尾切除术以外的手术。
    evidence:
      - "2009年因急性阑尾炎行阑尾切除术，恢复顺利，否认其他手术史。"
  - rule_id: EN-FZ-01-V1
    why: 各项检查共用一处日期和机构。
    evidence:
      - 以下均于2024-01-08在我院急诊完成。
