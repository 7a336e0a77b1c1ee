extends: _base.yaml
title: 体重下降 ≥ 5 kg
categories: [Symptom]
split: train
profile_id: 3037
prompt_sha256: 5c8fd3bda90edfc1c4bbc32fbac261e8336e5e33c55dc04db4ed663de9df815c
context_sha256: c01e64a82314ec3dd8e2a8a180023bb7451fdc0fc9f2fd713ab8f25a50831fdb
attachments: [_fsh/weight-loss.fsh]
keywords: [体重下降, 体重减轻, 体重减少, 消瘦, 瘦了]
service_code:
  file: [_query/server.py, _query/weight_loss.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/weight_loss.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 起病以来食欲欠佳，体重由72 kg降至65 kg。}
  - {patient: 5, evidence: 体重较三个月前下降5公斤。}
  - {patient: 8, evidence: 半年来进食后上腹部隐痛，饭量减到从前一半，体重下降约20斤。}
  - {patient: 14, evidence: 四个月来消瘦明显，体重减轻十二斤。}
  - {patient: 15, evidence: 半年间体重从60公斤掉到53公斤。}
  - {patient: 26, evidence: 近半年刻意节食减肥，体重下降了6 kg。}
  - {patient: 39, evidence: 近一个月每天喝水四五升，夜尿频繁，饭量增加却瘦了14斤。}
  - {patient: 44, evidence: 家人估计她半年来瘦了十来斤，出示的称重记录为体重从45 kg减至39 kg。}
  - {patient: 51, evidence: 近三个月体重下降5.5 kg。}
