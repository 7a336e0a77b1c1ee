prompt_sha256: e65660fe990580acb56828218735e0578995a31ea93af9f03bcdb1d39e423298
extends: _base.yaml
title: 男，68岁，皮肤科入院记录
categories: [皮肤科, hard]
near_misses:
  - rule_id: DQ-RZ-02-V1
    why: “丹毒”虽只有两个字，却是规范病名。
    evidence:
      - "入院诊断： ['丹毒'"
  - rule_id: CO-XB-04-V1
    why: "7月18日是抠破趾缝的日子，症状起于7月19日，至入院为3天。"
    evidence:
      - "7月19日午后突然发冷、寒战"
      - 发热3d
  - rule_id: IC-XB-01-V1
    why: 时间、地点和药名俱全，不详的只是规格。
    evidence:
      - "7月20日在家自服头孢氨苄，每次两粒、每日3次，每粒含量不详"
  - rule_id: CO-XB-02-V1
    why: 消融术未做；芒果过敏与否认药物过敏不矛盾。
    evidence:
      - 曾建议行房颤射频消融术，本人未接受
      - 对芒果过敏
  - rule_id: IC-RZCB-01-V1
    why: "6mm的单纯肝囊肿无临床意义，甲型肝炎已治愈。"
    evidence:
      - 肝内6mm单纯囊肿一枚
