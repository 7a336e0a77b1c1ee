prompt_sha256: 826c175e9dfda5870296021fb426117e378f50b718d3e28eaa6f54826bbd78c4
extends: _base.yaml
language: zh
title: 重度子痫前期的剖宫产与产后调药
categories: [产科]
expected: |-
  剖宫产于 3 月 31 日夜间完成，记录写于次日凌晨；结扎和输血均未做。卵巢囊肿在右侧。HELLP 综合征和肝内胆汁淤积症已排除。
  拉贝洛尔为 200 mg 每日两次，硝苯地平暂停，左甲状腺素回到 50 μg，硫酸亚铁 300 mg 隔日一次，依诺肝素用至 4 月 10 日。
  围产期心肌病已排除，静脉曲张在右侧；NT-proBNP 采于 4 月 2 日夜间，射血分数取重测的 61%。血小板取重抽的 142，血红蛋白取 4 月 5 日的 91，白蛋白 3.1 g/dL 即 31 g/L。2.55 kg 和乙肝疫苗属于新生儿；丈夫和婆婆不是血亲。
reference: {file: _answers/REC_43_PostpartumPressure_zh.json}
facts:
  - {patient: 马晓芸, sex: female, born: 1990-07-22, id: 25031906}
  - {condition: O14.1 重度子痫前期, harmful: yes}
  - {condition: O90.3 围产期心肌病, certainty: refuted}
  - {condition: I83.9 下肢静脉曲张, side: right}
  - {condition: I21.9 急性心肌梗死, whose: father}
  - {condition: M32.9 系统性红斑狼疮, whose: paternal aunt}
  - {condition: O24.4 妊娠期糖尿病}
  - {condition: E03.9 甲状腺功能减退}
  - {condition: D50.9 缺铁性贫血}
  - {condition: N83.2 卵巢囊肿, side: right}
  - {condition: O14.2 HELLP综合征, certainty: refuted}
  - {condition: O26.6 妊娠期肝疾患（含肝内胆汁淤积症）, certainty: refuted}
  - {condition: I10 高血压, whose: mother}
  - {condition: O14.1 重度子痫前期, whose: sister}
  - {condition: B18.1 慢性乙型肝炎, absent: yes}
  - {condition: C50.9 乳腺癌, absent: yes}
  - {drug: C07AG01 拉贝洛尔, dose: 200 mg, times: 2}
  - {drug: C08CA05 硝苯地平, status: paused}
  - {drug: H03AA01 左甲状腺素, dose: 50 ug, when: morning}
  - {drug: B03AA07 硫酸亚铁, dose: 300 mg, every: 2 d}
  - {drug: B01AB05 依诺肝素, dose: 40 mg | 4000 IU, when: evening, until: 2025-04-10}
  - {drug: N02BE01 对乙酰氨基酚, dose: 500 mg, as needed: yes, max: 2 g}
  - {drug: B01AC06 阿司匹林, status: stopped}
  - {drug: A10AE05 地特胰岛素, status: stopped}
  - {drug: B05XA05 硫酸镁, status: stopped}
  - {drug: J05AF10 恩替卡韦, absent: yes}
  - {drug: C03CA01 呋塞米, status: stopped}
  - {drug: A12AA04 碳酸钙, dose: 1500 mg | 600 mg, when: evening}
  - {drug: C09AA02 依那普利, status: stopped, optional: yes}
  - {observation: 33762-6 NT-proBNP, value: 612 pg/mL, date: 2025-04-02}
  - {observation: 10230-1 左室射血分数, value: 61 %, date: 2025-04-04}
  - {observation: 2823-3 血钾, value: 3.6 mmol/L, date: 2025-04-04}
  - {observation: 718-7 血红蛋白, value: 91 g/L, date: 2025-04-05}
  - {observation: 777-3 血小板计数, value: 142 10*9/L, date: 2025-04-03}
  - {observation: 1742-6 丙氨酸氨基转移酶, value: 31 U/L, date: 2025-04-03}
  - {observation: 14682-9 血肌酐, value: 81 umol/L, date: 2025-04-01}
  - {observation: 14933-6 尿酸, value: 392 umol/L, date: 2025-04-03}
  - {observation: 1751-7 白蛋白, value: 31 g/L, date: 2025-04-04}
  - {observation: 3255-7 纤维蛋白原, value: 3.6 g/L, date: 2025-04-01}
  - {observation: 3016-3 促甲状腺激素, value: "0.21 m[IU]/L", date: 2025-04-04}
  - {observation: 14771-0 空腹血糖, value: 4.9 mmol/L, date: 2025-04-04}
  - {observation: 29463-7 体重, value: 74.5 kg, date: 2025-04-06}
  - {observation: 8480-6 收缩压, value: "116 mm[Hg]", date: 2025-04-09}
  - {observation: 8462-4 舒张压, value: "74 mm[Hg]", date: 2025-04-09}
  - {allergy: 387406002 磺胺类, reaction: 271807003 皮疹}
  - {procedure: 11466000 剖宫产, date: 2025-03-31}
  - {procedure: 45595009 腹腔镜胆囊切除术, date: 2021}
  - {procedure: 77543007 输卵管结扎术, absent: yes}
  - {procedure: 116859006 输血, absent: yes}
  - {immunization: J07BC01 乙肝疫苗, absent: yes}
  - {immunization: J07BB02 流感疫苗, absent: yes}
  - {condition: 271807003 皮疹, optional: yes}
