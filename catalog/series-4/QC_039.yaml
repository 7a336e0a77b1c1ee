extends: _base.yaml
title: 男，65岁，内分泌科入院记录
categories: [内分泌科]
prompt_sha256: 0fa0c9baab90b2bfa93dc7a592a0400b061b379c2e61bb92dd1410e67adb29a1
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: EN-JW-01-V1
    description: 既往史记载高血压10年，未记录所用降压药物或是否治疗。
    evidence:
      - 高血压10年，最高170/100mmHg。
  - rule_id: IC-ZK-01-V1
    description: 糖尿病足患者，专科检查未记录足部溃疡大小、深度、足背动脉搏动及感觉。
    evidence:
      - 身高171cm，体重79kg，BMI 27.0kg/m²，腰围96cm。
  - rule_id: EN-RZCB-01-V1
    description: 脂肪肝、高血压排在本次主要疾病糖尿病足之前，诊断主次不分。
    evidence:
      - "['脂肪肝', '高血压病2级', '2型糖尿病足溃疡伴感染（左足）'"
near_misses:
  - rule_id: EN-FZ-01-V1
    why: 已注明培养结果待回。
    evidence:
      - 创面深部组织培养已送出，待回报。
