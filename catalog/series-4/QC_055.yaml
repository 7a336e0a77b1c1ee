extends: _base.yaml
title: 女，31岁，产科入院记录
categories: [产科]
prompt_sha256: 61b1fa111e563d2b3dec78917b1b8b4412e13bc400369674d98579884c438e6d
context_sha256: 50a767fe4453fdbec4a18c64ee8640f70923c4bcbf7cd44f737363fb0b7cb55b
near_misses:
  - rule_id: IC-JW-01-V1
    why: 妊娠期糖尿病属本次妊娠经过，与否认孕前糖尿病不矛盾。
    evidence:
      - 孕25周糖耐量试验诊断为妊娠期糖尿病
      - 孕前体健，无高血压、糖尿病
  - rule_id: CO-XB-03-V1
    why: 产检经过是背景，现病史详述了主诉的阴道流液。
    evidence:
      - 在我院规律产检
      - 突然有一股温热液体自阴道流出
  - rule_id: CO-XB-01-V1
    why: 主诉没有腹痛，现病史否认腹痛与之不矛盾。
    evidence:
      - 无腹痛及规律宫缩，无阴道流血
