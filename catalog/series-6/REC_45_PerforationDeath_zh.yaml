prompt_sha256: 671812a35467773145c998d1d767e2da062187d2ed70ecdcb387694c5745727c
extends: _base.yaml
language: zh
title: 结肠穿孔后在重症监护室死亡
categories: [重症医学科]
expected: |-
  23:21 起抢救 47 分钟，死亡日期为 11 月 1 日；心肺复苏始于 10 月 31 日。手术在入院 3 小时后，即 10 月 28 日，中心静脉导管在右侧。膝关节置换经更正为右侧。所有药物均已结束。
  10 月 31 日 18:00 的标本整组撤回：血常规取重抽值，肌酐取当日晨的 246；钾和乳酸取 23:00，血气分压取 19 时。纤维蛋白原 110 mg/dL 即 1.1 g/L，肌钙蛋白 820 ng/L 即 0.82 ng/mL。
  血钠为 10 月 30 日的 141。气胸在左侧，未引流。慢性肾脏病、结肠癌和肺栓塞已排除，心肌梗死保留疑诊。气管切开未做，特利加压素未用，海鲜过敏属于女儿。
reference: {file: _answers/REC_45_PerforationDeath_zh.json}
facts:
  - {patient: 郑桂兰, sex: female, born: 1943-01-27, id: 5520983, died: 2024-11-01}
  - {condition: R57.2 感染性休克, harmful: yes}
  - {condition: N18.9 慢性肾脏病, certainty: refuted}
  - {condition: J93.9 气胸, side: left}
  - {condition: K57.2 大肠憩室病伴穿孔}
  - {condition: K65.0 急性腹膜炎}
  - {condition: N17.9 急性肾损伤}
  - {condition: J80 急性呼吸窘迫综合征}
  - {condition: I48.0 阵发性心房颤动}
  - {condition: I10 高血压}
  - {condition: M06.9 类风湿关节炎}
  - {condition: C18.9 结肠癌, certainty: refuted}
  - {condition: I26.9 肺栓塞, certainty: refuted}
  - {condition: I21.9 急性心肌梗死, certainty: suspected}
  - {condition: C18.9 结肠癌, whose: brother}
  - {condition: E11.9 2型糖尿病, whose: son}
  - {drug: C08CA01 氨氯地平, status: stopped}
  - {drug: B01AF02 阿哌沙班, status: stopped}
  - {drug: H02AB07 泼尼松, status: stopped}
  - {drug: C01CA03 去甲肾上腺素, status: stopped}
  - {drug: J01CR05 哌拉西林他唑巴坦, status: stopped}
  - {drug: J01DH02 美罗培南, status: stopped}
  - {drug: J02AX04 卡泊芬净, status: stopped}
  - {drug: H01BA04 特利加压素, status: stopped, optional: yes}
  - {drug: C01BD01 胺碘酮, status: stopped}
  - {observation: 10230-1 左室射血分数, value: 42 %, date: 2024-10-29}
  - {observation: 33762-6 NT-proBNP, value: 18400 pg/mL, date: 2024-10-29}
  - {observation: 2951-2 血钠, value: 141 mmol/L, date: 2024-10-30}
  - {observation: 4548-4 糖化血红蛋白, value: 5.6 %, date: 2024-09-12}
  - {observation: 6690-2 白细胞计数, value: 1.8 10*9/L, date: 2024-10-31}
  - {observation: 718-7 血红蛋白, value: 76 g/L, date: 2024-10-31}
  - {observation: 777-3 血小板计数, value: 26 10*9/L, date: 2024-10-31}
  - {observation: 14682-9 血肌酐, value: 246 umol/L, date: 2024-10-31}
  - {observation: 14631-6 总胆红素, value: 58 umol/L, date: 2024-10-30}
  - {observation: 33959-8 降钙素原, value: 86 ng/mL, date: 2024-10-30}
  - {observation: 6301-6 国际标准化比值, value: 2.4, date: 2024-10-31}
  - {observation: 3255-7 纤维蛋白原, value: 1.1 g/L, date: 2024-10-31}
  - {observation: 10839-9 肌钙蛋白I, value: 0.82 ng/mL, date: 2024-10-30}
  - {observation: 2524-7 乳酸, value: 15.0 mmol/L, date: 2024-10-31}
  - {observation: 2823-3 血钾, value: 6.4 mmol/L, date: 2024-10-31}
  - {observation: 2703-7 动脉血氧分压, value: "58 mm[Hg]", date: 2024-10-31}
  - {observation: 29463-7 体重, value: 61.5 kg, date: 2024-10-30}
  - {allergy: 372836004 哌拉西林, reaction: 126485001 荨麻疹}
  - {allergy: 44027008 海鲜, absent: yes}
  - {procedure: 84604002 乙状结肠切除术, date: 2024-10-28}
  - {procedure: 233527006 中心静脉置管, side: right, date: 2024-10-28}
  - {procedure: 609588000 全膝关节置换术, side: right, date: 2012}
  - {procedure: 89666000 心肺复苏, date: 2024-10-31 | 2024-11-01}
  - {procedure: 48387007 气管切开, absent: yes}
  - {procedure: 250980009 电复律, date: 2024-10-29}
  - {procedure: 264957007 胸腔闭式引流, absent: yes}
  - {procedure: 80146002 阑尾切除术, absent: yes}
  - {condition: 126485001 荨麻疹, optional: yes}
