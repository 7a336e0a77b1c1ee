prompt_sha256: 99bf2cdbbbe9f0b302e4b1aefa330286c46fc8466c01e16338d1040fed0a0f21
extends: _base.yaml
language: zh
title: 多发性骨髓瘤的周期用药
categories: [血液科]
expected: |-
  硼替佐米每周一 1.7 mg，地塞米松仅周一 20 mg。来那度胺 4 月 16 日开始共服 21 天，中停 3 晚，末次在 5 月 9 日。阿哌沙班已减为 5 mg；羟考酮早 10 mg、晚 20 mg；吗啡按需 10 mg、每日至多 30 mg；乳果糖每次 20 g。
  5 月 4 日的检验单和 PSA 属于弟弟，故尿酸取 3 月 31 日，白蛋白取 4 月 14 日。5 月 5 日血钙 2.25 mmol/L，IgG 19.6 g/L；体重 64.5 kg。
  艾司奥美拉唑早晚各 20 mg，CRP 为 4 月 14 日的 5.8 mg/L。左侧肺炎已痊愈，房颤和淀粉样变已排除，输血在 3 月 11 日，透析未做。养子不是血亲。
reference: {file: _answers/REC_55_MyelomaCycle_zh.json}
facts:
  - {patient: 曹永康, sex: male, born: 1955-01-23, id: X1180672}
  - {condition: C90.0 多发性骨髓瘤, harmful: yes}
  - {condition: J18.9 肺炎, side: left, status: resolved}
  - {condition: I48.9 心房颤动, certainty: refuted}
  - {condition: N17.9 急性肾损伤}
  - {condition: E83.5 钙代谢紊乱（高钙血症）, status: resolved}
  - {condition: I10 高血压}
  - {condition: I49.5 病态窦房结综合征}
  - {condition: G62.0 药物性多发性神经病}
  - {condition: I80.2 下肢深静脉血栓, side: right}
  - {condition: E85.9 淀粉样变, certainty: refuted}
  - {condition: C50.9 乳腺癌, whose: mother}
  - {condition: C61 前列腺癌, whose: brother}
  - {condition: B18.1 慢性乙型肝炎, absent: yes}
  - {drug: L01XG01 硼替佐米, dose: 1.7 mg, every: 1 wk, days: mon}
  - {drug: H02AB02 地塞米松, dose: 20 mg, every: 1 wk, days: mon, when: morning}
  - {drug: L04AX04 来那度胺, dose: 10 mg, when: evening, until: 2025-05-09}
  - {drug: M05BX04 地舒单抗, dose: 120 mg, every: 4 wk}
  - {drug: J05AB01 阿昔洛韦, dose: 400 mg, times: 2}
  - {drug: C08CA01 氨氯地平, dose: 5 mg, times: 1}
  - {drug: B01AF02 阿哌沙班, dose: 5 mg, times: 2}
  - {drug: N02AA05 羟考酮, dose: 10 mg, when: morning}
  - {drug: N02AA05 羟考酮, dose: 20 mg, when: evening}
  - {drug: N02AA01 吗啡, dose: 10 mg, as needed: yes, max: 30 mg}
  - {drug: N02BF02 普瑞巴林, dose: 75 mg, when: "morning, evening"}
  - {drug: A06AD11 乳果糖, dose: 20 g, times: 2}
  - {drug: A12AA04 碳酸钙, dose: 750 mg, times: 2}
  - {drug: B01AC06 阿司匹林, status: stopped}
  - {drug: M04AA03 非布司他, status: stopped}
  - {drug: C09CA03 缬沙坦, status: stopped}
  - {drug: M01AE01 布洛芬, status: stopped}
  - {drug: A02BC05 艾司奥美拉唑, dose: 20 mg, when: "morning, evening"}
  - {drug: J01MA12 左氧氟沙星, status: stopped}
  - {observation: 718-7 血红蛋白, value: 102 g/L, date: 2025-05-05}
  - {observation: 1988-5 C反应蛋白, value: 5.8 mg/L, date: 2025-04-14}
  - {observation: 777-3 血小板计数, value: 109 10*9/L, date: 2025-05-05}
  - {observation: 14682-9 血肌酐, value: 113 umol/L, date: 2025-05-05}
  - {observation: 2000-8 血清总钙, value: 2.25 mmol/L, date: 2025-05-05}
  - {observation: 2465-3 免疫球蛋白G, value: 19.6 g/L, date: 2025-05-05}
  - {observation: 14933-6 尿酸, value: 342 umol/L, date: 2025-03-31}
  - {observation: 1751-7 白蛋白, value: 34 g/L, date: 2025-04-14}
  - {observation: 2532-0 乳酸脱氢酶, value: 231 U/L, date: 2025-03-11}
  - {observation: 48065-7 D-二聚体（FEU）, value: 4.3 mg/L, date: 2025-04-28}
  - {observation: 29463-7 体重, value: 64.5 kg, date: 2025-05-07}
  - {observation: 2857-1 前列腺特异性抗原, absent: yes}
  - {allergy: 387135004 别嘌醇, reaction: 271807003 皮疹}
  - {procedure: 307280005 起搏器植入术, date: 2019-12}
  - {procedure: 234326005 骨髓穿刺, date: 2025-03-12}
  - {procedure: 116859006 输血, date: 2025-03-11}
  - {procedure: 302497006 血液透析, absent: yes}
  - {immunization: J07BK03 带状疱疹疫苗, absent: yes}
  - {condition: 271807003 皮疹, optional: yes}
