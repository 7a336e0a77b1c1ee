prompt_sha256: 40f42b8c9097ce047d5d08414b0e089568b8359f9841685eac862822155019ad
extends: _base.yaml
language: zh
title: 心内膜炎换瓣后的抗凝与抗菌疗程
categories: [心脏外科]
expected: |-
  瓣膜于 1 月 11 日 23:05 植入，头孢曲松自 1 月 12 日起 6 周，至 2 月 22 日；泮托拉唑至 2 月 23 日。华法林周一、周四 3 mg，其余五晚 2.25 mg；胺碘酮 200 mg 每日一次，比索洛尔 1.25 mg，呋塞米仅晨服，铁剂隔日 200 mg，氯化钾已停。
  家用仪器的 INR 不予采用，取 2 月 15 日的 2.4。出院前化验采于 1 月 25 日，NT-proBNP 为 1150 pg/mL；心超在 1 月 26 日。
  脑梗死已排除，房室传导阻滞已痊愈，永久起搏器已取消。肾梗死在左侧，胸腔穿刺在 1 月 20 日、右侧。
reference: {file: _answers/REC_59_ValveWarfarin_zh.json}
facts:
  - {patient: 罗建平, sex: male, born: 1977-08-08, id: CS2501044}
  - {condition: I33.0 感染性心内膜炎, harmful: yes}
  - {condition: K26.4 十二指肠溃疡伴出血}
  - {condition: D50.9 缺铁性贫血}
  - {condition: Q23.1 先天性主动脉瓣关闭不全（含二叶式主动脉瓣）}
  - {condition: I50.9 心力衰竭}
  - {condition: I48.0 阵发性心房颤动}
  - {condition: N28.0 肾梗死, side: left}
  - {condition: J90 胸腔积液, side: right}
  - {condition: I10 高血压}
  - {condition: I44.2 三度房室传导阻滞, status: resolved}
  - {condition: I63.9 脑梗死, certainty: refuted}
  - {condition: I71.0 主动脉夹层, whose: father}
  - {condition: Q23.1 先天性主动脉瓣关闭不全（含二叶式主动脉瓣）, whose: son}
  - {condition: E11.9 2型糖尿病, whose: mother}
  - {drug: B01AA03 华法林, dose: 3 mg, days: "mon, thu", when: evening}
  - {drug: B01AA03 华法林, dose: 2.25 mg, days: "tue, wed, fri, sat, sun", when: evening}
  - {drug: J01DD04 头孢曲松, dose: 2 g, times: 1, until: 2025-02-22}
  - {drug: C01BD01 胺碘酮, dose: 200 mg, times: 1}
  - {drug: C07AB07 比索洛尔, dose: 1.25 mg, when: morning}
  - {drug: C03CA01 呋塞米, dose: 20 mg, when: morning}
  - {drug: C03DA01 螺内酯, dose: 20 mg, times: 1}
  - {drug: A02BC02 泮托拉唑, dose: 40 mg, when: morning, until: 2025-02-23}
  - {drug: A12BA01 氯化钾, status: stopped}
  - {drug: C09AA04 培哚普利, status: stopped}
  - {drug: J01XA01 万古霉素, status: stopped}
  - {drug: B01AB01 普通肝素, status: stopped}
  - {drug: B01AF01 利伐沙班, absent: yes}
  - {drug: J01GB03 庆大霉素, status: stopped, optional: yes}
  - {drug: B03AA06 琥珀酸亚铁, dose: 200 mg, every: 2 d}
  - {drug: B01AC06 阿司匹林, status: stopped, optional: yes}
  - {observation: 6301-6 国际标准化比值, value: 2.4, date: 2025-02-15}
  - {observation: 2276-4 铁蛋白, value: 14 ng/mL, date: 2025-01-19}
  - {observation: 718-7 血红蛋白, value: 113 g/L, date: 2025-02-15}
  - {observation: 2823-3 血钾, value: 4.6 mmol/L, date: 2025-02-15}
  - {observation: 30341-2 血沉, value: 18 mm/h, date: 2025-02-15}
  - {observation: 14682-9 血肌酐, value: 99 umol/L, date: 2025-02-05}
  - {observation: 777-3 血小板计数, value: 312 10*9/L, date: 2025-01-25}
  - {observation: 1988-5 C反应蛋白, value: 22 mg/L, date: 2025-01-25}
  - {observation: 33762-6 NT-proBNP, value: 1150 pg/mL, date: 2025-01-25}
  - {observation: 10230-1 左室射血分数, value: 48 %, date: 2025-01-26}
  - {observation: 29463-7 体重, value: 67.5 kg, date: 2025-02-12}
  - {observation: 8867-4 心率, value: 58 /min, date: 2025-02-12}
  - {allergy: 764146007 青霉素, reaction: 271807003 皮疹}
  - {procedure: 26212005 主动脉瓣置换术, date: 2025-01-11 | 2025-01-12}
  - {procedure: 234319005 脾切除术, date: 2011-07}
  - {procedure: 91602002 胸腔穿刺, side: right, date: 2025-01-20}
  - {procedure: 307280005 永久起搏器植入术, absent: yes}
  - {procedure: 33367005 冠状动脉造影, absent: yes}
  - {procedure: 76009000 胃镜, date: 2025-01-19}
  - {procedure: 116859006 输血, absent: yes}
  - {immunization: J07BB02 流感疫苗, date: 2024-11-01}
  - {immunization: J07AL01 肺炎球菌多糖疫苗, absent: yes}
  - {condition: 271807003 皮疹, optional: yes}
