prompt_sha256: 70725922ef400740735d67f911ca08ee9adadaf995c6a92625d57dfcd2b2c04b
extends: _base.yaml
title: 女，57岁，呼吸内科入院记录
categories: [呼吸内科, hard]
defects:
  - rule_id: IC-XB-02-V1
    description: 咯血患者现病史只否认耳鸣、脱发等无关症状，未记录有无咳嗽咳痰、发热、胸痛、气促、盗汗等伴随症状。
    evidence:
      - 无耳鸣，无视物模糊，无脱发，无颈肩酸痛，无手指麻木，也无皮肤瘙痒
  - rule_id: IC-XB-03-V1
    description: 现病史所写睡眠、精神是病前一个月的情况，未记录发病以来的精神、睡眠、饮食、大小便及体重。
    evidence:
      - 患者病前一个月因照看外孙睡眠不足，那段时间精神也较紧张
  - rule_id: IC-JW-01-V1
    description: 患者服恩替卡韦7年且HBsAg阳性，表明已确诊慢性乙型肝炎，既往史未记录。
    evidence:
      - 她每晚空腹服恩替卡韦0.5mg已有七年
      - HBsAg阳性
  - rule_id: IC-RZCB-01-V1
    description: 慢性乙型肝炎仍在用恩替卡韦治疗，初步诊断未列入。
    evidence:
      - 这几天也未中断
      - "初步诊断： ['左肺下叶支气管扩张症伴咯血']"
near_misses:
  - rule_id: CO-XB-04-V1
    why: "9月19日至23日恰为4天。"
    evidence:
      - "9月19日上午"
      - 间断咯血4天
