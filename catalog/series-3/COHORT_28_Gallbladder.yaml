extends: _base.yaml
title: 胆囊已切除
categories: [Organ or Tissue Status]
split: train
profile_id: 3028
prompt_sha256: bbeed6e356aae2a2d4839145b29983cb7aa72a59bff815012a2bd79237911012
context_sha256: 48a4a67c283c57ca0370f9aa018535943bc75cec313d815cfa79554f2fe4287c
keywords: [胆囊切除, 切除胆囊, 摘除胆囊, 胆囊缺如]
service_code:
  file: [_query/server.py, _query/cholecystectomy.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/cholecystectomy.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 2009年因胆囊结石行腹腔镜胆囊切除术。}
  - {patient: 6, evidence: 2024年6月因胆囊息肉在外院做了胆囊切除术，恢复顺利。}
  - {patient: 15, evidence: 减黄后行胰十二指肠切除术，一并切除胆囊。}
  - {patient: 20, evidence: 因胆囊炎于1998年摘除胆囊。}
  - {patient: 33, evidence: 五个月前因结石性胆囊炎行腹腔镜下胆囊切除，术中见肝脏表面呈细颗粒状。}
  - {patient: 35, evidence: 患者本人签署手术及输血知情同意书后，急诊完成腹腔镜胆囊切除术，出血约40 ml，术中术后均未输血。}
  - {patient: 44, evidence: 四十年前行胆囊切除术。}
