prompt_sha256: 88e5527648d2846212fb9cb35d2397654254b662b4ed15d504362520804c283d
extends: _base.yaml
language: zh
title: 儿童支原体肺炎与按体重给药
categories: [儿科]
expected: |-
  按实测体重 20 kg，多西环素每次 40 mg，布洛芬每次 200 mg、每日至多 800 mg。多西环素自 2 月 24 日晨起共 20 次，漏服一次，2024 年为闰年，故末次在 3 月 5 日早晨。
  门诊后西替利嗪每日 5 mg 分早晚各 2.5 mg，布地奈德每次 1 mg，孟鲁司特停用。ALT 和 CRP 取 3 月 1 日，血常规和 LDH 仍取 2 月 27 日；2 月 28 日的报告、流感和奥司他韦属于妹妹。
  中耳炎在右侧。钠和铁蛋白（386 的一半）取 2 月 25 日，钾仍取 2 月 23 日。青霉素过敏和川崎病已排除，胸腔穿刺未做。
reference: {file: _answers/REC_42_ChildMycoplasma_zh.json}
facts:
  - {patient: 林梓萌, sex: female, born: 2018-09-06, id: E2402117}
  - {condition: J15.7 肺炎支原体肺炎, side: left, harmful: yes}
  - {condition: H66.9 中耳炎, side: right}
  - {condition: E87.1 低钠血症, status: resolved}
  - {condition: J45.9 哮喘}
  - {condition: J30.4 过敏性鼻炎}
  - {condition: L20.9 特应性皮炎, status: resolved}
  - {condition: M30.3 川崎病, certainty: refuted}
  - {condition: J45.9 哮喘, whose: mother}
  - {condition: E11.9 2型糖尿病, whose: maternal grandfather}
  - {condition: I10 高血压, whose: paternal grandmother}
  - {condition: J11.1 流行性感冒, whose: sister}
  - {drug: J01AA02 多西环素, dose: 40 mg, times: 2, until: 2024-03-05}
  - {drug: R03BA02 布地奈德, dose: 1 mg, when: "morning, evening"}
  - {drug: R06AE07 西替利嗪, dose: 2.5 mg, when: "morning, evening"}
  - {drug: M01AE01 布洛芬, dose: 200 mg, as needed: yes, max: 800 mg}
  - {drug: R03AC02 沙丁胺醇, dose: 200 ug, as needed: yes, max: 800 ug}
  - {drug: R03DC03 孟鲁司特, status: stopped}
  - {drug: J01FA10 阿奇霉素, status: stopped}
  - {drug: H02AB04 甲泼尼龙, status: stopped}
  - {drug: J01DC04 头孢克洛, status: stopped}
  - {drug: J05AH02 奥司他韦, absent: yes}
  - {drug: R03AK07 布地奈德福莫特罗, absent: yes}
  - {drug: B01AB05 依诺肝素, status: stopped, optional: yes}
  - {observation: 2951-2 血钠, value: 137 mmol/L, date: 2024-02-25}
  - {observation: 2823-3 血钾, value: 3.9 mmol/L, date: 2024-02-23}
  - {observation: 2276-4 铁蛋白, value: 193 ng/mL, date: 2024-02-25}
  - {observation: 6690-2 白细胞计数, value: 11.2 10*9/L, date: 2024-02-27}
  - {observation: 718-7 血红蛋白, value: 116 g/L, date: 2024-02-27}
  - {observation: 777-3 血小板计数, value: 431 10*9/L, date: 2024-02-27}
  - {observation: 1988-5 C反应蛋白, value: 3 mg/L, date: 2024-03-01}
  - {observation: 1742-6 丙氨酸氨基转移酶, value: 41 U/L, date: 2024-03-01}
  - {observation: 2532-0 乳酸脱氢酶, value: 335 U/L, date: 2024-02-27}
  - {observation: 48065-7 D-二聚体（FEU）, value: 0.74 mg/L, date: 2024-02-27}
  - {observation: 29463-7 体重, value: 20 kg, date: 2024-02-22}
  - {observation: 8302-2 身高, value: 113 cm, date: 2024-02-21}
  - {observation: 8310-5 体温, value: 36.8 Cel, date: 2024-03-02}
  - {observation: 2708-6 血氧饱和度, value: 98 %, date: 2024-02-29}
  - {observation: 9279-1 呼吸频率, value: 22 /min, date: 2024-02-29}
  - {allergy: 764146007 青霉素, certainty: refuted}
  - {allergy: 278840001 虾, reaction: 126485001 荨麻疹}
  - {allergy: 102263004 鸡蛋, absent: yes}
  - {procedure: 10847001 支气管镜, date: 2024-02-25}
  - {procedure: 91602002 胸腔穿刺, absent: yes}
  - {immunization: J07BB02 流感疫苗, date: 2023-10-12}
  - {condition: 126485001 荨麻疹, optional: yes}
