prompt_sha256: ae6b05072c738bc139876053b7ef0c475b9269d60d6eaf9b802246d16ff04159
extends: _base.yaml
language: zh
title: 夜间溶栓与双联抗血小板的疗程
categories: [神经内科]
expected: |-
  溶栓始于 8 月 31 日 23:38，到院血标本也采于当日。双抗自 9 月 2 日起延长为 30 天，替格瑞洛末次在 10 月 1 日。阿托伐他汀暂停，氯沙坦 100 mg，阿卡波糖仅午、晚各 50 mg，依洛尤单抗每两周一次。
  9 月 10 日的血钾撤回，取 9 月 8 日的 3.9；ALT 取 9 月 7 日；血脂采于 9 月 1 日。体重以实测的 76 kg 为准。
  坦索罗辛维持 0.2 mg，痛风在右足，尿酸为 9 月 10 日的 471。房颤已排除，内膜剥脱已取消，疝修补经更正为右侧。儿媳不是血亲。
reference: {file: _answers/REC_49_NightThrombolysis_zh.json}
facts:
  - {patient: 韩国栋, sex: male, born: 1958-02-11, id: N2508316}
  - {condition: I63.9 脑梗死, harmful: yes}
  - {condition: N40 前列腺增生}
  - {condition: M10.9 痛风, side: right}
  - {condition: I65.2 颈动脉狭窄, side: left}
  - {condition: I10 高血压}
  - {condition: E11.9 2型糖尿病}
  - {condition: F17.2 烟草依赖}
  - {condition: K26.9 十二指肠溃疡, status: resolved}
  - {condition: I48.9 心房颤动, certainty: refuted}
  - {condition: G47.3 睡眠呼吸暂停, certainty: suspected}
  - {condition: I63.9 脑梗死, whose: father}
  - {condition: I48.9 心房颤动, whose: brother}
  - {condition: G40.9 癫痫, absent: yes}
  - {drug: B01AC06 阿司匹林, dose: 100 mg, times: 1}
  - {drug: B01AC24 替格瑞洛, dose: 90 mg, times: 2, until: 2025-10-01}
  - {drug: A02BC02 泮托拉唑, dose: 40 mg, when: morning}
  - {drug: B03BB01 叶酸, dose: 0.8 mg, times: 1}
  - {drug: C09CA01 氯沙坦, dose: 100 mg, when: morning}
  - {drug: C10AX09 依折麦布, dose: 10 mg, times: 1}
  - {drug: C10AX13 依洛尤单抗, dose: 140 mg, every: 2 wk}
  - {drug: A10BA02 二甲双胍, dose: 500 mg, when: morning}
  - {drug: A10BA02 二甲双胍, dose: 1000 mg, when: evening}
  - {drug: A10BF01 阿卡波糖, dose: 50 mg, when: "noon, evening"}
  - {drug: C10AA05 阿托伐他汀, status: paused}
  - {drug: B01AC04 氯吡格雷, status: stopped}
  - {drug: A10BB12 格列美脲, status: stopped}
  - {drug: C03AA03 氢氯噻嗪, status: stopped}
  - {drug: A02BC01 奥美拉唑, status: stopped}
  - {drug: B01AD02 阿替普酶, status: stopped}
  - {drug: B01AA03 华法林, absent: yes}
  - {drug: G04CA02 坦索罗辛, dose: 0.2 mg, when: evening}
  - {drug: M04AC01 秋水仙碱, status: stopped}
  - {drug: C08CA01 氨氯地平, absent: yes}
  - {observation: 14933-6 尿酸, value: 471 umol/L, date: 2025-09-10}
  - {observation: 2823-3 血钾, value: 3.9 mmol/L, date: 2025-09-08}
  - {observation: 2157-6 肌酸激酶, value: 302 U/L, date: 2025-09-10}
  - {observation: 1742-6 丙氨酸氨基转移酶, value: 58 U/L, date: 2025-09-07}
  - {observation: 14682-9 血肌酐, value: 96 umol/L, date: 2025-09-08}
  - {observation: 718-7 血红蛋白, value: 139 g/L, date: 2025-09-10}
  - {observation: 777-3 血小板计数, value: 212 10*9/L, date: 2025-08-31}
  - {observation: 48065-7 D-二聚体（FEU）, value: 0.62 mg/L, date: 2025-08-31}
  - {observation: 22748-8 低密度脂蛋白胆固醇, value: 3.64 mmol/L, date: 2025-09-01}
  - {observation: 4548-4 糖化血红蛋白, value: 8.1 %, date: 2025-09-01}
  - {observation: 13965-9 同型半胱氨酸, value: 26.4 umol/L, date: 2025-09-01}
  - {observation: 29463-7 体重, value: 76 kg, date: 2025-08-31}
  - {observation: 8480-6 收缩压, value: "142 mm[Hg]", date: 2025-09-11}
  - {observation: 8462-4 舒张压, value: "86 mm[Hg]", date: 2025-09-11}
  - {allergy: 387584000 辛伐他汀, reaction: 68962001 肌痛}
  - {procedure: 44558001 腹股沟疝修补术, side: right, date: 2009}
  - {procedure: 66951008 颈动脉内膜切除术, absent: yes}
  - {procedure: 410024004 导尿, date: 2025-09-03}
  - {condition: 68962001 肌痛, optional: yes}
