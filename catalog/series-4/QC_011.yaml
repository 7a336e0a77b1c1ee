extends: _base.yaml
title: 男，31岁，肾内科入院记录
categories: [肾内科]
prompt_sha256: fb2321a9d179458639428d3a63e0e286d86119a3e8d5ed522780e4f5f7d7dcb0
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-XB-01-V1
    description: 现病史仅写“出现水肿”，未描述水肿的部位、性质、程度及演变过程。
    evidence:
      - 患者2周前无明显诱因出现水肿。
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中尿常规、血生化及彩超均未注明检查机构。
    evidence:
      - "2024-03-28尿常规：蛋白4+"
      - "2024-03-28泌尿系彩超"
near_misses:
  - rule_id: EN-JW-01-V1
    why: 手术名称明确，年龄即可确定时间。
    evidence:
      - "12岁时在县医院行双侧扁桃体切除术"
  - rule_id: IC-XB-01-V1
    why: 写明未曾治疗。
    evidence:
      - 未曾用药治疗。
