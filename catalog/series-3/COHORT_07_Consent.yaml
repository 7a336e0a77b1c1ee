extends: _base.yaml
title: 本人签署研究知情同意书
categories: [Consent]
split: train
profile_id: 3007
prompt_sha256: 8e168cfad8502a1fd423edc5586c41b8f63978fdc47e543b37bb7ece5941e909
context_sha256: 6954c4c47a408e78820aeecf7e754067e30351b9f6ef9a355e0656e35ed271c5
attachments: [_fsh/research-consent.fsh]
keywords: [知情同意]
service_code:
  file: [_query/server.py, _query/consent.py]
reference:
  file: [_generator/reading.py, _generator/bundle.py, _generator/consent.py, _generator/entry.py]
gold:
  - {patient: 1, evidence: 患者本人签署了靶向药物临床研究的知情同意书，当日开始口服奥希替尼80 mg，每日1次，并短程应用甘露醇。}
  - {patient: 5, evidence: 研究医生说明获益与风险后，患者自愿参加抗体偶联药物Ⅲ期临床试验，并亲笔签署知情同意书。}
  - {patient: 7, evidence: 患者阅读新辅助治疗临床研究的知情同意书后于当天签字，随机进入对照组，接受TCbHP方案第1周期治疗。}
  - {patient: 12, evidence: 已取得患者本人签字的临床试验知情同意书。}
  - {patient: 21, evidence: 他同意加入心衰远程管理临床研究，本人已在知情同意书上签名。}
  - {patient: 31, evidence: 术前患者自己签了支架注册临床研究的知情同意书。}
  - {patient: 36, evidence: 她与丈夫商议后决定参加母婴阻断临床研究，由本人签署书面知情同意书。}
  - {patient: 47, evidence: 他本人签字同意参加一项术后镇痛的临床试验，知情同意书已存档。}
  - {patient: 50, evidence: 入院第二天他已亲自签署新型敷料临床试验的知情同意书。}
