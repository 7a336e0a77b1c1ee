extends: _base.yaml
title: 女，44岁，妇科入院记录
categories: [妇科]
prompt_sha256: 5f3069e810460d78c30ded77db4c6c8c73eac51cf63a6cea3760271e27fcd929
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: CO-XB-04-V1
    why: "“半年”与“6个月”等值。"
    evidence:
      - 经期延长半年
      - "6个月前无明显诱因经量增至以往的两倍"
  - rule_id: IC-RZCB-01-V1
    why: 已治愈的旧病不必列入诊断。
    evidence:
      - 儿时患过甲型肝炎，已治愈。
