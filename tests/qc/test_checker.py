import pytest

from clinsuite.kinds.qc.checker import check_note
from clinsuite.kinds.qc.note_sections import sections
from clinsuite.kinds.qc.problems import RuleBook
from support.qc import RULES, note_text

BOOK = RuleBook(list(RULES.values()))
WELL = "发病以来睡眠可。"


def found(**changed):
    return " ".join(each.rule_id[:-3] for each in check_note(note_text(**changed), BOOK))


@pytest.mark.parametrize(
    ("complaint", "expected"),
    [
        ("咳嗽3天", ""),
        ("咳嗽*天", ""),
        ("咳嗽数日", ""),
        ("咳嗽３天", ""),
        ("反复咳嗽", "IC-ZS-01"),
        ("咳嗽，2024年3月起", "IC-ZS-01"),
        ("None", "IC-ZS-01"),
        ("咳" * 18 + "，3天。", ""),
        ("咳" * 19 + "3天", "EN-ZS-01"),
        ("拉肚子3天", "EN-ZS-01"),
        ("发热、咳嗽伴胸痛3天，加重3天", ""),
        ("发热、咳嗽、咳痰伴胸痛3天", "EN-ZS-01"),
    ],
)
def test_complaint(complaint, expected):
    assert found(主诉=complaint) == expected


@pytest.mark.parametrize(
    ("stated", "told", "differs"),
    [
        ("1周", "7天前", False),
        ("半年", "6个月前", False),
        ("半月", "2周前", False),
        ("2年余", "2年前", False),
        ("1年半", "18个月前", False),
        ("10余天", "十二天前", False),
        ("1天", "24小时前", False),
        ("3天", "入院前3天", False),
        ("3天", "*天前", False),
        ("3天", "2024年3月1日起病，1天前", False),
        ("5年，加重3天", "5年前起病，近3天", False),
        ("5年，加重3天", "5年前起病，今晨", False),
        ("1天", "昨晚步行近两小时后", False),
        ("10小时", "昨夜起病，2小时前", False),
        ("2天", "前天起病，1小时前", False),
        ("3天", "于睡前2小时", False),
        ("3天", "今晨来院，诉", False),
        ("5年，加重1天", "5年前起病，2年前住院，昨日", False),
        ("2周", "昨晚", True),
        ("3天", "近2周", True),
        ("1天", "3天前起病，今晨", True),
        ("3天", "2天前", True),
        ("3天", "2周前", True),
        ("2年余", "3年前", True),
        ("3天", "因“咳嗽3天”入院。两周前", True),
        ("3天", "2周前起病，服药3天，", True),
        ("5年，加重3天", "5年前起病，2周前", True),
    ],
)
def test_onset(stated, told, differs):
    assert found(主诉=f"咳嗽{stated}", 现病史=f"患者{told}咳嗽。{WELL}") == "CO-XB-04" * differs


@pytest.mark.parametrize(
    ("history", "missing"),
    [
        ("纳眠可。", False),
        ("体重无变化。", False),
        ("", True),
        ("因饮食不洁、精神紧张起病。", True),
    ],
)
def test_general_condition(history, missing):
    assert found(现病史=f"3天前咳嗽。{history}") == "IC-XB-03" * missing


@pytest.mark.parametrize(
    ("tests", "faulty"),
    [
        ("None", False),
        ("暂无。", False),
        ("血培养结果未回。", False),
        ("血常规（****-**-**，外院）：正常。", False),
        ("3月2日我院门诊血常规正常；胸片正常。", False),
        ("血常规：白细胞12.5×10^9/L。", True),
        ("胸部CT（2024-03-02，本院）：肺炎；左侧：积液。同日心电图：正常。", False),
        ("胸部CT（2024-03-02，本院）：肺炎；左侧：积液。", False),
        ("胸部CT（2024-03-02，本院）：肺炎。心电图：正常。", True),
        ("胸部CT（2024-03-02，本院）：肺炎。心电图（外院）：正常。", True),
        ("心电图：正常。2024-03-02本院胸片：正常。", True),
        ("心电图：正常。2024-03-02本院生化：均在参考范围（空腹）。", True),
        ("外院肝功能：正常。2024-03-02本院胸片：正常。", True),
        ("2024-03-02外院胸片：正常。本院心电图：正常。", True),
        ("2024-03-02本院胸片：正常。自带彩超：正常。", True),
        ("2024-03-02本院胸片：正常。心电图：正常。本院彩超：正常。", False),
        ("2024-03-02外院胸片：正常。同日我院心电图：正常。", False),
        ("心电图：正常。胸片：正常。以上为2024-03-02本院结果。", False),
        ("心电图：正常。胸片：正常（2024-03-02，本院）。", False),
        ("2024-03-02本院行腹部彩超检查。", True),
        ("2024-03-02本院行腹部彩超检查。肝胆未见异常。", False),
        ("2024-03-02本院行腹部彩超未见异常。", False),
        ("2024-03-02本院已查血培养，结果未回。", False),
        ("2024-03-02外院检查结果：未见异常。", True),
        ("2024-03-02外院化验：血钾正常。", False),
        ("本院血常规：正常。", True),
        ("2024.3.2血常规：正常。", True),
    ],
)
def test_tests(tests, faulty):
    assert found(辅助检查=tests) == "EN-FZ-01" * faulty


@pytest.mark.parametrize(
    ("reported", "past", "contradicts"),
    [
        ("曾行胆囊切除术。", "否认手术、外伤史。", True),
        ("", "阑尾切除术后。否认外伤及手术史。", True),
        ("曾行胆囊切除术。", "手术史：无。", True),
        ("在外院输注红细胞2U。", "无输血史。", True),
        ("", "对青霉素过敏。否认食物、药物过敏史。", True),
        ("曾行胆囊切除术。", "否认其他手术史。", False),
        ("曾行胆囊切除术。", "除上述外，否认手术史。", False),
        ("拟行胆囊切除术，建议手术，为行手术入院。", "否认手术史。", False),
        ("", "曾行甲状腺切除术。否认腹部手术史。", False),
        ("", "曾行阑尾切除术。无心脏手术及外伤史。", False),
        ("", "曾行心脏瓣膜置换术。无心脏手术及外伤史。", True),
        ("曾行胆囊切除术。", "没有手术史。", True),
        ("曾行胆囊切除术。", "否认各类手术史。", True),
        ("曾行胆囊切除术。", "从未做过手术。", True),
        ("曾行胆囊切除术。", "否认外伤手术史。", True),
        ("未输血。", "否认输血史。", False),
        ("", "曾输血，无输血反应。", False),
        ("", "过敏性鼻炎，对花粉过敏。否认药物过敏史。", False),
        ("", "对海鲜过敏。否认药物过敏史。", False),
        ("", "对青霉素过敏。否认食物过敏史。", False),
    ],
)
def test_reported_and_denied(reported, past, contradicts):
    assert found(现病史=f"3天前咳嗽。{reported}{WELL}", 既往史=past) == "CO-XB-02" * contradicts


def test_headings():
    text = "主  诉:咳嗽\n【现病史】\n一行\n查体时咳嗽\n既往病史： None\n初始诊断： ['肺炎']"
    assert sections(text) == {
        "chief_complaint": "咳嗽",
        "history_present": "一行\n查体时咳嗽",
        "history_past": "",
        "diagnosis_list": "['肺炎']",
    }


def test_only_the_users_rules_are_reported():
    assert check_note(note_text(主诉="拉肚子"), RuleBook([RULES["DQ-RZ-01-V1"]])) == []
