kind: cohort
language: zh
origin: 合成数据。筛选标准、病历和金标准均由语言模型为本项目编写和标注，未经临床医生审核，不对应任何真实患者。任务形式参照 CHIP2025 医学 NLP 代码自动生成测评，未使用其数据。
system: {file: _task.txt}
patients: {file: _patients.json}
