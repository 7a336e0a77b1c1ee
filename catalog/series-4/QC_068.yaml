prompt_sha256: 4d8d7c8fd0c5d8c4023530e7da7460218bc768574a95e3bbf96d592531a2e043
extends: _base.yaml
title: 女，45岁，妇科入院记录
categories: [妇科, hard]
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉共21字，超过20字，不够简明。
    evidence:
      - 月经量增多伴经期延长14个月，间断头晕20天。
  - rule_id: CO-XB-02-V1
    description: 现病史记载3月26日输入悬浮红细胞3单位，既往史却写无血液及血制品输注史，前后矛盾。
    evidence:
      - 输入B型去白悬浮红细胞3单位
      - 无血液及血制品输注史
near_misses:
  - rule_id: CO-XB-04-V1
    why: 去年2月至今14个月，3月25日至4月14日为20天，均与主诉相符。
    evidence:
      - 去年2月起无明显诱因经量增多
      - "3月25日起头晕、乏力"
