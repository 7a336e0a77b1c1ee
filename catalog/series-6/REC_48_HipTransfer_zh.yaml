prompt_sha256: 39fd60d3a21278cce0fb86273cd19295766ed32e3a3c7a99df31a4f29ba99aba
extends: _base.yaml
language: zh
title: 高龄髋部骨折后转康复医院
categories: [骨科]
expected: |-
  骨折和全髋置换在右侧，交接单有误；深静脉血栓在左侧。输血在 5 月 2 日，拆线在 5 月 14 日。
  阿哌沙班已减为 5 mg 每日两次；西格列汀 50 mg 每晨，二甲双胍已停；氨氯地平暂停；多奈哌齐仍为 5 mg；对乙酰氨基酚 650 mg 按需，每日至多 1950 mg；阿仑膦酸从未服用。
  体重扣除轮椅为 43.5 kg。肌酐为 5 月 13 日的 98，CRP 为 5 月 8 日的 21 mg/L，维生素 D 为 11 ng/mL，血压和心率取 5 月 21 日凌晨。5 月 15 日的血钾无效。铁剂改为隔日 200 mg，聚乙二醇早晚各 10 g。消化道出血和尿路感染已排除，老伴不是血亲。
reference: {file: _answers/REC_48_HipTransfer_zh.json}
facts:
  - {patient: 孙玉珍, sex: female, born: 1937-08-30, id: HA3708841}
  - {condition: S72.0 股骨颈骨折, side: right, harmful: yes}
  - {condition: D50.9 缺铁性贫血}
  - {condition: K92.2 消化道出血, certainty: refuted}
  - {condition: M80.9 骨质疏松伴病理性骨折}
  - {condition: G30.9 阿尔茨海默病}
  - {condition: I10 高血压}
  - {condition: E11.9 2型糖尿病}
  - {condition: F05.9 谵妄, status: resolved}
  - {condition: L89.1 2期压疮}
  - {condition: I80.2 下肢深静脉血栓, side: left}
  - {condition: E87.1 低钠血症}
  - {condition: N39.0 尿路感染, certainty: refuted}
  - {condition: G30.9 阿尔茨海默病, whose: mother}
  - {condition: I63.9 脑梗死, whose: son}
  - {condition: G20 帕金森病, absent: yes}
  - {drug: N06DA02 多奈哌齐, dose: 5 mg, when: evening}
  - {drug: N06DX01 美金刚, dose: 5 mg, when: morning}
  - {drug: A10BH01 西格列汀, dose: 50 mg, when: morning}
  - {drug: B01AF02 阿哌沙班, dose: 5 mg, times: 2}
  - {drug: N02BE01 对乙酰氨基酚, dose: 650 mg, as needed: yes, max: 1950 mg}
  - {drug: A11CC04 骨化三醇, dose: 0.25 ug, times: 1}
  - {drug: M05BX04 地舒单抗, dose: 60 mg, every: 6 mo}
  - {drug: C08CA01 氨氯地平, status: paused}
  - {drug: A10BA02 二甲双胍, status: stopped}
  - {drug: B01AB05 依诺肝素, status: stopped}
  - {drug: N05AH04 喹硫平, status: stopped}
  - {drug: N05CD04 艾司唑仑, status: stopped}
  - {drug: M05BA04 阿仑膦酸, status: stopped, optional: yes}
  - {drug: B03AA06 琥珀酸亚铁, dose: 200 mg, every: 2 d}
  - {drug: A06AD15 聚乙二醇4000, dose: 10 g, when: "morning, evening"}
  - {drug: A02BC02 泮托拉唑, dose: 20 mg, when: morning}
  - {observation: 718-7 血红蛋白, value: 105 g/L, date: 2025-05-20}
  - {observation: 2276-4 铁蛋白, value: 18 ng/mL, date: 2025-05-15}
  - {observation: 14682-9 血肌酐, value: 98 umol/L, date: 2025-05-13}
  - {observation: 2951-2 血钠, value: 134 mmol/L, date: 2025-05-13}
  - {observation: 2823-3 血钾, value: 4.4 mmol/L, date: 2025-05-08}
  - {observation: 1751-7 白蛋白, value: 32 g/L, date: 2025-05-20}
  - {observation: 1988-5 C反应蛋白, value: 21 mg/L, date: 2025-05-08}
  - {observation: 62292-8 25-羟维生素D, value: 11 ng/mL, date: 2025-04-29}
  - {observation: 2000-8 血清总钙, value: 2.21 mmol/L, date: 2025-05-13}
  - {observation: 29463-7 体重, value: 43.5 kg, date: 2025-05-07}
  - {observation: 8480-6 收缩压, value: "140 mm[Hg]", date: 2025-05-21}
  - {observation: 8462-4 舒张压, value: "76 mm[Hg]", date: 2025-05-21}
  - {observation: 8867-4 心率, value: 60 /min, date: 2025-05-21}
  - {allergy: 386858008 曲马多, reaction: 422400008 呕吐}
  - {procedure: 52734007 全髋关节置换术, side: right, date: 2025-04-30}
  - {procedure: 116859006 输血, date: 2025-05-02}
  - {procedure: 54885007 白内障手术, side: left, date: 2019-06}
  - {procedure: 30549001 拆线, date: 2025-05-14}
  - {procedure: 76009000 胃镜, absent: yes}
  - {immunization: J07AL01 肺炎球菌多糖疫苗, date: 2024-11-03}
  - {condition: 422400008 呕吐, optional: yes}
