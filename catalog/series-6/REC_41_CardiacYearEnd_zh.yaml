prompt_sha256: 644116faf158b5ce2ea2c4bbf03a8dc601eb1927fb0ad923a35d7b7dc6bf4269
extends: _base.yaml
language: zh
title: 跨年住院的心力衰竭与心房颤动
categories: [心血管内科]
expected: |-
  利伐沙班按药师核对为晚餐时 15 mg；随访后美托洛尔恢复为 47.5 mg，呋塞米仅晨服 40 mg；螺内酯 20 mg 隔日一次；二甲双胍暂停，地高辛和缬沙坦已停。
  血钾 5.9 因溶血作废，复查于 12 月 31 日 23:45 采样，为 4.6；同管的钠和肌酐有效。NT-proBNP 取 1 月 1 日的 1.87 ng/mL，即 1870 pg/mL。体重 143 斤即 71.5 kg；血压和心率测于 1 月 4 日。
  射血分数于 12 月 30 日复测为 38%。非那雄胺在用，坦索罗辛未开，氯化钾已停。深静脉血栓已排除，电复律已取消，肺炎疫苗未接种。甲减和左甲状腺素属于妻子。
reference: {file: _answers/REC_41_CardiacYearEnd_zh.json}
facts:
  - {patient: 周德厚, sex: male, born: 1951-03-18, id: 0738215}
  - {condition: I50.9 心力衰竭, harmful: yes}
  - {condition: N40 前列腺增生}
  - {condition: I48.1 持续性心房颤动}
  - {condition: I25.2 陈旧性心肌梗死}
  - {condition: I10 高血压}
  - {condition: E11.9 2型糖尿病}
  - {condition: I51.3 心内血栓形成}
  - {condition: J90 胸腔积液, side: right}
  - {condition: I80.2 下肢深静脉血栓, certainty: refuted}
  - {condition: I61.9 脑出血, whose: father}
  - {condition: E11.9 2型糖尿病, whose: sister}
  - {condition: E03.9 甲状腺功能减退, absent: yes}
  - {condition: M10.9 痛风, absent: yes}
  - {drug: C09DX04 沙库巴曲缬沙坦, dose: 50 mg, times: 2}
  - {drug: C07AB02 美托洛尔, dose: 47.5 mg, when: morning}
  - {drug: C03CA01 呋塞米, dose: 40 mg, when: morning}
  - {drug: C03DA01 螺内酯, dose: 20 mg, every: 2 d}
  - {drug: A10BK01 达格列净, dose: 10 mg, when: morning}
  - {drug: B01AF01 利伐沙班, dose: 15 mg, when: evening}
  - {drug: C10AA05 阿托伐他汀, dose: 20 mg, when: evening}
  - {drug: C10AX09 依折麦布, dose: 10 mg, times: 1}
  - {drug: A10BA02 二甲双胍, status: paused}
  - {drug: C01AA05 地高辛, status: stopped}
  - {drug: C09CA03 缬沙坦, status: stopped}
  - {drug: H03AA01 左甲状腺素, absent: yes}
  - {drug: G04CB01 非那雄胺, dose: 5 mg, times: 1}
  - {drug: A12BA01 氯化钾, status: stopped}
  - {drug: G04CA02 坦索罗辛, status: stopped, optional: yes}
  - {observation: 2823-3 血钾, value: 4.6 mmol/L, date: 2024-12-31}
  - {observation: 2951-2 血钠, value: 139 mmol/L, date: 2024-12-31}
  - {observation: 14682-9 血肌酐, value: 132 umol/L, date: 2024-12-31}
  - {observation: 33762-6 NT-proBNP, value: 1870 pg/mL, date: 2025-01-01}
  - {observation: 10535-3 地高辛浓度, value: 0.9 ng/mL, date: 2024-12-28}
  - {observation: 718-7 血红蛋白, value: 11.8 g/dL, date: 2024-12-28}
  - {observation: 22748-8 低密度脂蛋白胆固醇, value: 2.46 mmol/L, date: 2024-12-24}
  - {observation: 4548-4 糖化血红蛋白, value: 7.4 %, date: 2024-12-24}
  - {observation: 10230-1 左室射血分数, value: 38 %, date: 2024-12-30}
  - {observation: 29463-7 体重, value: 71.5 kg, date: 2025-01-06}
  - {observation: 8480-6 收缩压, value: "118 mm[Hg]", date: 2025-01-04}
  - {observation: 8462-4 舒张压, value: "72 mm[Hg]", date: 2025-01-04}
  - {observation: 8867-4 心率, value: 88 /min, date: 2025-01-04}
  - {allergy: 372916001 培哚普利, reaction: 49727002 咳嗽}
  - {procedure: 415070008 经皮冠状动脉介入, date: 2016-05}
  - {procedure: 91602002 胸腔穿刺, side: right, date: 2024-12-23}
  - {procedure: 105376000 经食管超声心动图, date: 2024-12-30}
  - {procedure: 250980009 电复律, absent: yes}
  - {immunization: J07BB02 流感疫苗, date: 2024-11-15}
  - {immunization: J07AL01 肺炎球菌多糖疫苗, absent: yes}
  - {condition: 49727002 咳嗽, optional: yes}
