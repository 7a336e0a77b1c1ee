extends: _base.yaml
title: 2 期及以上压力性损伤
categories: [Nursing]
split: test-a
profile_id: 3026
prompt_sha256: 9fb3d8320918c10fb551fa8a44111a613f2a04feedb83ebe50cb326487640953
context_sha256: 1623867aaa08092a3bd8674603ff0e80ae7bd5e75d4ab37dcfb79196d69f1cf7
attachments: [_fsh/pressure-injury.fsh]
keywords: [压力性损伤, 压疮, 褥疮]
service_code:
  file: [_query/server.py, _query/pressure_injury.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/pressure_injury.py, _generator/entry.py]
gold:
  - {patient: 16, evidence: 骶尾部带入3 cm×4 cm创面，可见皮下脂肪，为3期压力性损伤，清创后覆盖泡沫敷料。}
  - {patient: 29, evidence: 今日发现右足跟有一2 cm水疱，基底粉红，判定为Ⅱ期压疮，予水胶体敷料并悬空足跟。}
  - {patient: 43, evidence: 面罩压迫处鼻梁表皮破损，露出浅红色真皮，属2期器械相关压力性损伤，已垫泡沫敷料并更换面罩型号。}
  - {patient: 44, evidence: 左侧股骨大转子处有5 cm×6 cm褥疮，深及肌腱，分期为Ⅳ期，伴潜行和渗液。}
  - {patient: 49, evidence: 骶尾部有一处2 cm×2 cm浅表溃疡，无腐肉，系院外带入的二期压疮。}
  - {patient: 50, evidence: 右坐骨结节处压力性损伤4期，开口4 cm，探针可触及骨面。}
