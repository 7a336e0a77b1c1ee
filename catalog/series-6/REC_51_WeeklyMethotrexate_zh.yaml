prompt_sha256: 7d731d34abd541a4ab9b973070f29884ddfdca186ed19dd7e9f0621884992661
extends: _base.yaml
language: zh
title: 甲氨蝶呤误服后的类风湿关节炎用药
categories: [风湿免疫科]
expected: |-
  甲氨蝶呤恢复为每周五 10 mg，叶酸每周六 5 mg；甲泼尼龙 6 mg，非洛地平 10 mg，异烟肼服至 2026 年 7 月 31 日。羟氯喹暂停，阿仑膦酸已换为每年一次的唑来膦酸，阿达木单抗从未使用。
  社区化验采于 11 月 14 日，未作分类，故中性粒细胞取 10 月 30 日的 5.2×60%＝3.12；当日血沉已撤回，取 10 月 27 日的 52。IgG 2140 mg/dL 即 21.4 g/L。
  泮托拉唑减为每晨 20 mg，血钾为 10 月 28 日的 4.0。干燥综合征已确诊，胃溃疡、肺孢子菌肺炎和青光眼已排除。支气管镜在 10 月 23 日，输血和骨穿未做。
reference: {file: _answers/REC_51_WeeklyMethotrexate_zh.json}
facts:
  - {patient: 魏淑芬, sex: female, born: 1960-06-17, id: F0045219}
  - {condition: M05.9 血清阳性类风湿关节炎, harmful: yes}
  - {condition: K25.9 胃溃疡, certainty: refuted}
  - {condition: G56.0 腕管综合征, side: right}
  - {condition: D61.1 药物性骨髓抑制（全血细胞减少）, status: resolved}
  - {condition: M35.0 干燥综合征}
  - {condition: M81.9 骨质疏松}
  - {condition: I10 高血压}
  - {condition: B59 肺孢子菌肺炎, certainty: refuted}
  - {condition: H40.9 青光眼, certainty: refuted}
  - {condition: M32.9 系统性红斑狼疮, whose: maternal aunt}
  - {condition: L40.9 银屑病, whose: son}
  - {condition: M81.9 骨质疏松, whose: mother}
  - {condition: E11.9 2型糖尿病, absent: yes}
  - {drug: L04AX03 甲氨蝶呤, dose: 10 mg, every: 1 wk, days: fri}
  - {drug: B03BB01 叶酸, dose: 5 mg, every: 1 wk, days: sat}
  - {drug: H02AB04 甲泼尼龙, dose: 6 mg, when: morning}
  - {drug: C08CA02 非洛地平, dose: 10 mg, times: 1}
  - {drug: J04AC01 异烟肼, dose: 300 mg, times: 1, until: 2026-07-31}
  - {drug: A11HA02 维生素B6, dose: 10 mg, times: 1}
  - {drug: A11CC03 阿法骨化醇, dose: 0.5 ug, times: 1}
  - {drug: M05BA08 唑来膦酸, dose: 5 mg, every: 1 a}
  - {drug: P01BA02 羟氯喹, status: paused}
  - {drug: M05BA04 阿仑膦酸, status: stopped}
  - {drug: M01AH01 塞来昔布, status: stopped}
  - {drug: J01DE01 头孢吡肟, status: stopped}
  - {drug: L03AA02 非格司亭, status: stopped}
  - {drug: L04AB04 阿达木单抗, status: stopped, optional: yes}
  - {drug: A02BC02 泮托拉唑, dose: 20 mg, when: morning}
  - {drug: J02AC01 氟康唑, status: stopped}
  - {observation: 6690-2 白细胞计数, value: 5.6 10*9/L, date: 2025-11-14}
  - {observation: 2823-3 血钾, value: 4.0 mmol/L, date: 2025-10-28}
  - {observation: 751-8 中性粒细胞绝对值, value: 3.12 10*9/L, date: 2025-10-30}
  - {observation: 718-7 血红蛋白, value: 104 g/L, date: 2025-11-14}
  - {observation: 777-3 血小板计数, value: 236 10*9/L, date: 2025-11-14}
  - {observation: 1742-6 丙氨酸氨基转移酶, value: 31 U/L, date: 2025-11-14}
  - {observation: 14682-9 血肌酐, value: 79 umol/L, date: 2025-11-14}
  - {observation: 1988-5 C反应蛋白, value: 24 mg/L, date: 2025-11-14}
  - {observation: 30341-2 血沉, value: 52 mm/h, date: 2025-10-27}
  - {observation: 2465-3 免疫球蛋白G, value: 21.4 g/L, date: 2025-10-27}
  - {observation: 29463-7 体重, value: 50.5 kg, date: 2025-10-31}
  - {observation: 8480-6 收缩压, value: "150 mm[Hg]", date: 2025-11-18}
  - {observation: 8462-4 舒张压, value: "88 mm[Hg]", date: 2025-11-18}
  - {allergy: 372511001 贝那普利, reaction: 41291007 血管性水肿}
  - {allergy: 387248006 柳氮磺吡啶, reaction: 271807003 皮疹}
  - {procedure: 609588000 全膝关节置换术, side: left, date: 2022-04}
  - {procedure: 236886002 子宫切除术, date: 2005}
  - {procedure: 10847001 支气管镜, date: 2025-10-23}
  - {procedure: 116859006 输血, absent: yes}
  - {procedure: 234326005 骨髓穿刺, absent: yes}
  - {procedure: 76009000 胃镜, date: 2025-10-29}
  - {immunization: J07BB02 流感疫苗, date: 2025-10-31}
  - {immunization: J07BK03 带状疱疹疫苗, absent: yes}
  - {condition: 41291007 血管性水肿, optional: yes}
  - {condition: 271807003 皮疹, optional: yes}
