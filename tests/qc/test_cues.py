import pytest

from clinsuite.kinds.qc.cues import cue_predictions
from clinsuite.kinds.qc.problems import RuleBook
from support.qc import RULES, note_text

NO_CUE = {
    "现病史": "3天前咳嗽，无咯血，无胸痛。精神可。",
    "专科检查": "双肺呼吸音清。" * 10,
    "鉴别诊断": "肺结核。",
}


def fired(rules, **changed):
    problems = cue_predictions(note_text(**NO_CUE | changed), RuleBook(list(rules)))
    return " ".join(problem.rule_id[:-3] for problem in problems)


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({}, ""),
        ({"主诉": "胸痛3h"}, "IC-ZS-01"),
        ({"主诉": "脐周疼痛"}, ""),
        ({"现病史": "无咯血，无胸痛，予对症治疗。精神可。"}, "IC-XB-01"),
        ({"现病史": "无明显诱因四肢无力，不伴发热、头痛。精神可。"}, "IC-XB-02"),
        ({"现病史": "无咯血，无胸痛。纳眠可。"}, "IC-XB-03"),
        ({"现病史": "无咯血，无胸痛。已确诊。精神可。"}, "IC-JW-01"),
        ({"既往史": "口服降压药。"}, "EN-JW-01"),
        ({"专科检查": "None"}, "IC-ZK-01"),
        ({"初步诊断": "['高血压急症', '痛风']"}, "EN-RZCB-01"),
        ({"初步诊断": "['丹毒', '高血压病']"}, "DQ-RZ-02"),
    ],
)
def test_each_cue_fires_on_the_surface_alone(changed, expected):
    assert fired(RULES.values(), **changed) == expected


def test_a_note_without_a_differential_diagnosis():
    book = RuleBook([RULES["DQ-RZ-01-V1"]])
    assert [problem.rule_id for problem in cue_predictions(note_text(), book)] == ["DQ-RZ-01-V1"]


def test_only_the_users_rules_are_reported():
    assert fired([RULES["EN-FZ-01-V1"]], 主诉="咳嗽") == ""
