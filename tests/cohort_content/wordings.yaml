# Short synthetic records in wordings that the series does not have. A record is `topic|text`, with
# ` // ` between entries. The first entry is written on 10 June 2024, each further one a day later.
Adult:
  meets: [一般情况|患者，女性，三十五岁。, 一般情况|男，出生日期：1958年6月11日。]
  fails: [一般情况|男，出生日期：1958年6月10日。, 一般情况|女婴，18个月。其母30岁。]
Elderly:
  meets: [一般情况|老年女性，年龄91岁。]
  fails: [一般情况|男，74岁，其母96岁。]
Male:
  meets: [一般情况|中年男性，由女儿陪同。]
  fails: [一般情况|患者女性，与男友同住。]
Menopause:
  meets: [月经婚育史|初潮13岁，已于5年前绝经。]
  fails: [月经婚育史|处于围绝经期，月经不规则。母亲45岁绝经。]
Pregnancy:
  meets: [主诉|停经38+2周，阵发性腹痛3小时。, 现病史|产后4个月，仍在哺乳。]
  fails: [现病史|两周前于孕9周时自然流产，此后腹痛。]
Alcohol:
  meets: [个人史|饮酒20年，平均每日白酒250 ml。]
  fails: [个人史|曾每日饮白酒半斤，戒酒3年。, 个人史|每周饮白酒一次，每次半斤。]
Consent:
  meets: [治疗经过|患者同意入组该临床试验并签署知情同意书。]
  fails: [治疗经过|患者签署化疗知情同意书。, 治疗经过|临床试验知情同意书由家属签字。]
