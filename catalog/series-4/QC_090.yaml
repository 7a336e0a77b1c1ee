prompt_sha256: d2adb932f36ac5404c8f37901883909704ea8a1042d672de6c0bab2b12d51598
extends: _base.yaml
title: 女，42岁，普通外科入院记录
categories: [普通外科, hard]
defects:
  - rule_id: CO-XB-04-V1
    description: 主诉发现结节半年，现病史为2023年7月首次发现，至2025年8月入院已2年，时间不一致。
    evidence:
      - 体检发现甲状腺右叶结节半年
      - "2023年7月学校组织体检，超声首次发现"
  - rule_id: CO-XB-02-V1
    description: 婚育史记载2013年经腹切开子宫分娩，查体有切口瘢痕，既往史却否认任何手术，前后矛盾。
    evidence:
      - 生平未接受过任何外科手术
      - 经腹切开子宫娩出一子
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中列在最前的电子喉镜未注明检查日期和机构。
    evidence:
      - "辅助检查： 电子喉镜：双侧声带光滑"
near_misses:
  - rule_id: IC-ZS-01-V1
    why: 无症状者写“体检发现某异常＋时间”即可。
    evidence:
      - 体检发现甲状腺右叶结节半年。
  - rule_id: EN-XB-01-V1
    why: 无症状者写明了所发现的异常及其后的变化。
    evidence:
      - "2024年7月复查为8mm"
