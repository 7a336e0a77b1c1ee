prompt_sha256: bf9cddbaf36faaa8a2e875d7219b13157fe6da1f071995cc626ad90780c3e1fe
extends: _base.yaml
title: 男，54岁，耳鼻咽喉科入院记录
categories: [耳鼻咽喉科, hard]
defects:
  - rule_id: EN-ZS-01-V1
    description: 主诉使用“嗓子哑”“说话费劲”等口语，应写为声音嘶哑、发声费力。
    evidence:
      - 嗓子哑、说话费劲5个月。
  - rule_id: CO-XB-03-V1
    description: 主诉为声音嘶哑，现病史通篇叙述鼻塞、脓涕和嗅觉减退，未叙述主诉的症状。
    evidence:
      - 嗓子哑、说话费劲
      - 患者5个月前一次感冒后出现双侧鼻塞
  - rule_id: IC-JW-01-V1
    description: 患者三年前植入冠状动脉支架并长期服药，既往史未记录冠心病及支架植入术。
    evidence:
      - 三年前他因胸痛在省立医院急诊放过一枚心脏支架
      - 前降支近段支架通畅
  - rule_id: IC-RZCB-01-V1
    description: 冠心病支架植入后仍在服阿司匹林和他汀，初步诊断未列入冠心病。
    evidence:
      - 此后每天服阿司匹林和瑞舒伐他汀
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中区中医院的肺功能及血清总IgE只写“已做”，未记录结果。
    evidence:
      - "2024-03-26区中医院已做肺功能及血清总IgE测定"
near_misses:
  - rule_id: DQ-RZ-01-V1
    why: 声带息肉能解释主诉的声音嘶哑。
    evidence:
      - "入院诊断： ['左侧声带息肉'"
