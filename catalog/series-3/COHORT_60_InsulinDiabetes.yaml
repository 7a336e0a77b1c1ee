prompt_sha256: 7bb72f9e8c00e98e4cd69e33db8663c6834f5eb7e3c508912c3d57aaae6d22a4
extends: _reports.yaml
title: 糖尿病至少 5 年且入院时在用胰岛素
profile_id: 3060
keywords: [胰岛素, 诺和灵, 优泌乐]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/insulin_diabetes.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/insulin_diabetes.py, _generator/entry.py]
gold:
  - patient: 102
    evidence: 她五十八岁那年查出血糖高，口服药吃了十来年渐渐失效，近几年改为每天早晚各打一针诺和灵30R，冰箱里还存着两支笔芯。
  - patient: 107
    evidence: 患者2014年换驾照体检时被告知患有2型糖尿病，先服二甲双胍，三年前加上了每晚一次的甘精胰岛素，出车时就放在保温杯里带着，这几天发着烧也没有落下。
  - patient: 115
    evidence: 她患糖尿病多年，早已离不开胰岛素，目前每天睡前注射德谷胰岛素，三餐前再各打一次门冬胰岛素
  - patient: 116
    evidence: 患者说不清自己算不算有糖尿病，只记得从2010年起就因为血糖高天天吃消渴丸和二甲双胍，前年脚趾发麻以后改成了优泌乐25，早晚各一针，一直打到现在。
  - patient: 128
    evidence: 她十二岁时因酮症酸中毒昏迷而被发现患有1型糖尿病，从此每天注射胰岛素，五年前换成了胰岛素泵，现在仍然戴着。
