extends: _base.yaml
title: 男，68岁，心血管内科入院记录
categories: [心血管内科]
prompt_sha256: 80c49780ccdeaa56b4bb892894878454340c5f40223e3441f008cd3d9491c5b4
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉“一干活就上不来气”为口语，应使用“活动后气短”等医学术语。
    evidence:
      - 一干活就上不来气2年，加重1周。
  - rule_id: IC-XB-02-V1
    description: 气短加重，现病史未记录有无夜间阵发性呼吸困难、水肿、胸痛、咳嗽咳痰等症状。
    evidence:
      - "1周前气短明显加重，从堂屋走到院门即须站住喘息"
  - rule_id: IC-JW-01-V1
    description: 患者类风湿关节炎9年并服甲氨蝶呤，既往史未予记录。
    evidence:
      - 患者另有类风湿关节炎9年
      - 慢性湿疹4年，冬季好发
  - rule_id: CO-XB-02-V1
    description: 既往史既记载2005年行胃穿孔修补术，又写“无手术史”，自相矛盾。
    evidence:
      - "2005年因胃溃疡穿孔行穿孔修补术"
      - 无手术史
  - rule_id: DQ-RZ-01-V1
    description: 主诉为活动后气短，检查提示心力衰竭，入院诊断仅有湿疹、类风湿关节炎，与主诉不符。
    evidence:
      - 一干活就上不来气2年
      - 入院诊断： ['慢性湿疹', '类风湿关节炎（缓解期）']
