prompt_sha256: 7f2fa13150d6191ae02492eb0bfe213058e08f7d5eec929bbefcdce0d19dc9f7
extends: _base.yaml
title: 男，22岁，胸外科入院记录
categories: [胸外科, hard]
defects:
  - rule_id: DQ-RZ-01-V1
    description: 主诉、查体及胸片均为左侧，入院诊断却为右侧气胸，侧别与主诉不符。
    evidence:
      - 突发左侧胸痛
      - "入院诊断： ['原发性自发性气胸（右侧，首次发作）'"
  - rule_id: EN-JW-01-V1
    description: 既往史中癫痫只写“早晚规律服药”，未记录药物名称。
    evidence:
      - 现仍每日早晚规律服药，每半年查一次血药浓度
near_misses:
  - rule_id: IC-ZS-01-V1
    why: “90min”是持续时间，与13时30分起病、15时入院相符。
    evidence:
      - 气短90min
  - rule_id: IC-ZK-01-V1
    why: 篇幅虽短，气管位置、叩诊和呼吸音等关键体征俱全。
    evidence:
      - 气管略偏右。左胸稍饱满，呼吸动度及语颤减弱，叩诊鼓音，呼吸音消失
  - rule_id: IC-XB-02-V1
    why: 一句话写出了鉴别胸痛所需的阴性症状。
    evidence:
      - 不伴咯血、发热、大汗、晕厥或下肢肿痛
