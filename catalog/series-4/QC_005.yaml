extends: _base.yaml
title: 女，78岁，骨科入院记录
categories: [骨科]
prompt_sha256: 7d4933f19cb87fbd00655318e7b9ff3dd88308efddf29c8230a24b348d5f84df
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
defects:
  - rule_id: CO-XB-01-V1
    description: 主诉为左髋疼痛，现病史写为右髋疼痛、不能活动，侧别矛盾。
    evidence:
      - 摔伤致左髋疼痛
      - 随即感右髋部剧烈疼痛
  - rule_id: CO-XB-02-V1
    description: 既往史记载2015年行腹腔镜胆囊切除术，又写“否认手术史”，前后矛盾。
    evidence:
      - "2015年因胆囊结石在市二院行腹腔镜胆囊切除术。"
      - 否认手术史
near_misses:
  - rule_id: EN-XB-02-V1
    why: 外伤经过即是诱因，起病时间明确。
    evidence:
      - 患者6小时前在自家卫生间踩到积水滑倒
