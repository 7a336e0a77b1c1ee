prompt_sha256: 15fade18b638238f7591a1e79d2df0bebc00b4df4caf5071f85735fe8423a6e0
extends: _reports.yaml
title: 根治性切除后一年内复发
profile_id: 3068
keywords: [复发, 根治术, 转移瘤]
service_code:
  file: [_query/server.py, _query/timeline.py, _query/early_relapse.py]
reference:
  file: [_generator/reading.py, _generator/amounts.py, _generator/bundle.py, _generator/narrative.py, _generator/events.py, _generator/early_relapse.py, _generator/entry.py]
gold:
  - patient: 101
    evidence: 术后9个月例行复查时，增强CT显示腹主动脉旁多枚淋巴结肿大融合，肝左外叶新出现一枚低密度结节，穿刺证实为胃癌转移。
  - patient: 113
    evidence: 好景不长，同年7月下旬标志物再度上升，PET-CT显示肝包膜、肠系膜和盆腔有多处高代谢结节，确认肿瘤复发
  - patient: 118
    evidence: "2022年6月上旬，他摸到右侧锁骨上方有一个硬疙瘩，针吸细胞学找到鳞癌细胞，CT还显示上纵隔有两枚肿大的淋巴结，诊断为术后区域复发。"
  - patient: 121
    evidence: 心脏刚有起色，肿瘤又出了问题：手术后仅七个月，辅助用的卡培他滨还没有吃完，CT就发现两肺多发结节，穿刺证实是乳腺癌转移。
