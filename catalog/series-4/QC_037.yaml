extends: _base.yaml
title: 男，45岁，耳鼻咽喉科入院记录
categories: [耳鼻咽喉科]
prompt_sha256: 54480f6c27194bcc039bf639c62e501214ae797f93f80e621646bdd95cb2492e
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉列出鼻塞、脓涕、嗅觉减退、额部胀痛4个症状，超过3个。
    evidence:
      - 双侧鼻塞、流脓涕、嗅觉减退、额部胀痛3年。
  - rule_id: CO-XB-03-V1
    description: 主诉为鼻塞、流脓涕等鼻部症状，现病史却描述便血及肛门肿物脱出，两者无关。
    evidence:
      - 双侧鼻塞、流脓涕
      - 出现便后滴血，颜色鲜红
  - rule_id: IC-JW-01-V1
    description: 现病史提及确诊支气管哮喘4年，既往史未记载。
    evidence:
      - 患者4年前经我院呼吸科确诊支气管哮喘
      - 内痔3年，出血时用马应龙痔疮栓。否认高血压、心脏病、糖尿病
  - rule_id: IC-RZCB-01-V1
    description: 患者支气管哮喘仍在吸入治疗，初步诊断未列出。
    evidence:
      - 每天早晚吸入布地奈德福莫特罗各1吸
      - "['慢性鼻窦炎伴鼻息肉（双侧）', '内痔（Ⅱ度）']"
  - rule_id: CO-XB-02-V1
    description: 既往史记录左氧氟沙星过敏，又写“否认药物过敏史”，自相矛盾。
    evidence:
      - 对左氧氟沙星过敏
      - 否认药物过敏史。
