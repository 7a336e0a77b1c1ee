# Ids, fields and deductions are those of the CHIP2025 admission-note task. The definitions are
# this project's own. A model is sent `id`, `field`, `issue_type`, `title` and `definition`.
rules:
  - id: IC-ZS-01-V1
    field: chief_complaint
    issue_type: INFO_COMPLETENESS
    deduction: 1
    title: 主诉缺少症状或时间
    title_de: Hauptbeschwerde ohne Symptom oder Dauer
    title_en: Complaint without symptom or duration
    definition: 主诉没有写出症状或体征，或者没有任何持续时间（“数天”“多年”“半月余”算有时间，“近期”“反复”“长期”不算）。无症状者写“体检发现某异常＋时间”、按期治疗者写“某病术后或确诊＋时间”，不算缺陷。内容齐全而措辞不当归 EN-ZS-01-V1。
  - id: EN-ZS-01-V1
    field: chief_complaint
    issue_type: EXAM_RECORD_NORM
    deduction: 2
    title: 主诉表述不规范
    title_de: Hauptbeschwerde zu lang oder umgangssprachlich
    title_en: Complaint too long or colloquial
    definition: 主诉有下列任一情形：超过20个字（标点和空格不计，每个数字、字母计一字）；并列的症状多于3个；用口语代替医学术语（如“拉肚子”“心口疼”）。恰好20个字或恰好3个症状不算缺陷。
  - id: IC-XB-01-V1
    field: history_present
    issue_type: INFO_COMPLETENESS
    deduction: 1
    title: 入院前诊治经过不完整
    title_de: Vorbehandlung ohne Zeit, Ort oder Inhalt
    title_en: Earlier treatment without when, where or what
    definition: 现病史提到本次疾病在入院前接受过治疗，却缺少时间、地点、治疗内容三者之一。时间能从上下文确定即可，“当地医院”“在家自服”算有地点，写出药名、药物类别或具体措施算有内容，只写“治疗”“对症处理”“具体不详”不算。写明未曾诊治的不算缺陷。合并慢性病的用药归 EN-JW-01-V1，辅助检查一栏的记录归 EN-FZ-01-V1。
  - id: IC-XB-02-V1
    field: history_present
    issue_type: INFO_COMPLETENESS
    deduction: 3
    title: 缺少关键的伴随症状或阴性症状
    title_de: Wichtige Begleit- oder verneinte Symptome fehlen
    title_en: Key positive or negative symptoms missing
    definition: 对于诊断和鉴别主要症状所必需的伴随症状，现病史既没有写“有”，也没有写“无”（如胸痛而不提有无出汗、气促、晕厥）。已写出若干相关的阳性或阴性症状，只是未能穷尽的，不算缺陷。主要症状本身的特点归 EN-XB-01-V1，睡眠、饮食等归 IC-XB-03-V1。
  - id: IC-XB-03-V1
    field: history_present
    issue_type: INFO_COMPLETENESS
    deduction: 2
    title: 未记录发病以来的一般情况
    title_de: Allgemeinzustand seit Beginn fehlt
    title_en: General condition since onset missing
    definition: 现病史对发病以来的精神、睡眠、饮食、大小便和体重一项都没有交代。交代了其中一部分的不算缺陷；这些内容只作为本病的症状出现（如腹泻者的大便），或只见于体格检查的，不算交代。
  - id: CO-XB-01-V1
    field: history_present
    issue_type: CONSISTENCY
    deduction: 2
    title: 现病史的症状与主诉矛盾
    title_de: Symptome widersprechen der Hauptbeschwerde
    title_en: Symptoms contradict the complaint
    definition: 现病史与主诉写的是同一病情，但症状的有无、部位、侧别或性质互相抵触（如主诉为左膝痛而现病史为右膝痛，主诉有发热而现病史写无发热）。同义表述或现病史写得更细不算缺陷。仅时间不同归 CO-XB-04-V1，写的完全是另一病情归 CO-XB-03-V1。
  - id: CO-XB-02-V1
    field: history_present
    issue_type: CONSISTENCY
    deduction: 1
    title: 手术、输血或过敏史前后矛盾
    title_de: Widerspruch bei Operation, Transfusion oder Allergie
    title_en: Surgery, transfusion or allergy history contradicts itself
    definition: 病历一处记载了手术、输血或过敏，另一处（通常是既往史）却明确否认。“否认其他手术史”“除上述外无过敏史”不算矛盾，拟行而未行的手术不算手术史。既往史没有否认、只是漏记手术的，归 IC-JW-01-V1。
  - id: CO-XB-03-V1
    field: history_present
    issue_type: CONSISTENCY
    deduction: 2
    title: 现病史与主诉无关
    title_de: Anamnese ohne Bezug zur Hauptbeschwerde
    title_en: Present illness unrelated to the complaint
    definition: 现病史通篇叙述另一种病情，主诉的症状没有得到叙述。此时不再因主诉的症状另报 CO-XB-01-V1、CO-XB-04-V1、EN-XB-01-V1、EN-XB-02-V1 或 IC-XB-02-V1。围绕主诉叙述、另外附带其他疾病的不算缺陷。
  - id: CO-XB-04-V1
    field: history_present
    issue_type: CONSISTENCY
    deduction: 1
    title: 起病时间与主诉不一致
    title_de: Beginn weicht von der Hauptbeschwerde ab
    title_en: Onset differs from the complaint's
    definition: 主诉和现病史都写了同一症状的起病或加重时间，而两者不符（如主诉3天，现病史2周前起病）。等值或近似的写法（“1周”与“7天”，“半年”与“6个月”，“2年余”与“2年前”）不算缺陷。主诉没有时间归 IC-ZS-01-V1，现病史没有时间归 EN-XB-02-V1。
  - id: EN-XB-01-V1
    field: history_present
    issue_type: EXAM_RECORD_NORM
    deduction: 1
    title: 主要症状的特点或演变未描述
    title_de: Merkmale oder Verlauf des Leitsymptoms fehlen
    title_en: Main symptom's features or course missing
    definition: 现病史只点出主要症状的名称，没有描述其特点（部位、性质、程度、频率、加重或缓解因素，按症状取其适用者），或者完全没有交代起病到入院之间的变化。特点和变化都有所描述的不算缺陷；无症状者写明所发现的异常及其后经过即可。伴随症状归 IC-XB-02-V1。
  - id: EN-XB-02-V1
    field: history_present
    issue_type: EXAM_RECORD_NORM
    deduction: 1
    title: 起病时间或诱因未记录
    title_de: Beginn oder Auslöser fehlt
    title_en: Onset or trigger missing
    definition: 现病史没有写起病时间，或者没有交代有无诱因。“无明显诱因”算已交代，写明起病时的情形（外伤、受凉、进食后、体检或无意中发现等）也算。慢性病复发或加重的，初次起病和本次发作有一处交代了诱因即可。写了时间而与主诉不符归 CO-XB-04-V1。
  - id: IC-JW-01-V1
    field: history_past
    issue_type: INFO_COMPLETENESS
    deduction: 3
    title: 既往史漏记慢性病或手术
    title_de: Chronische Krankheit oder Operation fehlt in der Vorgeschichte
    title_en: Chronic disease or operation missing from the past history
    definition: 病历其他部分（现病史、查体、辅助检查、诊断）表明患者此前已确诊某种慢性病或做过手术，既往史却没有记载该病或该手术，或否认了该慢性病。本次才发现的疾病，以及现病史已叙述的本次主病及其手术，不要求写入既往史。明确否认手术史的归 CO-XB-02-V1，有记载而不详细归 EN-JW-01-V1。
  - id: EN-JW-01-V1
    field: history_past
    issue_type: EXAM_RECORD_NORM
    deduction: 1
    title: 既往用药或手术记录不具体
    title_de: Medikation oder Operation in der Vorgeschichte ungenau
    title_en: Past drugs or operation lack detail
    definition: 既往史记载了需要长期治疗的慢性病，却没有写所用药物的名称（如只写“口服降压药”“具体不详”，或不提治疗）；或记载了手术，却缺少手术名称或时间。写明未用药、仅饮食控制或已治愈的不算缺陷，有药名而无剂量的也不算；写“见现病史”的，按现病史所写的内容评判。完全没有记载归 IC-JW-01-V1。
  - id: IC-ZK-01-V1
    field: special_exam
    issue_type: INFO_COMPLETENESS
    deduction: 2
    title: 专科检查缺少关键体征
    title_de: Wichtige Befunde zur Hauptdiagnose fehlen
    title_en: Key signs for the main diagnosis missing
    definition: 与主要诊断直接相关的关键体征，无论阳性或阴性，在专科检查和体格检查中都没有记录（如阑尾炎不写右下腹压痛和反跳痛，脑梗死不写肌力和病理征）。所列诊断有误、排序不当或只是症状时，以病史和检查所指向的本次主要疾病为准。专科检查一栏为空、但体格检查已写出这些体征的，不算缺陷。
  - id: EN-FZ-01-V1
    field: lab_exam
    issue_type: EXAM_RECORD_NORM
    deduction: 1
    title: 辅助检查记录要素不全
    title_de: Untersuchung ohne Ort, Datum, Art oder Ergebnis
    title_en: A test lacks place, date, item or result
    definition: 辅助检查一栏所列的已完成检查，至少有一项缺少检查机构、日期、项目名称或结果。“本院”“我院门诊”“外院”算有机构。写在前面的机构和日期可由其后同一来源的检查共用，但不适用于它之前的检查（写明“以上”的除外），也不适用于另有来源的检查（如另一家医院的、患者自带的）。该栏为空或写“暂无”，以及注明结果未回的检查，不算缺陷。现病史中转述的检查不按本条评判。
  - id: IC-RZCB-01-V1
    field: diagnosis_list
    issue_type: INFO_COMPLETENESS
    deduction: 3
    title: 诊断遗漏
    title_de: Eine Diagnose fehlt
    title_en: A diagnosis is omitted
    definition: 病史中仍然存在或仍在治疗的疾病，或者检查已经明确的、需要处理的疾病，没有列入初步诊断（初始诊断、入院诊断）。已治愈的旧病、陈旧的手术和无临床意义的轻微异常不要求列入。主要诊断写错或写成症状的，归 DQ-RZ-01-V1 或 DQ-RZ-02-V1，不因同一疾病另报本条。
  - id: EN-RZCB-01-V1
    field: diagnosis_list
    issue_type: EXAM_RECORD_NORM
    deduction: 1
    title: 诊断排序不当
    title_de: Diagnosen in falscher Reihenfolge
    title_en: Diagnoses out of order
    definition: 诊断没有按“本次住院的主要疾病、其并发症、其他合并症”的次序排列，如把无关的慢性病排在主要疾病或其并发症之前。合并症彼此之间的先后不作要求；因并发症住院的，该并发症与其原发病谁在前均可。能解释主诉的疾病根本不在诊断之中的，归 DQ-RZ-01-V1。
  - id: DQ-RZ-01-V1
    field: admission_diagnosis
    issue_type: DIAGNOSIS_QUALITY
    deduction: 3
    title: 诊断与主诉不符
    title_de: Diagnose folgt nicht aus der Hauptbeschwerde
    title_en: Diagnosis does not follow from the complaint
    definition: 所列诊断没有一个能解释主诉，或主要诊断的部位、侧别与主诉相抵触。能解释主诉的诊断已经列出、只是不在首位的，归 EN-RZCB-01-V1；诊断只是复述症状的，归 DQ-RZ-02-V1。
  - id: DQ-RZ-02-V1
    field: admission_diagnosis
    issue_type: DIAGNOSIS_QUALITY
    deduction: 3
    title: 以症状代替诊断
    title_de: Symptom statt Diagnose
    title_en: A symptom given as the diagnosis
    definition: 主要诊断只是一个症状或体征（如“腹痛”“头晕”“发热待查”），没有给出疾病名称。“待查”之后列出了可能疾病的（如“发热待查：肺炎？”），以及本身就是规范病名的（如“偏头痛”“不稳定型心绞痛”），不算缺陷。
