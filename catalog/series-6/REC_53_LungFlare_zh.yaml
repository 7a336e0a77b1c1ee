prompt_sha256: c151f860ace64530134dc568de5a2dfd643aabd8ca59d47739d99250f21754d9
extends: _base.yaml
language: zh
title: 慢阻肺急性加重并发气胸
categories: [呼吸内科]
expected: |-
  气胸及引流在右侧，转院记录写反，气胸已痊愈；肺癌疑诊在左侧，青光眼在右眼。肺栓塞和肺结核已排除，插管和支气管镜未做。
  布地奈德减为 1 mg，艾多沙班 30 mg，呋塞米隔日 20 mg；阿奇霉素暂停，螺内酯已停，雷贝拉唑每晨 20 mg，噻托溴铵未用。血钠为 12 月 3 日的 136。
  12 月 4 日的血气为静脉血，取 12 月 2 日的 7.2 和 9.2 kPa，即 54 和 69 mmHg；NT-proBNP 为 640 pg/mL。上周四是 12 月 11 日。肺炎疫苗是老伴接种的，女婿不是血亲。
reference: {file: _answers/REC_53_LungFlare_zh.json}
facts:
  - {patient: 田有福, sex: male, born: 1949-10-19, id: WL4910553}
  - {condition: J44.1 慢性阻塞性肺疾病伴急性加重, harmful: yes}
  - {condition: F05.9 谵妄, status: resolved}
  - {condition: K21.9 胃食管反流病}
  - {condition: J96.9 呼吸衰竭}
  - {condition: I27.9 肺源性心脏病}
  - {condition: J93.1 自发性气胸, side: right, status: resolved}
  - {condition: I48.0 阵发性心房颤动}
  - {condition: C34.9 肺癌, certainty: suspected, side: left}
  - {condition: N40 前列腺增生}
  - {condition: H40.2 闭角型青光眼, side: right}
  - {condition: B37.0 口腔念珠菌病}
  - {condition: I26.9 肺栓塞, certainty: refuted}
  - {condition: A16.2 肺结核, certainty: refuted}
  - {condition: C34.9 肺癌, whose: father}
  - {condition: J45.9 哮喘, whose: daughter}
  - {condition: I10 高血压, absent: yes}
  - {drug: R03BA02 布地奈德, dose: 1 mg, when: "morning, evening"}
  - {drug: R03AC18 茚达特罗, dose: 150 ug, times: 1}
  - {drug: R03AC02 沙丁胺醇, dose: 100-200 ug, as needed: yes, max: 800 ug}
  - {drug: R05CB01 乙酰半胱氨酸, dose: 600 mg, times: 2}
  - {drug: B01AF03 艾多沙班, dose: 30 mg, times: 1}
  - {drug: G04CB01 非那雄胺, dose: 5 mg, times: 1}
  - {drug: C03CA01 呋塞米, dose: 20 mg, every: 2 d}
  - {drug: J01FA10 阿奇霉素, status: paused}
  - {drug: C03DA01 螺内酯, status: stopped}
  - {drug: R03DA04 茶碱, status: stopped}
  - {drug: R03AK06 沙美特罗替卡松, status: stopped}
  - {drug: H02AB07 泼尼松, status: stopped}
  - {drug: R03BB04 噻托溴铵, status: stopped, optional: yes}
  - {drug: A02BC04 雷贝拉唑, dose: 20 mg, when: morning}
  - {drug: N05AH04 喹硫平, status: stopped}
  - {drug: C08CA01 氨氯地平, absent: yes}
  - {observation: 2019-8 动脉血二氧化碳分压, value: "54 mm[Hg]", date: 2025-12-02}
  - {observation: 2951-2 血钠, value: 136 mmol/L, date: 2025-12-03}
  - {observation: 10230-1 左室射血分数, value: 62 %, date: 2025-11-30}
  - {observation: 2703-7 动脉血氧分压, value: "69 mm[Hg]", date: 2025-12-02}
  - {observation: 6690-2 白细胞计数, value: 8.4 10*9/L, date: 2025-12-02}
  - {observation: 718-7 血红蛋白, value: 168 g/L, date: 2025-11-21}
  - {observation: 1988-5 C反应蛋白, value: 9 mg/L, date: 2025-12-02}
  - {observation: 33959-8 降钙素原, value: 0.42 ng/mL, date: 2025-11-25}
  - {observation: 2823-3 血钾, value: 5.4 mmol/L, date: 2025-12-11}
  - {observation: 33762-6 NT-proBNP, value: 640 pg/mL, date: 2025-12-04}
  - {observation: 8636-3 QTc间期, value: 492 ms, date: 2025-12-11}
  - {observation: 29463-7 体重, value: 48.5 kg, date: 2025-12-05}
  - {observation: 2708-6 血氧饱和度, value: 94 %, date: 2025-12-15}
  - {observation: 8867-4 心率, value: 82 /min, date: 2025-12-15}
  - {allergy: 412439003 莫西沙星, reaction: 126485001 荨麻疹}
  - {procedure: 264957007 胸腔闭式引流, side: right, date: 2025-11-24}
  - {procedure: 428311008 无创通气, date: 2025-11-24}
  - {procedure: 112798008 气管插管, absent: yes}
  - {procedure: 10847001 支气管镜, absent: yes}
  - {immunization: J07BB02 流感疫苗, date: 2025-12-15}
  - {immunization: J07AL01 肺炎球菌多糖疫苗, absent: yes}
  - {condition: 126485001 荨麻疹, optional: yes}
