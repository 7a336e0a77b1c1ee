prompt_sha256: 6ba9166ddc60ada5f78066b4cd1d97e6ec1f5edd75cd7d711cfb8a3ac309b529
extends: _reports.yaml
title: 入院前 180 天内体重下降至少 10%
profile_id: 3066
keywords: [消瘦, 体重下降, 轻了, 瘦了]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/ten_percent_loss.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/ten_percent_loss.py, _generator/entry.py]
gold:
  - patient: 101
    evidence: 换用伊立替康之后的那个月，也就是今年6月，他在门诊称得体重还有124斤，此后饭量一天比一天小，这次进病房时只剩53 kg。
  - patient: 105
    evidence: 三个月前村里组织老年人体检，他称得体重70公斤，此后因为一吃东西就腹胀而不敢多吃，入院当天测量为61.5公斤。
  - patient: 112
    evidence: 他的胃口越来越差，拔牙那阵子体重是75 kg，到这次入院整整轻了十八斤
  - patient: 118
    evidence: 端午节那天，即6月14日，他在女儿家的秤上称过，是一百三十斤；住院这天护士给他量的是58 kg。
  - patient: 119
    evidence: "2月那次住院的第一天她的体重是50 kg，如今只有44.5 kg"
