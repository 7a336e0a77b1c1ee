prompt_sha256: 1f2e750f89f7382e96eeb8b99faf5b0e462bbbcff3534b7aac00e66c114776ae
extends: _reports.yaml
title: 入院前 30 天内仍在长程全身使用糖皮质激素
profile_id: 3059
keywords: [泼尼松, 甲泼尼龙, 地塞米松, 美卓乐, 糖皮质激素]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/long_steroids.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/long_steroids.py, _generator/entry.py]
gold:
  - patient: 104
    evidence: 从3月20日起她每天早晨口服泼尼松50 mg，六周后开始缓慢减量，发病时仍在服每日25 mg
  - patient: 115
    evidence: 确诊当天，也就是3月8日，她开始服美卓乐，每天十片，头痛两天就消失了；以后每两三周减一片，一天也没有停过，到这次住院时还剩每天六片。
  - patient: 119
    evidence: 于2月16日开始每日口服泼尼松40 mg，症状好转后带药回家，按每周半片到一片的速度递减，到这次入院前两周才把最后半片停掉。
  - patient: 128
    evidence: 抗排斥方案是他克莫司、麦考酚钠和泼尼松，其中泼尼松从移植那天起每日服用，现已减到每天一片，即5 mg，从未间断。
