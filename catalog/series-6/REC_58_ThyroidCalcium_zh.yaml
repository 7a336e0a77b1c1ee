prompt_sha256: 88673a7628dc062edec571daf2a3b20c0884d4bb44e11949dafb948a53c4e516
extends: _base.yaml
language: zh
title: 甲状腺癌术后低钙与隔日不同剂量
categories: [甲状腺外科]
expected: |-
  手术顺延至 6 月 27 日。癌灶和声带麻痹均在右侧，出院记录的“左叶”已更正。青霉素过敏已排除，气管切开未做。
  左甲状腺素周一至周五 125 μg、周末 100 μg；碳酸钙早晚各 750 mg；骨化三醇早 0.5 μg、晚 0.25 μg；艾司西酞普兰 10 mg；乳果糖已减为 10 g；铁剂已恢复。甲钴胺自 6 月 30 日起 6 周，至 8 月 10 日。
  门诊化验采于 7 月 25 日，PTH 为 14.1 pg/mL；血钙取 7 月 28 日。QTc 为 7 月 2 日的 452，体重 58 kg。另一张甲功报告和甲巯咪唑属于丈夫。
reference: {file: _answers/REC_58_ThyroidCalcium_zh.json}
facts:
  - {patient: 沈若琳, sex: female, born: 1986-04-25, id: JZ5530271}
  - {condition: C73 甲状腺癌, side: right, harmful: yes}
  - {condition: J69.0 吸入性肺炎, certainty: refuted}
  - {condition: C77.0 头颈部淋巴结转移}
  - {condition: E06.3 桥本甲状腺炎}
  - {condition: E89.2 术后甲状旁腺功能减退}
  - {condition: J38.0 声带麻痹, side: right}
  - {condition: D50.9 缺铁性贫血}
  - {condition: G43.9 偏头痛}
  - {condition: F32.9 抑郁症}
  - {condition: C73 甲状腺癌, whose: maternal aunt}
  - {condition: I10 高血压, whose: father}
  - {condition: C50.9 乳腺癌, whose: paternal grandmother}
  - {condition: E05.9 甲状腺功能亢进, absent: yes}
  - {drug: H03AA01 左甲状腺素, dose: 125 ug, days: "mon, tue, wed, thu, fri", when: morning}
  - {drug: H03AA01 左甲状腺素, dose: 100 ug, days: "sat, sun", when: morning}
  - {drug: A12AA04 碳酸钙, dose: 750 mg, when: "morning, evening"}
  - {drug: A11CC04 骨化三醇, dose: 0.5 ug, when: morning}
  - {drug: A11CC04 骨化三醇, dose: 0.25 ug, when: evening}
  - {drug: N06AB10 艾司西酞普兰, dose: 10 mg, when: morning}
  - {drug: B03BA05 甲钴胺, dose: 0.5 mg, times: 3, until: 2025-08-10}
  - {drug: B03AA06 琥珀酸亚铁, dose: 200 mg, every: 2 d}
  - {drug: N02CC01 舒马普坦, dose: 50 mg, as needed: yes, max: 100 mg}
  - {drug: A12AA03 葡萄糖酸钙, status: stopped}
  - {drug: H02AB04 甲泼尼龙, status: stopped}
  - {drug: H03BB02 甲巯咪唑, absent: yes}
  - {drug: A06AD11 乳果糖, dose: 10 g, when: morning}
  - {observation: 3016-3 促甲状腺激素, value: "1.9 m[IU]/L", date: 2025-07-25}
  - {observation: 2823-3 血钾, value: 4.1 mmol/L, date: 2025-07-01}
  - {observation: 1988-5 C反应蛋白, value: 6 mg/L, date: 2025-07-01}
  - {observation: 14920-3 游离甲状腺素, value: 17.6 pmol/L, date: 2025-07-25}
  - {observation: 2000-8 血清总钙, value: 2.62 mmol/L, date: 2025-07-28}
  - {observation: 14879-1 血磷, value: 1.32 mmol/L, date: 2025-07-25}
  - {observation: 2731-8 甲状旁腺激素, value: 14.1 pg/mL, date: 2025-07-25}
  - {observation: 2601-3 血镁, value: 0.81 mmol/L, date: 2025-07-02}
  - {observation: 718-7 血红蛋白, value: 102 g/L, date: 2025-07-25}
  - {observation: 2276-4 铁蛋白, value: 7 ng/mL, date: 2025-06-25}
  - {observation: 8636-3 QTc间期, value: 452 ms, date: 2025-07-02}
  - {observation: 29463-7 体重, value: 58 kg, date: 2025-07-28}
  - {observation: 8867-4 心率, value: 74 /min, date: 2025-07-28}
  - {observation: 8480-6 收缩压, value: "112 mm[Hg]", date: 2025-07-03}
  - {observation: 8462-4 舒张压, value: "70 mm[Hg]", date: 2025-07-03}
  - {allergy: 111088007 乳胶, reaction: 126485001 荨麻疹}
  - {allergy: 764146007 青霉素, certainty: refuted}
  - {procedure: 13619001 甲状腺切除术, date: 2025-06-27}
  - {procedure: 11466000 剖宫产, date: 2016-10}
  - {procedure: 48387007 气管切开, absent: yes}
  - {condition: 126485001 荨麻疹, optional: yes}
