prompt_sha256: 197f9c1900920de32b8f7211934bb213eea4d8fe5ddcd47f6519ac9bc71d6eae
extends: _base.yaml
title: 男，35岁，普通外科入院记录
categories: [普通外科, hard]
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉只写“反复”，没有肛旁肿痛、流脓的持续时间。
    evidence:
      - 肛旁反复肿痛、流脓。
  - rule_id: EN-JW-01-V1
    description: 既往史中高血压只写“一片降压药，名称不详”，未记录药物名称。
    evidence:
      - 每天服一片降压药，名称不详
near_misses:
  - rule_id: DQ-RZ-02-V1
    why: “肛瘘”是规范病名，不是症状。
    evidence:
      - "入院诊断： ['肛瘘'"
  - rule_id: IC-ZK-01-V1
    why: 篇幅虽短，外口、管道、内口和括约肌都已记录。
    evidence:
      - 截石位5点距肛缘3cm见一外口
  - rule_id: CO-XB-04-V1
    why: 主诉没有时间，只归 IC-ZS-01-V1。
    evidence:
      - 去年12月
