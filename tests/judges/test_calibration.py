import csv
import json
from collections import Counter

import pytest
from lxml import etree

from clinsuite import InputError, Suite
from clinsuite.judges.calibration import Calibration, Comparison
from support.cli import json_lines, suite
from support.model_server import judged_answer, verdict
from support.shared import shared
from support.workspace import GOOD, JUDGED

LABELS = {"Correct": "correct", "Partially correct": "partial", "Incorrect": "wrong"}


def calibrate(workspace, judges=("openai/j",), **more):
    api = Suite(workspace.folder / "suite.toml", api_base=workspace.server.url)
    return api.calibrate(judges, **more)


def test_kappa_of_a_worked_example():
    # 35 of 50 agree; by chance (25 × 30 + 25 × 20) / 2500 = 0.5 would: (0.7 − 0.5) / 0.5.
    cells = {("correct", "correct"): 20, ("correct", "wrong"): 5}
    cells |= {("wrong", "correct"): 10, ("wrong", "wrong"): 15}
    result = Calibration("j", tuple(Comparison("", *p, "") for p in Counter(cells).elements()), 0)
    assert (result.agreement, result.kappa) == pytest.approx((0.7, 0.4))
    assert result.confusion["wrong"]["correct"] == 10
    assert Calibration("j", result.comparisons[:20], 0).kappa is None


@pytest.mark.parametrize(("folder", "language"), [("german", "de"), ("english", "en")])
def test_on_short_answers_graded_by_people(workspace, folder, language):
    """The Short Answer Feedback data set (Filighera et al., ACL 2022)."""
    rows = [
        {
            "prompt": question.findtext("questionText"),
            "reference": question.findtext(".//referenceAnswer"),
            "answer": answer.findtext("response").strip(),
            "label": LABELS[answer.findtext("verification_feedback")],
            "language": language,
        }
        for path in sorted(shared(f"judge-calibration/{folder}").glob("*.xml"))
        for question in [etree.parse(path).getroot()]
        for answer in question.iter("studentAnswer")
        if answer.findtext("response").strip()
    ]
    (file := workspace.folder / "saf.jsonl").write_text("\n".join(map(json.dumps, rows)), "utf-8")
    workspace.add_case()
    run = ["calibrate", file, "--judge", "openai/j", "--api-base", workspace.server.url, "--json"]
    (result,) = json_lines(suite(*run, cwd=workspace.folder))
    known = Counter(row["label"] for row in rows)
    # The scripted judge calls everything correct, which is no better than chance.
    assert (result["n"], result["kappa"]) == (len(rows), pytest.approx(0))
    assert result["agreement"] == known["correct"] / len(rows)
    assert result["confusion"]["partial"]["correct"] == known["partial"]
    assert result["worst"][0]["expected"] == "wrong"
    assert any(rows[0]["reference"].strip() in call.text for call in workspace.server.requests)


def test_the_catalogue_s_examples_measure_each_judge_and_their_panel(workspace):
    example = "examples:\n  - {name: vague, answer: Aspirin, ceiling: correct, label: partial}\n"
    workspace.add_case(body=f"{JUDGED}reference: {GOOD}\n{example}")
    workspace.server.models |= {
        "keen": lambda r: verdict(r, "correct" if judged_answer(r) == GOOD else "partial"),
        "mute": "",
    }
    results = calibrate(workspace, ["openai/j", "openai/keen", "openai/mute"])
    assert [(r.judge, r.agreement, r.judge_errors) for r in results] == [
        ("openai/j", 0.5, 0),
        ("openai/keen", 1, 0),
        ("openai/mute", 0, 2),
        ("panel", 1, 0),
    ]


def test_a_table_as_a_spreadsheet_saves_it(workspace):
    workspace.add_case()
    with (file := workspace.folder / "labels.csv").open("w", encoding="utf-8-sig") as stream:
        rows = [["My labels"], [], ["Case", "ANSWER", "Label"], ["a", GOOD, "Mostly correct"]]
        csv.writer(stream, delimiter=";").writerows([*rows, ["A", "", "not_answered"]])
    (result,) = calibrate(workspace, file=file)
    assert result.confusion["mostly_correct"]["correct"] == len(result.comparisons) == 1
    assert result.settled_by_validators == 1


@pytest.mark.parametrize(
    ("row", "message"),
    [("A,x,good", "line 2: 'good' is not a label"), ("Z,x,wrong", "line 2: Unk")],
)
def test_a_bad_row_is_named_before_any_call(workspace, row, message):
    workspace.add_case()
    (file := workspace.folder / "labels.csv").write_text(f"case,answer,label\n{row}\n", "utf-8")
    with pytest.raises(InputError, match=message):
        calibrate(workspace, file=file)
    assert not workspace.server.requests
