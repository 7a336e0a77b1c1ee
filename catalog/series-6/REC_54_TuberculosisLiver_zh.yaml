prompt_sha256: 611856a48f7c61bd9e93eb3fc60e1126f6d69c06b099a58a5e6f3a665264e4ee
extends: _base.yaml
language: zh
title: 抗结核药物性肝损伤后的逐药恢复
categories: [感染科]
expected: |-
  门诊后利福平 600 mg，乙胺丁醇 1000 mg，异烟肼 300 mg，维生素 B6 20 mg 每日三次，左乙拉西坦 750 mg 每日两次，铁剂每日一次。熊去氧胆酸自 6 月 28 日起再服两周，至 7 月 11 日。吡嗪酰胺、卡马西平和左氧氟沙星已停。
  6 月 23 日的 AST 未予确认，取 6 月 18 日的 35。社区化验在 7 月 3 日，胆红素 17.1 μmol/L。肌酐为 6 月 16 日的 64，血沉为 6 月 20 日的 32，体重 51 kg。
  结核性脑膜炎、丙肝和视神经炎已排除；腰穿在 5 月 27 日，肝穿未做。丈夫和婆婆不是血亲。
reference: {file: _answers/REC_54_TuberculosisLiver_zh.json}
facts:
  - {patient: 阿依古丽·买买提, sex: female, born: 1988-03-09, id: JH250588}
  - {condition: A15.0 肺结核，经痰镜检证实, side: right, harmful: yes}
  - {condition: N83.2 卵巢囊肿, side: left}
  - {condition: K71.9 药物性（中毒性）肝病}
  - {condition: G40.9 癫痫}
  - {condition: D50.9 缺铁性贫血}
  - {condition: A17.0 结核性脑膜炎, certainty: refuted}
  - {condition: B18.2 慢性丙型肝炎, certainty: refuted}
  - {condition: H46 视神经炎, certainty: refuted}
  - {condition: A16.2 肺结核，未提及细菌学证实, whose: father}
  - {condition: E05.9 甲状腺功能亢进, whose: sister}
  - {condition: E14.9 糖尿病, absent: yes}
  - {drug: J04AC01 异烟肼, dose: 300 mg, times: 1}
  - {drug: J04AB02 利福平, dose: 600 mg, when: morning}
  - {drug: J04AK02 乙胺丁醇, dose: 1000 mg, times: 1}
  - {drug: A11HA02 维生素B6, dose: 20 mg, times: 3}
  - {drug: N03AX14 左乙拉西坦, dose: 750 mg, times: 2}
  - {drug: A05AA02 熊去氧胆酸, dose: 250 mg, when: "morning, evening", until: 2025-07-11}
  - {drug: B03AA06 琥珀酸亚铁, dose: 100 mg, times: 1}
  - {drug: J04AK01 吡嗪酰胺, status: stopped}
  - {drug: N03AF01 卡马西平, status: stopped}
  - {drug: J01MA12 左氧氟沙星, status: stopped}
  - {drug: H03BB02 甲巯咪唑, absent: yes}
  - {drug: R06AX13 氯雷他定, status: stopped}
  - {observation: 1742-6 丙氨酸氨基转移酶, value: 33 U/L, date: 2025-07-03}
  - {observation: 14682-9 血肌酐, value: 64 umol/L, date: 2025-06-16}
  - {observation: 2823-3 血钾, value: 3.9 mmol/L, date: 2025-06-08}
  - {observation: 1920-8 天冬氨酸氨基转移酶, value: 35 U/L, date: 2025-06-18}
  - {observation: 14631-6 总胆红素, value: 17.1 umol/L, date: 2025-07-03}
  - {observation: 1751-7 白蛋白, value: 36.4 g/L, date: 2025-06-18}
  - {observation: 6301-6 国际标准化比值, value: 1.12, date: 2025-06-02}
  - {observation: 14933-6 尿酸, value: 296 umol/L, date: 2025-06-18}
  - {observation: 6690-2 白细胞计数, value: 4.9 10*9/L, date: 2025-06-18}
  - {observation: 718-7 血红蛋白, value: 109 g/L, date: 2025-07-03}
  - {observation: 2276-4 铁蛋白, value: 9 ng/mL, date: 2025-05-27}
  - {observation: 30341-2 血沉, value: 32 mm/h, date: 2025-06-20}
  - {observation: 29463-7 体重, value: 51 kg, date: 2025-07-07}
  - {observation: 8310-5 体温, value: 36.4 Cel, date: 2025-06-27}
  - {observation: 8302-2 身高, value: 160 cm, date: 2025-05-26}
  - {allergy: 372687004 阿莫西林, reaction: 271807003 皮疹}
  - {procedure: 11466000 剖宫产, date: 2014-08}
  - {procedure: 277762005 腰椎穿刺, date: 2025-05-27}
  - {procedure: 86259008 肝活检, absent: yes}
  - {condition: 271807003 皮疹, optional: yes}
