prompt_sha256: e2ff45d5fcf859b9ab46137be87b7524b9c1838c52b84536f45a4cbf3001e1e5
extends: _base.yaml
title: 男，61岁，内分泌科入院记录
categories: [内分泌科, hard]
defects:
  - rule_id: EN-XB-02-V1
    description: 现病史对口干、多饮和双足麻木均未交代有无诱因。
    evidence:
      - "2013年初患者出现口干"
      - 去年7月起两足趾发麻
  - rule_id: EN-JW-01-V1
    description: 既往史中高血压只写每天吃“一片白色长效药”，未记录药物名称。
    evidence:
      - 每天早晨吃一片白色长效药
  - rule_id: EN-RZCB-01-V1
    description: 并发症糖尿病周围神经病变排在前列腺增生、高血压等合并症之后，排序不当。
    evidence:
      - "['2型糖尿病', '良性前列腺增生', '高血压病2级（很高危）', '糖尿病周围神经病变']"
near_misses:
  - rule_id: CO-XB-04-V1
    why: "2013年初至今12年，去年7月至今8个月，均与主诉相符。"
    evidence:
      - "2013年初患者出现口干"
      - 去年7月起两足趾发麻
  - rule_id: IC-JW-01-V1
    why: 糖尿病是现病史已叙述的本次主病，不要求写入既往史。
    evidence:
      - 确诊2型糖尿病
