extends: _base.yaml
title: 体内有永久起搏器或 ICD
categories: [Device]
split: test-a
profile_id: 3008
prompt_sha256: 045247483b5d189ef6eb2c04a59e3ee2114f2420a38dfaaff007dc42afbbfbbd
context_sha256: 5bab4103ffdee2d28024beaf9e23127c8ddcf4cbd96a7ee2bb9c977c822f1a52
attachments: [_fsh/cardiac-device.fsh]
keywords: [起搏器, ICD, 除颤器]
service_code:
  file: [_query/server.py, _query/cardiac_device.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/cardiac_device.py, _generator/entry.py]
gold:
  - {patient: 14, evidence: 三年前因病态窦房结综合征安装双腔永久起搏器，每年程控一次，工作正常。}
  - {patient: 21, evidence: 去年3月植入单腔ICD作为一级预防。}
  - {patient: 22, evidence: 以异丙肾上腺素过渡，入院第三天在局麻下经左腋静脉植入永久性心脏起搏器，心室电极置于左束支区域，各项参数满意。}
  - {patient: 44, evidence: 2014年因房室传导阻滞植入心脏起搏器，前年更换电池。}
