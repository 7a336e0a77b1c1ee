extends: _base.yaml
title: 女，38岁，普通外科入院记录
categories: [普通外科]
prompt_sha256: 2691353242b5e240f782e910dbaf3c2ad19c3723187ab405636b26b979e8d38d
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉使用“肚子疼得厉害”“老想吐”等口语，应写为腹痛、恶心。
    evidence:
      - 肚子疼得厉害、老想吐1天。
  - rule_id: CO-XB-04-V1
    description: 主诉病程为1天，现病史记录3天前起病，起病时间不一致。
    evidence:
      - 老想吐1天
      - 患者于3天前无明显诱因出现脐周阵发性隐痛
  - rule_id: IC-JW-01-V1
    description: 患者4年前确诊甲状腺功能减退症并长期服药，既往史未记录。
    evidence:
      - 患者4年前确诊甲状腺功能减退症
      - 否认心脏病、高血压、糖尿病史，否认肝炎、伤寒、结核史。
  - rule_id: IC-ZK-01-V1
    description: 转移性右下腹痛、考虑阑尾炎，专科检查未记录麦氏点压痛、反跳痛及肌紧张。
    evidence:
      - 腹部外形平坦，未见腹壁静脉曲张，脐部无分泌物
  - rule_id: DQ-RZ-02-V1
    description: 入院诊断以症状“腹痛”作为主要诊断，病史及超声已提示急性阑尾炎。
    evidence:
      - 入院诊断： ['腹痛'
near_misses:
  - rule_id: EN-FZ-01-V1
    why: 日期中被遮盖的数字视为已填写。
    evidence:
      - "2024-05-**我院急诊血常规"
