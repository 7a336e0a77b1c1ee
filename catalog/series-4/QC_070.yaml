prompt_sha256: 96e6da387d56c46cc246295bf9c3a6b140032ea32f53376c6fa1ecac81c1a3eb
extends: _base.yaml
title: 男，70岁，消化内科入院记录
categories: [消化内科, hard]
defects:
  - rule_id: DQ-RZ-02-V1
    description: 主要诊断只写体征“皮肤巩膜黄染原因待查”，未列出可能的疾病，CT已提示胰头癌。
    evidence:
      - "入院诊断： ['皮肤巩膜黄染原因待查']"
  - rule_id: IC-ZK-01-V1
    description: 胰头占位致黄疸，专科检查和体格检查均未记录腹部压痛、包块及肝脏、胆囊触诊等关键体征。
    evidence:
      - 腹部见专科检查
      - 口腔黏膜光整，无溃疡，舌苔黄腻
  - rule_id: IC-JW-01-V1
    description: 患者因静止性震颤自2019年起服多巴丝肼、普拉克索，表明患帕金森病，既往史未记录。
    evidence:
      - 自2019年起定期在我院神经内科取多巴丝肼和普拉克索
      - 亦无其他慢性疾病
  - rule_id: IC-RZCB-01-V1
    description: 帕金森病仍在服药治疗，查体有震颤和肌张力增高，初始诊断未列入。
    evidence:
      - 目前每日仍按时服用
      - 双手可见搓丸样静止性震颤
near_misses:
  - rule_id: IC-XB-01-V1
    why: 村卫生室治疗的时间、地点和药名都有。
    evidence:
      - "10天前在村卫生室取茵栀黄颗粒"
