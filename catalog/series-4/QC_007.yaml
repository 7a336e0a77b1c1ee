extends: _base.yaml
title: 女，23岁，内分泌科入院记录
categories: [内分泌科]
prompt_sha256: c38a30c5b977a3e1b87e2cb6e4d688a046cca761fcb76752a39424f806b972aa
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: IC-ZS-01-V1
    description: 主诉只列症状，未写持续时间。
    evidence:
      - 口干、多饮、多尿伴呕吐。
  - rule_id: EN-ZS-01-V1
    description: 主诉罗列口干、多饮、多尿、呕吐4个症状，超过3个。
    evidence:
      - 口干、多饮、多尿伴呕吐。
  - rule_id: IC-XB-01-V1
    description: 现病史仅写“曾在外治疗，具体不详”，未记录院外治疗的时间、机构及内容。
    evidence:
      - 曾在外治疗，具体不详，未见好转。
near_misses:
  - rule_id: EN-FZ-01-V1
    why: 已注明结果未回。
    evidence:
      - 胰岛自身抗体及C肽已送检，结果未回。
  - rule_id: IC-JW-01-V1
    why: 糖尿病为本次才发现，不必写入既往史。
    evidence:
      - 以往体健，去年入学体检血糖正常。
