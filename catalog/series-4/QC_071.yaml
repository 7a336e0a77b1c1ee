prompt_sha256: d8449ff3be652c8a2d593456cdced5de53781d2a08d0e4a764cc990eab6c9f72
extends: _base.yaml
title: 男，41岁，泌尿外科入院记录
categories: [泌尿外科, hard]
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉有肉眼血尿，现病史却写六天来尿液始终淡黄清亮、仅化验有红细胞，症状矛盾。
    evidence:
      - 伴肉眼血尿6天
      - 六天来尿液始终淡黄清亮，从未见红色、茶色或洗肉水样改变
  - rule_id: EN-XB-02-V1
    description: 现病史只写8月9日出现绞痛，未交代有无诱因或起病时的情形。
    evidence:
      - 患者8月9日出现左侧腰部绞痛
near_misses:
  - rule_id: EN-JW-01-V1
    why: 手术名称和时间俱全，规则不要求写麻醉用药。
    evidence:
      - "2015年因左膝半月板撕裂行关节镜下半月板缝合术，麻醉用药不详"
  - rule_id: CO-XB-02-V1
    why: 尘螨过敏与否认药物过敏不矛盾。
    evidence:
      - 对尘螨过敏，否认药物过敏
