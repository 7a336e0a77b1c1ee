prompt_sha256: d29b8b04a9273c04000f8fab5a90dbdb017a1ec552678f1267b9ed3c8b42ed07
extends: _base.yaml
title: 男，37岁，消化内科入院记录
categories: [消化内科, hard]
defects:
  - rule_id: CO-XB-02-V1
    description: 现病史记载静滴左氧氟沙星后发生速发型变态反应，既往史却写无药物过敏，前后矛盾。
    evidence:
      - 该院判断为此药所致的速发型变态反应
      - 过敏史：食物无，药物无
  - rule_id: EN-FZ-01-V1
    description: 辅助检查中街道医院的检查只写“未见明显异常”，未写项目名称。
    evidence:
      - "2024-10-**街道医院检查：未见明显异常"
near_misses:
  - rule_id: EN-RZCB-01-V1
    why: 首位是本次住院的主要疾病胰腺炎，“高脂血症性”只是其病因。
    evidence:
      - "入院诊断： ['高脂血症性急性胰腺炎（轻症）'"
  - rule_id: EN-JW-01-V1
    why: 两种慢性病都写明未用药。
    evidence:
      - 两病均未用药
