prompt_sha256: e82c760c95606404b30f4ccd8ec4add7c447c61d48304f2033d5ec1877a017ce
extends: _reports.yaml
title: 出院后 30 天内非计划再住院
profile_id: 3057
keywords: [再次收治, 再次住院, 再入院, 再度住, 送回, 收住院, 急诊]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/readmission.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/readmission.py, _generator/entry.py]
gold:
  - patient: 103
    evidence: 不料回家才十八天，他在侄子的婚宴上又喝了酒、吃了许多咸菜，当夜喘憋发作，被救护车送回我科再次收治。
  - patient: 108
    evidence: "2024年1月9日，她在床边解便后突然胸闷、大口喘气，急诊查肺动脉CT见右肺动脉主干有栓子，左侧股静脉也有血栓，当即收入呼吸科病房。"
  - patient: 110
    evidence: 回家后妻子为了给他补身体，天天炖甲鱼和鸽子，他又嫌乳果糖太甜而停服，四天没有解大便。出院第12天，他把拖鞋放进冰箱，在客厅里小便，继而昏睡，家人急忙把他送回来，再度住进肝病科。
  - patient: 120
    evidence: 出院后的第三十天，他因连续两晚憋醒、双腿水肿来看急诊，当天被收进心内科病房。
  - patient: 128
    evidence: "8月27日，她又一次高热、寒战，被丈夫连夜送来，急诊直接把她收回了我科。"
