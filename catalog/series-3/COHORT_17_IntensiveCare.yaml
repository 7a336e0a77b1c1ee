extends: _base.yaml
title: 本次住院入住重症监护病房
categories: [Encounter]
split: test-a
profile_id: 3017
prompt_sha256: 1c5d1c63e296569b1e68de6b4d975ab3785b7a7dd6b499319b4d1a487920feaa
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [ICU, CCU, 重症监护, 重症医学科]
service_code:
  file: [_query/server.py, _query/intensive_care.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/intensive_care.py, _generator/entry.py]
gold:
  - {patient: 15, evidence: 术毕带气管插管转入重症医学科，次日上午拔管。}
  - {patient: 19, evidence: 术后收入CCU监护48小时，其间皮下注射依诺肝素。}
  - {patient: 23, evidence: 麻醉后留置导尿管，术后在心外科ICU观察两天。}
  - {patient: 24, evidence: 当夜收住心脏重症监护室，予无创通气和利尿，两天后转回病房。}
  - {patient: 25, evidence: 以暴发性心肌炎收入EICU，紧急安置临时起搏器及主动脉内球囊反搏，给予甲泼尼龙和丙种球蛋白。}
  - {patient: 29, evidence: 收入神经重症监护病房，脱水降颅压，第六天意识转清后迁至卒中单元。}
  - {patient: 30, evidence: 凝血纠正后急诊开颅清除血肿，术后送NICU，第七天气管切开。}
  - {patient: 34, evidence: 直接收住ICU，液体复苏，经鼻高流量给氧，静脉泵入胰岛素，行血浆置换两次及连续性血液滤过五天，管路以枸橼酸抗凝。}
  - {patient: 43, evidence: 收入呼吸重症监护室（RICU），双水平无创通气，雾化支气管扩张剂，静脉应用激素和头孢他啶。}
