extends: _base.yaml
title: 男，46岁，呼吸内科入院记录
categories: [呼吸内科]
prompt_sha256: 3ec09d1cbdc170d8aff77c5ecc877b1187f6434de502ae0064155fcd3ff39b07
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中外院的血常规、C反应蛋白未注明检查日期。
    evidence:
      - "辅助检查： 外院血常规：白细胞14.6×10^9/L"
near_misses:
  - rule_id: EN-ZS-01-V1
    why: 恰好3个症状，未超过20字。
    evidence:
      - 发热、咳嗽、咳痰5天。
  - rule_id: IC-XB-01-V1
    why: 时间、地点和所用药物俱全。
    evidence:
      - "3天前到镇卫生院就诊，予阿莫西林胶囊0.5g每日3次及布洛芬口服"
