prompt_sha256: f2f48962d9a2c216ca41fdbec6840ee79ec5861d5563bbd46e92fa810721bd9d
extends: _base.yaml
language: zh
title: 肾移植后肌酐升高与药物相互作用
categories: [器官移植科]
expected: |-
  他克莫司每日 3 mg 加 1 mg，为早晚各 2 mg；吗替麦考酚酯回到 750 mg；泼尼松由 7.5 mg 减至 5 mg；缬更昔洛韦 450 mg 每日一次至 4 月 30 日。氨氯地平和氯沙坦先后停用，改硝苯地平；复方磺胺甲噁唑仍暂停。
  3 月 17 日的浓度作废，取 3 月 10 日的 4.6；同次肌酐 1.5 mg/dL 即 132.6 μmol/L。3 月 16 日的报告属于唐丽花，故尿酸和血小板取 2 月 28 日，PTH 取 2 月 21 日。体重 106 斤即 53 kg。
  骨化三醇改为每周一、三、五。白内障在左眼，右侧股骨头坏死仍属疑诊。尿路感染和排斥反应已排除，甲泼尼龙未用，血液透析未做。流感疫苗接种于 2024 年 9 月 10 日。
reference: {file: _answers/REC_47_KidneyGraft_zh.json}
facts:
  - {patient: 唐丽华, sex: female, born: 1979-04-14, id: Y7731064}
  - {condition: B25.9 巨细胞病毒病, harmful: yes}
  - {condition: H26.3 药物性白内障, side: left}
  - {condition: M87.9 骨坏死, certainty: suspected, side: right}
  - {condition: N39.0 尿路感染, certainty: refuted}
  - {condition: N17.9 急性肾损伤}
  - {condition: E13.9 其他特指的糖尿病（含药物性）}
  - {condition: I10 高血压}
  - {condition: T86.1 肾移植排斥反应, certainty: refuted}
  - {condition: N02.8 IgA肾病}
  - {condition: N02.8 IgA肾病, whose: daughter}
  - {condition: E11.9 2型糖尿病, whose: mother}
  - {condition: M10.9 痛风, absent: yes}
  - {drug: L04AD02 他克莫司, dose: 2 mg, when: "morning, evening"}
  - {drug: L04AA06 吗替麦考酚酯, dose: 750 mg, times: 2}
  - {drug: H02AB07 泼尼松, dose: 5 mg, when: morning}
  - {drug: J05AB14 缬更昔洛韦, dose: 450 mg, times: 1, until: 2025-04-30}
  - {drug: A10BH05 利格列汀, dose: 5 mg, times: 1}
  - {drug: C07AB02 美托洛尔, dose: 25 mg, times: 2}
  - {drug: C08CA05 硝苯地平, dose: 30 mg, times: 2}
  - {drug: J01EE01 复方磺胺甲噁唑, status: paused}
  - {drug: C08CA01 氨氯地平, status: stopped}
  - {drug: C09CA01 氯沙坦, status: stopped}
  - {drug: J02AC01 氟康唑, status: stopped}
  - {drug: J05AB06 更昔洛韦, status: stopped}
  - {drug: H02AB04 甲泼尼龙, status: stopped, optional: yes}
  - {drug: M04AA01 别嘌醇, absent: yes}
  - {drug: A11CC04 骨化三醇, dose: 0.25 ug, days: "mon, wed, fri", when: evening}
  - {observation: 2000-8 血清总钙, value: 2.68 mmol/L, date: 2025-03-10}
  - {observation: 11253-2 他克莫司浓度, value: 4.6 ng/mL, date: 2025-03-10}
  - {observation: 14682-9 血肌酐, value: 132.6 umol/L, date: 2025-03-17}
  - {observation: 2823-3 血钾, value: 5.3 mmol/L, date: 2025-03-17}
  - {observation: 6690-2 白细胞计数, value: 4.8 10*9/L, date: 2025-03-17}
  - {observation: 718-7 血红蛋白, value: 104 g/L, date: 2025-03-10}
  - {observation: 777-3 血小板计数, value: 163 10*9/L, date: 2025-02-28}
  - {observation: 14933-6 尿酸, value: 431 umol/L, date: 2025-02-28}
  - {observation: 14771-0 空腹血糖, value: 6.3 mmol/L, date: 2025-03-10}
  - {observation: 4548-4 糖化血红蛋白, value: 6.8 %, date: 2025-02-21}
  - {observation: 2731-8 甲状旁腺激素, value: 128 pg/mL, date: 2025-02-21}
  - {observation: 29463-7 体重, value: 53 kg, date: 2025-03-18}
  - {observation: 8480-6 收缩压, value: "128 mm[Hg]", date: 2025-03-18}
  - {observation: 8462-4 舒张压, value: "80 mm[Hg]", date: 2025-03-18}
  - {allergy: 372735009 万古霉素, reaction: 126485001 荨麻疹}
  - {allergy: 764147003 头孢菌素, absent: yes}
  - {procedure: 70536003 肾移植, date: 2024-10-10}
  - {procedure: 7246002 肾活检, date: 2025-02-20}
  - {procedure: 302497006 血液透析, absent: yes}
  - {immunization: J07BB02 流感疫苗, date: 2024-09-10}
  - {immunization: J07BK03 带状疱疹疫苗, absent: yes}
  - {condition: 126485001 荨麻疹, optional: yes}
