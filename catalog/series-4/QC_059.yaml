extends: _base.yaml
title: 女，45岁，内分泌科入院记录
categories: [内分泌科]
prompt_sha256: d32ce4d6dbd161f7a0b2fd4a91a4e583643c864a4b2074d59199c905c9faf8b7
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: DQ-RZ-01-V1
    why: 原发性醛固酮增多症可以同时解释血压升高和低钾所致的无力。
    evidence:
      - 发现血压升高3年，发作性四肢无力2个月。
      - 原发性醛固酮增多症（左肾上腺腺瘤可能）
  - rule_id: IC-XB-03-V1
    why: 未写精神，但已交代饮食、睡眠、大便和体重。
    evidence:
      - 病来饮食、睡眠尚好，大便正常，体重无增加。
  - rule_id: IC-ZK-01-V1
    why: 已记录血压、肌力及鉴别继发性高血压的体征。
    evidence:
      - 四肢近端、远端肌力均为5级
