extends: _base.yaml
title: 女，55岁，胸外科入院记录
categories: [胸外科]
prompt_sha256: d2b4817e16fee6837fb600d49e0ea33caaaf545367ed609da58b6654061bf6a8
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: IC-ZS-01-V1
    why: 无症状者写“体检发现某异常＋时间”即可。
    evidence:
      - 体检发现右肺上叶结节1年，复查增大1周。
  - rule_id: EN-XB-01-V1
    why: 无症状者已写明所发现的异常及其后经过。
    evidence:
      - 结节已增至13mm，中央新出现约4mm实性成分
  - rule_id: IC-JW-01-V1
    why: 查体所见两处瘢痕对应的手术，既往史均有记载。
    evidence:
      - 颈前有一条4cm弧形瘢痕
      - "1997年行剖宫产术。2016年因甲状腺良性结节行甲状腺左叶切除术"
