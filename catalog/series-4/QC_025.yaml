extends: _base.yaml
title: 男，73岁，泌尿外科入院记录
categories: [泌尿外科]
prompt_sha256: f59cdda8cc3a0c34a815d7f5eb0898a1f2845e17de20b7ec717b2a3001e3955d
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: CO-XB-03-V1
    why: 现病史围绕排尿困难叙述，只是附带提到高血压。
    evidence:
      - 患者有高血压，这几天仍按时服药，血压没有波动。
  - rule_id: EN-RZCB-01-V1
    why: 按主要疾病、并发症、合并症排列。
    evidence:
      - "['良性前列腺增生', '急性尿潴留', '高血压病2级', '右眼人工晶体植入术后']"
  - rule_id: EN-JW-01-V1
    why: 有药名而无剂量不算缺陷。
    evidence:
      - 服用非洛地平缓释片
  - rule_id: EN-FZ-01-V1
    why: "“外院”算有机构。"
    evidence:
      - "2024-03-11外院血清总PSA：1.7ng/mL。"
