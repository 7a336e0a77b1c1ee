prompt_sha256: 770207aab4e27bf7a8e8a6ced70b435381761009d6bd35d507b7985d048f9634
extends: _reports.yaml
title: 入院前 180 天内发生过脑卒中
profile_id: 3052
keywords: [脑梗死, 脑出血, 卒中, 中风, 梗死灶]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/recent_stroke.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/recent_stroke.py, _generator/entry.py]
gold:
  - patient: 102
    evidence: "2023年10月12日早饭时，她突然拿不住筷子，口角歪向左边，说话含混，在区医院住院两周，磁共振显示左侧基底节区新发梗死灶。"
  - patient: 112
    evidence: 来我院之前五周，他在开会时忽然说不出话，右手的鼠标也握不住，同事把他送到附近医院，磁共振弥散像显示左侧岛叶和额叶有急性梗死
  - patient: 116
    evidence: 让他真正警觉起来的是夏天的一场病：8月2日起床时左侧手脚不听使唤，嘴角流口水，在当地医院住了十二天，诊为右侧放射冠区脑梗死。
  - patient: 126
    evidence: 今年1月11日，她在整理书架时突然看不见左边的东西，走路撞到门框上，在附近的医院住院十天，确诊为右侧枕叶脑梗死。
  - patient: 130
    evidence: 停药四个月后的7月18日，她在家中突发头痛、左手不灵活，CT显示右侧顶叶皮层下出血约十二毫升，在神经内科住院保守治疗了三周。
