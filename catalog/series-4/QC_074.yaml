prompt_sha256: ae93e0f436f8d5281c64c915c28f7fb8b9414b5c974375ff96bec69209e9c4a7
extends: _base.yaml
title: 男，48岁，心血管内科入院记录
categories: [心血管内科, hard]
near_misses:
  - rule_id: EN-RZCB-01-V1
    why: 高血压急症正是本次住院的主要疾病，其后依次为并发症、原发病和合并症。
    evidence:
      - "入院诊断： ['高血压急症', '双眼高血压性视网膜病变（Ⅳ级）'"
  - rule_id: EN-ZS-01-V1
    why: 连标点有21个字符，不计标点为19字。
    evidence:
      - 发现血压升高9年，枕部胀痛伴视物模糊2天。
  - rule_id: IC-XB-01-V1
    why: “对症处理”之后写明了药物和措施。
    evidence:
      - 昨晚在工地医务室测血压224/132mmHg，予对症处理：卡托普利25mg口服
  - rule_id: EN-JW-01-V1
    why: 降压药名见现病史；用药不详的是幼年已愈的肺炎。
    evidence:
      - 高血压及用药情况见现病史
      - 用药不详，已痊愈
  - rule_id: CO-XB-02-V1
    why: 否认的是脾切除及其输血以外的手术和输血。
    evidence:
      - 除此以外否认手术、外伤及输血史
  - rule_id: IC-ZK-01-V1
    why: 专科检查虽短，四肢血压、眼底和神经体征已写在体格检查中。
    evidence:
      - 眼底：小动脉普遍变细