CardiacDevice:
  meets: [既往史|5年前行永久起搏器植入术。, 治疗经过|成功植入CRT-D。]
  fails: [治疗经过|植入临时起搏器。, 既往史|植入起搏器8年。 // 治疗经过|因感染取出起搏器。]
EjectionFraction:
  meets: [辅助检查|心脏彩超：左室射血分数（LVEF）为35%。]
  fails: [辅助检查|EF：40%。 // 随访|EF：52%。]
Adenocarcinoma:
  meets: [病理检查|（升结肠）黏液腺癌。]
  fails: [病理检查|符合甲状腺癌。, 病理检查|宫颈鳞癌，未见腺癌成分。]
PleuralEffusion:
  meets: [辅助检查|胸片：右侧肋膈角变钝，考虑胸腔积液。]
  fails: [辅助检查|双侧胸腔未探及积液，盆腔少量积液。]
AtrialFibrillation:
  meets: [辅助检查|Holter示阵发性心房颤动。]
  fails: [既往史|三年前心电图发现房颤。 // 辅助检查|心电图：窦性心律。]
QTc:
  meets: [辅助检查|QT/QTc 420/488 ms。, 辅助检查|QTc间期延长至0.50 s。]
  fails: [辅助检查|QT间期480 ms，QTc 450 ms。]
EGFR:
  meets: [病理检查|EGFR基因第19外显子缺失。]
  fails: [病理检查|EGFR L858R阴性，G719X阳性。]
Diabetes:
  meets: [既往史|发现II型糖尿病5年。]
  fails: [既往史|否认高血压、2型糖尿病病史。]
Hypertension:
  meets: [诊断|1.脑梗死；2.高血压病3级（很高危）。]
  fails: [既往史|无高血压病史。其兄有高血压。]
IntensiveCare:
  meets: [治疗经过|因呼吸衰竭转至ICU。]
  fails: [治疗经过|建议转ICU，家属拒绝。]
Haemoglobin:
  meets: [辅助检查|血红蛋白（Hb）：7.9 g/dl。]
  fails: [辅助检查|血红蛋白135 g/L，平均红细胞血红蛋白浓度310 g/L。]
Platelets:
  meets: [辅助检查|血小板计数为45×10⁹/L。]
  fails: [辅助检查|PLT 60×10^9/L。 // 复查|PLT 150×10^9/L。]
Creatinine:
  meets: [辅助检查|血肌酐升高至256 umol/L。]
  fails: [辅助检查|尿肌酐5300 μmol/L，肌酐1.2 mg/dl。]
Transaminases:
  meets: [辅助检查|谷丙转氨酶（ALT）356 IU/L。]
  fails: [辅助检查|ALT 140 U/L（参考范围9～50 U/L）。]
HbA1c:
  meets: [辅助检查|糖化血红蛋白（HbA1c）8.2%。]
  fails: [辅助检查|HbA1c为11.5%。]
HBsAg:
  meets: [辅助检查|HBsAg、HBeAb及HBcAb均阳性。]
  fails: [辅助检查|HBsAg阴性，HBsAb阳性。]
NYHA:
  meets: [诊断|缺血性心肌病，心功能III级。]
  fails: [诊断|急性心肌梗死，心功能Ⅲ级（Killip）。]
Catheter:
  meets: [护理记录|遵医嘱予以留置导尿。]
  fails: [护理记录|予一次性导尿，未留置尿管。]
PressureInjury:
  meets: [体格检查|骶尾部可见Ⅲ期褥疮。]
  fails: [护理记录|压疮风险高，足跟为Ⅰ期压疮。]
ChildPugh:
  meets: [诊断|肝硬化（Child-Pugh分级：C级）。]
  fails: [诊断|肝硬化，Child-Pugh评分6分。]
Gallbladder:
  meets: [既往史|胆囊切除术后10年。]
  fails: [出院情况|建议择期行胆囊切除术。]
CarotidStenosis:
  meets: [辅助检查|左侧颈内动脉狭窄程度约75%。]
  fails: [辅助检查|颈动脉斑块形成，前降支狭窄90%。]
ECOG:
  meets: [体格检查|ECOG-PS评分为0分。]
  fails: [体格检查|ECOG 1分。 // 病程记录|ECOG 3分。]
Fever:
  meets: [体格检查|T：39.0℃，P：110次/分。]
  fails: [现病史|体温39.0℃。 // 体格检查|体温37.3℃。]
CurrentSmoker:
  meets: [个人史|有吸烟史30余年，约20支/天。]
  fails: [个人史|否认吸烟史。, 个人史|吸烟10年，已戒。]
FormerSmoker:
  meets: [个人史|吸烟20年，已戒烟两年。, 个人史|吸烟20年，于2019年戒烟。]
  fails: [个人史|吸烟20年，戒烟3个月。]
PackYears:
  meets: [个人史|有吸烟史30余年，约20支/天。]
  fails: [个人史|吸烟10年，每天10支，饮酒40年。]
ChestPain:
  meets: [主诉|间断胸闷、胸痛1周。]
  fails: [现病史|感胸闷，无心悸、胸痛。]
Haemoptysis:
  meets: [现病史|咳嗽，痰中带少量血丝。]
  fails: [现病史|咳黄痰，无发热、咯血。]
WeightLoss:
  meets: [现病史|近3个月体重下降约10 kg。]
  fails: [现病史|近期体重减轻6斤。]
Dyspnoea:
  meets: [现病史|活动后胸闷、气促，休息后缓解。]
  fails: [现病史|不伴胸闷、气短。]
Platinum:
  meets: [治疗经过|予mFOLFOX6方案化疗6周期。]
  fails: [出院情况|拟行卡铂化疗。]
Radiotherapy:
  meets: [既往史|十年前因宫颈癌行放化疗。]
  fails: [治疗经过|患者拒绝放疗。]
CheckpointInhibitor:
  meets: [治疗经过|二线予卡瑞利珠单抗治疗。]
  fails: [治疗经过|予贝伐珠单抗治疗，未使用纳武利尤单抗。]
Anticoagulant:
  meets: [既往史|长期口服华法林抗凝。]
  fails: [既往史|长期口服华法林抗凝。 // 治疗经过|因出血停用华法林。]
Revascularisation:
  meets: [既往史|3年前行冠脉支架植入术。]
  fails: [治疗经过|行胆道支架植入术。]
RecentSurgery:
  meets: [既往史|2个月前于外院行甲状腺切除术。]
  fails: [既往史|2023年3月行阑尾切除术。]
Transfusion:
  meets: [治疗经过|予输注O型悬浮红细胞2 U。]
  fails: [治疗经过|输注血小板1个治疗量。]
DistantMetastasis:
  meets: [诊断|直肠癌伴肝转移。]
  fails: [病理检查|肺门淋巴结见癌转移。]
BrainMetastasis:
  meets: [辅助检查|头颅MRI示颅内多发转移瘤。]
  fails: [辅助检查|头颅MRI未见明确脑转移。]
HER2:
  meets: [病理检查|免疫组化：Her-2（+++）。]
  fails: [病理检查|HER2（2+），FISH阴性。]
LungCancer:
  meets: [诊断|右肺下叶鳞状细胞癌。]
  fails: [诊断|小细胞肺癌；结肠腺癌肺转移。]
Recurrence:
  meets: [诊断|胃癌术后吻合口复发。]
  fails: [随访|胃癌术后两年，无复发。, 诊断|复发性口腔溃疡。]
Obesity:
  meets: [既往史|高血压3年。 // 体格检查|身高165 cm，体重85 kg。]
  fails: [既往史|高血压3年。 // 体格检查|BMI 24.5 kg/m2。]
RecentStroke:
  meets: [既往史|两个月前因脑梗死在外院治疗。]
  fails: [既往史|2023年10月患脑出血。其父上月患脑梗死。]
TwoLines:
  meets: [现病史|2023年3月起用索拉非尼，9月进展。改用瑞戈非尼，2024年2月病灶增大。]
  fails: [现病史|2023年3月起用索拉非尼，因皮疹停药。改用瑞戈非尼，2024年2月病灶增大。]
KidneyInjury:
  meets: [检查|肌酐80 μmol/L。入院第4天肌酐1.6 mg/dL。]
  fails: [检查|肌酐80 μmol/L。入院第12天肌酐1.6 mg/dL。]
TransfusedAnaemia:
  meets: [检查|血红蛋白6.5 g/dL，次日输注红细胞2 U。]
  fails: [检查|血红蛋白65 g/L，五天后输注红细胞2 U。]
RepeatedStays:
  meets: [既往史|去年9月因哮喘住院。今年2月又住院一周。]
  fails: [既往史|去年3月因哮喘住院。今年2月又住院一周。]
Readmission:
  meets: [治疗经过|6月20日出院。 // 随访|7月9日因高热再次住院。]
  fails: [治疗经过|6月20日出院。 // 随访|7月9日按预约住院化疗。]
BleedOnAnticoagulant:
  meets: [现病史|2022年起服用达比加群。三天前出现黑便。]
  fails: [现病史|2022年起服用达比加群，2023年5月停药。三天前出现黑便。]
LongSteroids:
  meets: [现病史|今年2月起每日口服强的松。]
  fails: [现病史|今年1月起每日口服强的松，3月停药。]
InsulinDiabetes:
  meets: [既往史|糖尿病多年，每晚注射来得时。]
  fails: [既往史|糖尿病四年，每晚注射来得时。]
PostoperativeFever:
  meets: [治疗经过|6月12日行脾切除术。术后第7天体温38.5℃。]
  fails: [治疗经过|6月12日行脾切除术。术后第8天体温39.5℃。]
ProlongedVentilation:
  meets: [治疗经过|6月11日气管插管，6月14日撤机。]
  fails: [治疗经过|6月11日气管插管，6月13日撤机。]
RecoveredEjectionFraction:
  meets: [检查|LVEF 0.40。 // 随访|2024年12月LVEF 50%。]
  fails: [检查|LVEF 0.40。 // 随访|2024年7月LVEF 50%。]
HeavyFormerSmoker:
  meets: [个人史|吸烟20年，每日1包，已戒烟两年。]
  fails: [个人史|吸烟20年，每日1包，三个月前戒烟。]
EarlyBacteraemia:
  meets: [检查|入院第3天抽血培养，后回报为肺炎链球菌。]
  fails: [检查|入院第4天抽血培养，后回报为肺炎链球菌。]
TenPercentLoss:
  meets: [现病史|四个月前体重140斤，入院时为63 kg。]
  fails: [现病史|八个月前体重140斤，入院时为63 kg。]
PostoperativeThrombosis:
  meets: [现病史|今年3月1日行髋关节置换术。术后两个月确诊肺栓塞。]
  fails: [现病史|去年3月1日行髋关节置换术。术后四个月确诊肺栓塞。]
EarlyRelapse:
  meets: [现病史|2023年2月行胰腺癌根治术，术后十个月发现肝转移。]
  fails: [现病史|2022年2月行胰腺癌根治术，术后两年发现肝转移。]
