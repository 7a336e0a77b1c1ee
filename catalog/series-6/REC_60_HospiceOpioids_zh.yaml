prompt_sha256: 5fc02cd5c04b343c4d39382ce7b7063eb57ea20049cd664dc0401049b4974ab8
extends: _base.yaml
language: zh
title: 晚期肺癌的阿片滴定与居家安宁疗护
categories: [安宁疗护]
expected: |-
  缓释吗啡增加 50% 后为 90 mg 每 12 小时，即释片为全日 180 mg 的六分之一，即 30 mg，每日至多 120 mg。加巴喷丁早、中各 100 mg，晚 300 mg；乳果糖每次 20 g；地塞米松 1.5 mg 至 11 月 20 日，奥美拉唑同日结束；奥氮平 5 mg；硝苯地平已由暂停改为停用。
  11 月 4 日的血钾无效，取 10 月 23 日的 4.0。体重扣除被褥为 40.5 kg。血氧和脉搏测于 11 月 4 日 23:40。钙、钠和肌酐采于 10 月 28 日。
  脑转移和吗啡过敏已排除，抑郁症仍属疑诊。肺癌在右侧，胸腔积液及穿刺在左侧；化疗、放疗和输血均未做。
reference: {file: _answers/REC_60_HospiceOpioids_zh.json}
facts:
  - {patient: 方雅琴, sex: female, born: 1952-02-29, id: AN25-0316}
  - {condition: C34.9 肺癌, side: right, harmful: yes}
  - {condition: C79.5 骨转移}
  - {condition: C78.7 肝转移}
  - {condition: C79.3 脑转移, certainty: refuted}
  - {condition: J90 胸腔积液, side: left}
  - {condition: K59.0 便秘}
  - {condition: L89.1 2期压疮, side: right}
  - {condition: E83.5 钙代谢紊乱（高钙血症）, status: resolved}
  - {condition: F32.9 抑郁症, certainty: suspected}
  - {condition: I10 高血压}
  - {condition: E11.9 2型糖尿病}
  - {condition: C15.9 食管癌, whose: father}
  - {condition: C50.9 乳腺癌, whose: sister}
  - {condition: I63.9 脑梗死, absent: yes}
  - {drug: N02AA01 吗啡, dose: 90 mg, times: 2}
  - {drug: N02AA01 吗啡, dose: 30 mg, as needed: yes, max: 120 mg}
  - {drug: N02BF01 加巴喷丁, dose: 100 mg, when: "morning, noon"}
  - {drug: N02BF01 加巴喷丁, dose: 300 mg, when: evening}
  - {drug: A06AD11 乳果糖, dose: 20 g, times: 2}
  - {drug: H02AB02 地塞米松, dose: 1.5 mg, when: morning, until: 2025-11-20}
  - {drug: N05AH03 奥氮平, dose: 5 mg, when: evening}
  - {drug: N05BA06 劳拉西泮, dose: 0.5 mg, as needed: yes, max: 1.5 mg}
  - {drug: C08CA05 硝苯地平, status: stopped}
  - {drug: N02AA05 羟考酮, status: stopped}
  - {drug: L01EB04 奥希替尼, status: stopped}
  - {drug: A03FA01 甲氧氯普胺, status: stopped}
  - {drug: A10BB09 格列齐特, status: stopped}
  - {drug: N02AB03 芬太尼, status: stopped, optional: yes}
  - {drug: N05CF02 唑吡坦, absent: yes}
  - {drug: A02BC01 奥美拉唑, dose: 20 mg, when: morning, until: 2025-11-20}
  - {observation: 718-7 血红蛋白, value: 82 g/L, date: 2025-11-04}
  - {observation: 2823-3 血钾, value: 4.0 mmol/L, date: 2025-10-23}
  - {observation: 2000-8 血清总钙, value: 2.48 mmol/L, date: 2025-10-28}
  - {observation: 14682-9 血肌酐, value: 81 umol/L, date: 2025-10-28}
  - {observation: 14631-6 总胆红素, value: 47 umol/L, date: 2025-11-04}
  - {observation: 29463-7 体重, value: 40.5 kg, date: 2025-11-04}
  - {observation: 2708-6 血氧饱和度, value: 89 %, date: 2025-11-04}
  - {observation: 8867-4 心率, value: 108 /min, date: 2025-11-04}
  - {observation: 9279-1 呼吸频率, value: 16 /min, date: 2025-11-10}
  - {observation: 8480-6 收缩压, value: "96 mm[Hg]", date: 2025-11-10}
  - {observation: 8462-4 舒张压, value: "58 mm[Hg]", date: 2025-11-10}
  - {allergy: 387494007 可待因, reaction: 422400008 呕吐}
  - {allergy: 373529000 吗啡, certainty: refuted}
  - {procedure: 173171007 肺叶切除术, side: right, date: 2022-08}
  - {procedure: 54885007 白内障手术, side: right, date: 2015-05}
  - {procedure: 91602002 胸腔穿刺, side: left, date: 2025-10-29}
  - {procedure: 410024004 导尿, date: 2025-10-30}
  - {procedure: 108290001 放疗, absent: yes}
  - {procedure: 116859006 输血, absent: yes}
  - {condition: 422400008 呕吐, optional: yes}
