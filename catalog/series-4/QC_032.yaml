extends: _base.yaml
title: 女，37岁，肾内科入院记录
categories: [肾内科]
prompt_sha256: ee3cc05945b060055c4f69334de66702c7ffcec9360fa40c2ffafc508c7c0a7f
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-03-V1
    description: 主诉为发热、尿痛、腰痛，现病史通篇叙述喷嚏、流涕等鼻部症状，与主诉无关。
    evidence:
      - 发热、尿痛伴右侧腰痛3天。
      - 开始连续打喷嚏，每阵十来个，随之流大量清水样鼻涕
near_misses:
  - rule_id: IC-ZK-01-V1
    why: 已记录肾区叩击痛等关键体征。
    evidence:
      - 右侧肋脊角压痛，右肾区叩击痛阳性
