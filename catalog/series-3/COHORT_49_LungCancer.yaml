extends: _base.yaml
title: 非小细胞肺癌
categories: [Neoplasm Status]
split: train
profile_id: 3049
prompt_sha256: d5a43b3d47af93028a428484e85e0f719467835ffb14a7618e94a381f4447cd8
context_sha256: 62520f7d6026f2a63cad7e83295ace2b61a0400456282d173670db29a53dec86
attachments: [_fsh/lung-cancer.fsh]
keywords: [非小细胞肺癌, 肺腺癌, 肺鳞癌, NSCLC]
service_code:
  file: [_query/server.py, _query/lung_cancer.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/lung_cancer.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 右肺腺癌（cT2bN3M1c，ⅣB期）；高血压2级。}
  - {patient: 2, evidence: 左肺下叶腺癌，以腺泡型为主，未侵及脏层胸膜，切缘干净，淋巴结0/8。}
  - {patient: 3, evidence: 右肺鳞癌cT4N2M0，ⅢB期，合并阻塞性肺炎。}
  - {patient: 17, evidence: 两年前行左肺上叶切除术，病理报告为肺腺癌，ⅡB期，术后用培美曲塞和顺铂辅助化疗四次，没有做过放疗。}
  - {patient: 49, evidence: 五年前患右肺腺癌，病灶很小，穿刺病理确诊后做了立体定向放疗，当时检测EGFR为野生型，随访至今没有复发或转移。}
  - {patient: 51, evidence: 2022年5月行右肺中叶切除术，术后病理：肺腺癌，pT2aN1M0。}
