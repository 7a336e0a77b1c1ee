prompt_sha256: d6ebe5ca9093133f6f9da836e966577befb249af77f18a7a6381c667653da18d
extends: _base.yaml
language: zh
title: 胆管炎、两次手术与抗栓药的停与续
categories: [普通外科]
expected: |-
  ERCP 在 2 月 27 日夜间，记录写于次日凌晨；胆囊切除推迟至 3 月 7 日。深静脉血栓、心肌梗死、胆囊癌和头孢菌素过敏已排除。肾结石在左，囊肿在右。
  3 月 10 日第一管血作废，胆红素和肌酐取 3 月 8 日，钾取重抽值，ALT 取 3 月 18 日。肌钙蛋白为 2 月 28 日的 0.028 ng/mL，体重 64.5 kg。
  二甲双胍早 1000 mg、晚 500 mg，左甲状腺素 100 μg，瑞舒伐他汀 20 mg，比索洛尔 5 mg；泮托拉唑仅晨服 40 mg，恩格列净已停。熊去氧胆酸 3 月 16 日起服 30 天，至 4 月 14 日。
reference: {file: _answers/REC_56_BiliaryBridging_zh.json}
facts:
  - {patient: 黄秀英, sex: female, born: 1956-09-12, id: 00862153}
  - {condition: K80.3 胆管结石伴胆管炎, harmful: yes}
  - {condition: I80.2 下肢深静脉血栓, certainty: refuted}
  - {condition: K21.9 胃食管反流病}
  - {condition: E11.9 2型糖尿病, whose: daughter}
  - {condition: K85.8 其他急性胰腺炎（含ERCP术后）, status: resolved}
  - {condition: I25.1 冠心病}
  - {condition: E11.9 2型糖尿病}
  - {condition: E03.9 甲状腺功能减退}
  - {condition: N20.0 肾结石, side: left}
  - {condition: N28.1 肾囊肿, side: right}
  - {condition: I21.9 急性心肌梗死, certainty: refuted}
  - {condition: C23 胆囊癌, certainty: refuted}
  - {condition: C25.9 胰腺癌, whose: brother}
  - {condition: C50.9 乳腺癌, absent: yes}
  - {drug: B01AC04 氯吡格雷, dose: 75 mg, times: 1}
  - {drug: C07AB07 比索洛尔, dose: 5 mg, when: morning}
  - {drug: A10BA02 二甲双胍, dose: 1000 mg, when: morning}
  - {drug: A10BA02 二甲双胍, dose: 500 mg, when: evening}
  - {drug: C10AA07 瑞舒伐他汀, dose: 20 mg, when: evening}
  - {drug: H03AA01 左甲状腺素, dose: 100 ug, when: morning}
  - {drug: A05AA02 熊去氧胆酸, dose: 250 mg, when: "morning, evening", until: 2024-04-14}
  - {drug: A10BH05 利格列汀, dose: 5 mg, times: 1}
  - {drug: N02BE01 对乙酰氨基酚, dose: 500 mg, as needed: yes, max: 1500 mg}
  - {drug: A10BK03 恩格列净, status: stopped}
  - {drug: J01DH02 美罗培南, status: stopped}
  - {drug: M01AB01 吲哚美辛, status: stopped, optional: yes}
  - {drug: A02BC02 泮托拉唑, dose: 40 mg, when: morning}
  - {drug: A02BC01 奥美拉唑, status: stopped, optional: yes}
  - {observation: 14631-6 总胆红素, value: 24 umol/L, date: 2024-03-08}
  - {observation: 10230-1 左室射血分数, value: 58 %, date: 2024-03-05}
  - {observation: 48065-7 D-二聚体（FEU）, value: 1.45 mg/L, date: 2024-03-06}
  - {observation: 14682-9 血肌酐, value: 79 umol/L, date: 2024-03-08}
  - {observation: 1742-6 丙氨酸氨基转移酶, value: 29 U/L, date: 2024-03-18}
  - {observation: 2823-3 血钾, value: 3.9 mmol/L, date: 2024-03-10}
  - {observation: 718-7 血红蛋白, value: 112 g/L, date: 2024-03-08}
  - {observation: 1798-8 血淀粉酶, value: 92 U/L, date: 2024-03-02}
  - {observation: 33959-8 降钙素原, value: 5.6 ng/mL, date: 2024-02-29}
  - {observation: 10839-9 肌钙蛋白I, value: 0.028 ng/mL, date: 2024-02-28}
  - {observation: 3016-3 促甲状腺激素, value: "6.8 m[IU]/L", date: 2024-02-29}
  - {observation: 22748-8 低密度脂蛋白胆固醇, value: 3.2 mmol/L, date: 2024-03-18}
  - {observation: 29463-7 体重, value: 64.5 kg, date: 2024-03-11}
  - {observation: 8480-6 收缩压, value: "144 mm[Hg]", date: 2024-03-20}
  - {observation: 8462-4 舒张压, value: "84 mm[Hg]", date: 2024-03-20}
  - {allergy: 387458008 阿司匹林, reaction: 4386001 支气管痉挛}
  - {allergy: 764147003 头孢菌素, certainty: refuted}
  - {procedure: 386718000 内镜逆行胰胆管造影, date: 2024-02-27}
  - {procedure: 45595009 腹腔镜胆囊切除术, date: 2024-03-07}
  - {procedure: 415070008 经皮冠状动脉介入, date: 2021-11}
  - {procedure: 80146002 阑尾切除术, absent: yes}
  - {procedure: 116859006 输血, absent: yes}
  - {procedure: 30549001 拆线, absent: yes}
  - {condition: 4386001 支气管痉挛, optional: yes}
