extends: _base.yaml
title: 颈动脉狭窄 ≥ 50%
categories: [Organ or Tissue Status]
split: test-a
profile_id: 3029
prompt_sha256: 82351095e7399d099b1dd54b6cd9e1be73c64191abbc8f49ddb01035ab883497
context_sha256: 68d71c676a527692134deba69f25d15c180a79957c51f72de71f28f2e630ec87
attachments: [_fsh/arterial-stenosis.fsh]
keywords: [颈动脉, 颈内动脉, 颈总动脉]
service_code:
  file: [_query/server.py, _query/carotid_stenosis.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/carotid_stenosis.py, _generator/entry.py]
gold:
  - {patient: 22, evidence: 颈部血管超声示左侧颈内动脉起始段狭窄50%。}
  - {patient: 23, evidence: 颈部CTA示右颈内动脉狭窄约70%，左侧未见明显狭窄。}
  - {patient: 29, evidence: 血管超声：左颈总动脉分叉处狭窄率65%。}
  - {patient: 31, evidence: 脑血管造影显示右侧颈内动脉起始部重度狭窄，约85%，左椎动脉狭窄40%。}
