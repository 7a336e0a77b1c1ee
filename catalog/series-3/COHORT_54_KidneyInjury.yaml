prompt_sha256: d13bc89d7ad64c985a52e382b7f8c978302457e17586e82f8175049258edc6ca
extends: _reports.yaml
title: 血肌酐在 7 天内升至 1.5 倍
profile_id: 3054
keywords: [肾损伤, 肾小管损伤, 无尿, 少尿, 尿量减少, 血液滤过, 肾脏替代]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/kidney_injury.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/kidney_injury.py, _generator/entry.py]
gold:
  - patient: 104
    evidence: 她入院时的血肌酐是68 μmol/L，到第6天尿量减少，复查已是1.9 mg/dL。
  - patient: 107
    evidence: 肾功能也在这时亮起红灯：肌酐从刚来时的88 μmol/L，仅隔两天就涨到了203 μmol/L，一昼夜尿量不足五百毫升。
  - patient: 109
    evidence: 休克的后果在入院第3天显现出来，尿液呈浓茶色且越来越少，肌酐达到2.6 mg/dL
  - patient: 122
    evidence: 他的肌酐在入科时为106 μmol/L，第二天上午便成了247 μmol/L，几乎无尿
  - patient: 125
    evidence: "9月28日给药当天早晨，肌酐为90 μmol/L；三十六个小时后他诉口周发麻、手足抽筋，急查肌酐已达到 221 μmol/L"
