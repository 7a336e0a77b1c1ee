extends: _base.yaml
title: 恶性肿瘤治疗后复发
categories: [Neoplasm Status]
split: test-a
profile_id: 3050
prompt_sha256: f2404a398b39ef182d54c62171c3bf95baebc9a483e07e8da54c1ad408593b81
context_sha256: 7ecd58ad82b6dc2fb20ad3bfddf73712938699f085cbd42859d1e21274520623
attachments: [_fsh/malignancy-course.fsh]
keywords: [复发]
service_code:
  file: [_query/server.py, _query/recurrence.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/recurrence.py, _generator/entry.py]
gold:
  - {patient: 4, evidence: 小细胞肺癌复发，广泛期；抗利尿激素分泌不当综合征。}
  - {patient: 5, evidence: 右乳癌术后复发，肝、脑转移。}
  - {patient: 10, evidence: 直肠癌术后局部复发；梗阻性肾病。}
  - {patient: 12, evidence: 鼻咽活检仍为非角化性未分化型癌，EBER原位杂交阳性，证实局部复发，分期rT3N0M0。}
  - {patient: 13, evidence: 按铂敏感复发处理，给予脂质体多柔比星加卡铂。}
  - {patient: 17, evidence: 左肺腺癌术后复发，胸膜转移，rM1a。}
  - {patient: 51, evidence: 2023年10月复发，出现多发骨转移，一线口服吉非替尼；2024年8月检出T790M，换用奥希替尼。}
