prompt_sha256: ae9ec1f5c61759eaa692cdaf802582769e48c53c3038acdbb3d7977aa91a51a8
extends: _base.yaml
title: 男，67岁，泌尿外科入院记录
categories: [泌尿外科, hard]
defects:
  - rule_id: CO-XB-03-V1
    description: 主诉为肉眼血尿，现病史通篇叙述腰腿痛及其治疗，未叙述血尿。
    evidence:
      - 间歇性无痛性肉眼血尿2个月。
      - 患者2个月前弯腰搬米袋后出现腰部酸痛
  - rule_id: EN-RZCB-01-V1
    description: 膀胱癌的并发症左肾积水排在腰椎间盘突出症、胃炎等合并症之后，排序不当。
    evidence:
      - "'慢性萎缩性胃炎', '左肾及输尿管积水（肿瘤梗阻所致）'"
near_misses:
  - rule_id: IC-JW-01-V1
    why: 现病史中的腰椎间盘突出症，既往史已有记载。
    evidence:
      - 确诊腰4/5椎间盘突出
      - 腰椎间盘突出症见现病史
  - rule_id: EN-JW-01-V1
    why: 胃炎写明现未用药，手术有名称和年份。
    evidence:
      - 幽门螺杆菌已根除，现未用药
