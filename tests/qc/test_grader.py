import json

import pytest

from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from clinsuite.judges.core import Attempt, Context, rubric_hash
from clinsuite.kinds.qc.answers import read_answer
from clinsuite.kinds.qc.case import QcCase
from clinsuite.kinds.qc.kind import KIND
from clinsuite.kinds.qc.problems import labels_of
from clinsuite.kinds.qc.scoring import total
from support.qc import RULES, answer, note_text, problem

ONE = problem("IC-ZS-01", "含 ``` 和 ]} 的描述")
FINAL, DRAFT = answer(ONE), answer(problem("EN-ZS-01"))
LABEL = {"rule_id": "IC-ZS-01-V1", "description": "缺陷", "evidence": ["咳嗽"]}


def case(**fields):
    own = {"id": "N", "series": 4, "prompt": note_text(), "prompt_sha256": "", "defects": [LABEL]}
    return QcCase(**{"kind": "qc", "rules": list(RULES.values()), **own, **fields})


@pytest.mark.parametrize(
    "text",
    [
        FINAL,
        json.dumps([ONE]),
        json.dumps(ONE),
        json.dumps([{"record_id": "1", "problems": [ONE]}]),
        f"```json\r\n{FINAL}\r\n```",
        f"<think>{DRAFT}</think>\n{FINAL}",
        f"{DRAFT}</think>{FINAL}",
        f"<unused94>thought\n```\n{DRAFT}\n```<unused95>{FINAL}",
        f'~~~json\n{FINAL}\n~~~\n其中：\n```json\n{{"rule_id": "X"}}\n```',
        f'诊断为["肺炎"]，见{{"注": 1}}。初稿 {DRAFT}，最终：{FINAL} 以上。[]',
        f'结果：\n```json\n{FINAL}\n```\n无缺陷时应为 {{"problems": []}}。',
        f"结果：\n```\n{DRAFT}\n```\n更正：\n```\n{FINAL}\n```",
        f'{{"problems": [{{"rule_id": …}}]}} 是格式。{FINAL}',
    ],
)
def test_the_final_list_is_read(text):
    assert [each._asdict() for each in read_answer(text)] == [ONE]


@pytest.mark.parametrize("text", ["[]", '{"problems": []}', "没有缺陷：\n```json\n[]\n```"])
def test_an_empty_list_is_readable(text):
    assert read_answer(text) == []


@pytest.mark.parametrize(
    "text",
    [
        *("", "没有缺陷。", "null", '{"problems": "无"}', "初步诊断为 []"),
        answer(ONE, ONE)[:-20],
        f"{DRAFT} 更正：{FINAL[:-5]}",
        f"<think>{FINAL}",
        *(piece * 200_000 for piece in ("[", '{"a":', '{"a"x', "```\n", "[ ", "9")),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_unreadable_counts_as_nothing_found(text):
    grade = KIND.assess(case(), Attempt(text), Context())
    assert (grade.status, grade.score, grade.details["unreadable"]) == ("graded", 0, True)
    assert [grade.counts[key] for key in ("tp", "fp", "fn", "unreadable")] == [0, 0, 1, 1]


def test_made_up_entries_are_false_positives():
    text = answer(ONE, problem("IC-ZS-01", rule_id="XX"), "EN-ZS-01-V1", None)
    grade = KIND.assess(case(), Attempt(text), Context())
    assert [grade.counts[key] for key in ("tp", "fp", "fn")] == [1, 3, 0]
    assert grade.details["predicted_points"] == 97


def test_definitions_are_sent_and_labels_are_not():
    system, user = case(system="任务").messages
    assert user["content"] == note_text()
    assert system["content"].startswith("任务\n\n")
    assert all(rule.definition in system["content"] for rule in RULES.values())
    cheaper = [rule.model_copy(update={"deduction": 0}) for rule in RULES.values()]
    for other in (case(defects=[]), case(threshold=80), case(rules=cheaper)):
        assert other.request_hash == case().request_hash
        assert rubric_hash(other) != rubric_hash(case())


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"defects": [LABEL | {"evidence": ["头痛"]}]}, "not in the note"),
        ({"defects": [LABEL, LABEL]}, "labelled 2 times"),
        ({"defects": [LABEL, {"rule_id": "EN-ZS-01-V1", "description": "x"}]}, "no evidence"),
        ({"defects": [LABEL | {"description": " "}]}, "no description"),
        ({"near_misses": [{"rule_id": "IC-ZS-01-V1", "evidence": ["咳嗽"], "why": "x"}]}, "both"),
        ({"near_misses": [{"rule_id": "IC-ZS-01-V1", "evidence": [], "why": "x"}]}, "no evidence"),
    ],
)
def test_lint(fields, words):
    assert KIND.lint(case(), None, Context()) == []
    (fault,) = KIND.lint(case(**fields), None, Context())
    assert words in fault


def test_a_label_must_name_a_rule():
    with pytest.raises(ValueError, match="XX is not one of the `rules`"):
        case(defects=[LABEL | {"rule_id": "XX"}])


def test_the_bundled_notes_reward_their_labels_and_not_a_constant():
    cases = load_catalog().select(Selection(series=[4]))
    assert all(defect.evidence for each in cases for defect in each.defects)

    def pooled(grades):
        return KIND.metrics(total(grade.counts for grade in grades))

    answers = [answer(*(label._asdict() for label in labels_of(each))) for each in cases]
    perfect = map(KIND.assess, cases, map(Attempt, answers), [Context()] * len(cases))
    assert pooled(perfect)["score"] == pytest.approx(1)
    assert pooled(KIND.baselines(cases)["constant"].values())["score_extract"] < 0.35
