extends: _base.yaml
title: 影像学检查发现胸腔积液
categories: [Diagnostic]
split: test-a
profile_id: 3011
prompt_sha256: a1613df0bcdc87c311d01a05a87ffbed0a1ab99c9466f65aa9084bf44a5021bd
context_sha256: 2595e5d42f5b46f0d4ffd99080bd64d5b8e79f3883e48d1eae2a11da52c6706b
attachments: [_fsh/chest-imaging-finding.fsh]
keywords: [胸腔积液, 胸水, 液性暗区]
service_code:
  file: [_query/server.py, _query/pleural_effusion.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/pleural_effusion.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 胸部增强CT见右肺上叶4.1 cm分叶状肿块，右侧中等量胸腔积液。}
  - {patient: 13, evidence: 超声探及左侧胸腔大量液性暗区。}
  - {patient: 17, evidence: 胸部CT示左侧胸膜多发结节及胸水。}
  - {patient: 20, evidence: 胸片示肺淤血、双侧少量胸腔积液。}
  - {patient: 23, evidence: 床旁胸片见左侧少量胸腔积液，未穿刺。}
  - {patient: 24, evidence: 肺动脉CTA排除肺栓塞，可见双侧胸腔积液。}
  - {patient: 28, evidence: CT肺动脉造影见右肺动脉主干及下叶分支充盈缺损，右下肺楔形实变，右侧胸膜腔少量积液。}
  - {patient: 32, evidence: 超声示肝脏缩小、表面结节状，脾大，大量腹水，右侧胸腔亦见积液，肝内无占位。}
  - {patient: 34, evidence: CT示胰腺弥漫肿胀、周围大量渗出，胆囊形态正常，两侧胸腔积液伴下肺不张。}
  - {patient: 38, evidence: 胸部超声提示双侧胸腔积液，最深5 cm。}
  - {patient: 41, evidence: CT显示左侧胸腔及心包少量积液。}
  - {patient: 44, evidence: 胸部CT示右肺下叶实变，伴同侧少量胸腔积液。}
