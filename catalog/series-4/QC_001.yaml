extends: _base.yaml
title: 男，46岁，呼吸内科入院记录
categories: [呼吸内科]
prompt_sha256: a0d5e0368ca4159b0e10ced27b1d10a5c517222b9acd92050f094a5fa4397b48
defects:
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中镇卫生院的血常规、C反应蛋白未注明检查日期。
    evidence:
      - 血常规：白细胞14.6×10^9/L
      - 以上血液检查为镇卫生院所做。
near_misses:
  - rule_id: EN-ZS-01-V1
    why: 恰好3个症状，未超过20字。
    evidence:
      - 发热、咳嗽、咳痰5天。
  - rule_id: IC-XB-01-V1
    why: 时间、地点和所用药物俱全。
    evidence:
      - "3天前到镇卫生院就诊，予阿莫西林胶囊0.5g每日3次及布洛芬口服"
