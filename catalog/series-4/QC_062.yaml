prompt_sha256: 16962e27388b30663969f083d8becc697752188da6f422dff282dd5c739fe6aa
extends: _base.yaml
title: 女，64岁，普通外科入院记录
categories: [普通外科, hard]
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉只写脐周绞痛、呕吐、腹胀，未写持续时间。
    evidence:
      - 脐周阵发性绞痛伴呕吐、腹胀。
  - rule_id: CO-XB-02-V1
    description: 腹部有4处腹腔镜切口瘢痕，CT示胆囊缺如并有金属夹，表明曾行胆囊切除，既往史却否认手术史。
    evidence:
      - 否认手术史、外伤史
      - 共有4处长0.5～1.2cm的白色线状瘢痕
      - 胆囊缺如，胆囊窝见数枚金属夹影
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中患者自带的乡卫生院立位腹平片未注明检查日期。
    evidence:
      - 患者自带乡卫生院立位腹平片
near_misses:
  - rule_id: IC-XB-01-V1
    why: “对症处理”之后写明了药物和措施，时间、地点俱全。
    evidence:
      - 昨日下午在乡卫生院对症处理，即肌注山莨菪碱10mg
  - rule_id: EN-XB-02-V1
    why: 写明了起病前的进食情形。
    evidence:
      - 前天中午患者吃了三个柿饼和一碗糯米饭
