prompt_sha256: bb9622fb2a9bdc7508b5a426927e6621df3db8295deeef097ebabebf846e7bc9
extends: _base.yaml
title: 女，33岁，产科入院记录
categories: [产科, hard]
near_misses:
  - rule_id: CO-XB-04-V1
    why: "2024年4月16日至2025年1月14日为273天，恰为39周；5时至9时为4小时。"
    evidence:
      - 停经39周，规律下腹痛4h。
      - 末次月经2024年4月16日
  - rule_id: IC-JW-01-V1
    why: 妊娠期糖尿病是本次妊娠中才发现的，不要求写入既往史。
    evidence:
      - 确诊妊娠期糖尿病
  - rule_id: CO-XB-02-V1
    why: 否认的只是子宫及宫颈手术；胶布不是药物或食物。
    evidence:
      - 否认子宫及宫颈手术史
      - 对医用胶布过敏
  - rule_id: IC-XB-02-V1
    why: 临产所需的见红、流液、流血和胎动均已交代。
    evidence:
      - 不伴阴道流液、多量流血或头痛眼花，胎动同往日
  - rule_id: IC-RZCB-01-V1
    why: 孕妇血红蛋白不低于110g/L，不属贫血。
    evidence:
      - 血红蛋白113g/L
