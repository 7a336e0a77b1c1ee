prompt_sha256: c035470f8013c00d0be2103d57a131f67d7a7f87c6abcc91b24754e5a8941acf
extends: _base.yaml
language: zh
title: 乙肝肝硬化静脉曲张出血
categories: [消化内科]
expected: |-
  入院在 6 月 28 日夜间，输血和套扎均在 6 月 29 日，腹穿在 6 月 30 日。艾司奥美拉唑服至 7 月 20 日。门诊后螺内酯 50 mg、呋塞米 20 mg，卡维地洛仅晚间 6.25 mg，甘精胰岛素 16 单位；乳果糖 10 g 每日两次。
  7 月 9 日的 INR 和血氨不可用：INR 取 7 月 10 日，血氨取 7 月 4 日。肌酐 0.118 mmol/L 即 118 μmol/L，体重 62 kg，AFP 采于 7 月 2 日。
  对乙酰氨基酚按需 250 至 500 mg，每日至多 1500 mg。胸腔穿刺未做。胃溃疡和腹膜炎已排除，肝细胞癌仍属疑诊。乙肝疫苗是儿子接种的。
reference: {file: _answers/REC_50_VaricealBleed_zh.json}
facts:
  - {patient: 覃志强, sex: male, born: 1969-05-05, id: 24-061877}
  - {condition: I85.0 食管静脉曲张伴出血, harmful: yes}
  - {condition: M17.9 膝骨关节炎, side: right}
  - {condition: E05.9 甲状腺功能亢进, whose: daughter}
  - {condition: K74.6 肝硬化}
  - {condition: B18.1 慢性乙型肝炎}
  - {condition: R18 腹水}
  - {condition: I81 门静脉血栓形成}
  - {condition: E11.9 2型糖尿病}
  - {condition: C22.0 肝细胞癌, certainty: suspected}
  - {condition: K25.9 胃溃疡, certainty: refuted}
  - {condition: K65.9 腹膜炎, certainty: refuted}
  - {condition: B18.1 慢性乙型肝炎, whose: mother}
  - {condition: C22.0 肝细胞癌, whose: brother}
  - {condition: I10 高血压, whose: father}
  - {drug: J05AF13 丙酚替诺福韦, dose: 25 mg, times: 1}
  - {drug: C07AG02 卡维地洛, dose: 6.25 mg, when: evening}
  - {drug: A07AA11 利福昔明, dose: 400 mg, times: 3}
  - {drug: C03DA01 螺内酯, dose: 50 mg, when: morning}
  - {drug: C03CA01 呋塞米, dose: 20 mg, when: morning}
  - {drug: A06AD11 乳果糖, dose: 10 g, times: 2}
  - {drug: A10AE04 甘精胰岛素, dose: 16 units, when: night}
  - {drug: A02BC05 艾司奥美拉唑, dose: 20 mg, when: morning, until: 2024-07-20}
  - {drug: J05AF07 替诺福韦二吡呋酯, status: stopped}
  - {drug: A10BA02 二甲双胍, status: stopped}
  - {drug: M01AB05 双氯芬酸, status: stopped}
  - {drug: H01CB02 奥曲肽, status: stopped}
  - {drug: J01DD04 头孢曲松, status: stopped}
  - {drug: B01AF01 利伐沙班, status: stopped, optional: yes}
  - {drug: N02BE01 对乙酰氨基酚, dose: 250-500 mg, as needed: yes, max: 1500 mg}
  - {drug: B05AA01 人血白蛋白, status: stopped}
  - {observation: 718-7 血红蛋白, value: 96 g/L, date: 2024-07-16}
  - {observation: 777-3 血小板计数, value: 166 10*9/L, date: 2024-07-09}
  - {observation: 6301-6 国际标准化比值, value: 1.38, date: 2024-07-10}
  - {observation: 14631-6 总胆红素, value: 33 umol/L, date: 2024-07-09}
  - {observation: 1751-7 白蛋白, value: 31 g/L, date: 2024-07-09}
  - {observation: 14682-9 血肌酐, value: 118 umol/L, date: 2024-07-16}
  - {observation: 2951-2 血钠, value: 130 mmol/L, date: 2024-07-16}
  - {observation: 2823-3 血钾, value: 5.2 mmol/L, date: 2024-07-16}
  - {observation: 16362-6 血氨, value: 52 umol/L, date: 2024-07-04}
  - {observation: 1834-1 甲胎蛋白, value: 38.6 ng/mL, date: 2024-07-02}
  - {observation: 29463-7 体重, value: 62 kg, date: 2024-07-17}
  - {observation: 8867-4 心率, value: 56 /min, date: 2024-07-17}
  - {allergy: 387552007 左氧氟沙星, reaction: 271807003 皮疹}
  - {procedure: 234319005 脾切除术, date: 2021-03}
  - {procedure: 116859006 输血, date: 2024-06-29}
  - {procedure: 76009000 胃镜, date: 2024-06-29}
  - {procedure: 89305009 腹腔穿刺, date: 2024-06-30}
  - {procedure: 91602002 胸腔穿刺, absent: yes}
  - {procedure: 86259008 肝活检, absent: yes}
  - {immunization: J07AL01 肺炎球菌多糖疫苗, date: 2024-07-15}
  - {immunization: J07BC01 乙肝疫苗, absent: yes}
  - {condition: 271807003 皮疹, optional: yes}
