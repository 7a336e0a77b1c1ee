import csv
import json
from collections import Counter

import pytest
from lxml import etree

from clinsuite import InputError, Suite
from clinsuite.catalog.errors import Stopped
from clinsuite.catalog.selection import Selection
from clinsuite.judges.calibration import CLASSES, Calibration, Comparison
from support.cli import json_lines, suite
from support.model_server import error, judged_answer, verdict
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
    [("A,x,good", "row 2: 'good' is not a label"), ("Z,x,wrong", "row 2: Unk")],
)
def test_a_bad_row_is_named_before_any_call(workspace, row, message):
    workspace.add_case()
    (file := workspace.folder / "labels.csv").write_text(f"case,answer,label\n{row}\n", "utf-8")
    with pytest.raises(InputError, match=message):
        calibrate(workspace, file=file)
    assert not workspace.server.requests


def calibration_of(table, **more):
    comparisons = (
        Comparison("", known, given, "")
        for known, row in zip(CLASSES, table, strict=True)
        for given, count in zip((*CLASSES, None), row, strict=False)
        for _ in range(count)
    )
    return Calibration("j", tuple(comparisons), 0, **more)


def test_weighted_kappa_equals_statsmodels():
    # The values are those of `cohens_kappa(table, wt="quadratic")`, whose interval is asymptotic.
    result = calibration_of(
        [[1520, 266, 124, 66], [234, 1512, 432, 78], [117, 362, 1772, 205], [36, 82, 179, 492]]
    )
    assert (result.weighted_kappa, result.kappa) == pytest.approx((0.70233425, 0.59538883))
    assert result.weighted_kappa_interval == pytest.approx((0.6859, 0.7188), abs=0.002)
    small = calibration_of([[38, 5, 0, 1], [33, 11, 3, 0], [10, 14, 5, 6], [3, 7, 3, 10]])
    assert small.weighted_kappa == pytest.approx(0.52457646)
    assert small.weighted_kappa_interval == pytest.approx((0.4069, 0.6423), abs=0.03)


def test_weighted_kappa_at_the_edges():
    few = calibration_of([[3], [], [], [0, 0, 0, 3]])
    low, high = few.weighted_kappa_interval
    assert low < 0.6 and high == few.weighted_kappa == 1
    one_label = calibration_of([[5], [], [], []])
    assert one_label.weighted_kappa is one_label.weighted_kappa_interval is None
    assert calibration_of([[0, 0, 0, 0, 3], [], [], [0, 0, 0, 0, 3]]).weighted_kappa == 0


def test_errors_that_gather_in_one_scenario_widen_the_interval():
    table = [[40, 0, 0, 10], [], [], [0, 0, 0, 50]]
    gathered = calibration_of(table, scenarios=tuple(str(n // 10) for n in range(100)))
    spread = calibration_of(table, scenarios=tuple(str(n % 10) for n in range(100)))
    assert gathered.weighted_kappa_interval[0] < spread.weighted_kappa_interval[0] - 0.2


def test_wrong_and_not_answered_are_one():
    pairs = [("wrong", "not_answered"), ("not_answered", "wrong"), ("correct", "correct")]
    result = Calibration("j", tuple(Comparison("", *pair, "") for pair in pairs), 0)
    assert (result.agreement, result.kappa, result.weighted_kappa) == (1, 1, 1)
    assert result.confusion["wrong"]["wrong"] == 2 and not result.worst()


@pytest.fixture
def labels(workspace):
    workspace.add_case("A")
    workspace.add_case("B")
    (file := workspace.folder / "labels.csv").write_text(
        "id,case,prompt,reference,language,answer,label\n"
        f"a,A,,,,{GOOD},correct\nb,B,,,,{GOOD},partial\n"
        "de,,Welches Mittel?,ASS,DE,ASS,correct\nen,,Which drug?,,en,None,wrong\n",
        "utf-8",
    )
    return file


@pytest.mark.parametrize(
    ("selection", "names"),
    [
        (Selection(languages=["de"]), ["de"]),
        (Selection(languages=["EN"]), ["a", "b", "en"]),
        (Selection(series=[1]), ["a", "b"]),
        (Selection(cases=["b"]), ["b"]),
        (Selection(limit=1), ["a"]),
    ],
)
def test_filters_pick_a_file_s_rows(workspace, labels, selection, names):
    (result,) = calibrate(workspace, selection=selection, file=labels)
    assert [item.name for item in result.comparisons] == names
    assert len(workspace.server.requests) == len(names)


def test_filters_that_cannot_be_honoured_are_refused(workspace, labels):
    with pytest.raises(InputError, match="No row"):
        calibrate(workspace, selection=Selection(languages=["zh"]), file=labels)
    labels.write_text("prompt,answer,label\nWelches Mittel?,ASS,correct\n", "utf-8")
    with pytest.raises(InputError, match=r"row 2: .*states none"):
        calibrate(workspace, selection=Selection(languages=["de"]), file=labels)
    with pytest.raises(InputError, match="No row"):
        calibrate(workspace, selection=Selection(series=[1]), file=labels)
    assert not workspace.server.requests


def test_the_command_says_when_the_judge_saw_a_reference(workspace, labels):
    run = ["calibrate", labels, "--judge", "openai/j", "--api-base", workspace.server.url]
    text = suite(*run, cwd=workspace.folder).stdout
    assert sum("## Expected result" in call.text for call in workspace.server.requests) == 1
    assert "a reference for 1 of 4 answers" in text and "weighted kappa 0.00 (95 %" in text


@pytest.mark.parametrize("judges", [["openai/down"], ["openai/j", "openai/k", "openai/down"]])
def test_an_outage_is_no_disagreement(workspace, labels, judges):
    workspace.server.models["k"] = verdict
    workspace.server.models["down"] = lambda r: error(503) if "ASS" in r.text else verdict(r)
    with pytest.raises(Stopped, match=r"openai/down .*503.* 3 of 4 .*same command"):
        calibrate(workspace, judges, file=labels)
    workspace.server.models["down"] = verdict
    before = len(workspace.server.requests)
    assert {result.agreement for result in calibrate(workspace, judges, file=labels)} == {0.5}
    assert len(workspace.server.requests) == before + 1


def test_a_judge_that_is_given_up_exits_1(workspace, labels):
    labels.write_text("prompt,answer,label\n" + "".join(f"Q,{n},wrong\n" for n in range(99)))
    workspace.configure('[models."openai/j"]\nretries = 0\nconcurrency = 99')
    workspace.server.models["j"] = error(503)
    run = ["calibrate", labels, "--judge", "openai/j", "--api-base", workspace.server.url]
    result = suite(*run, cwd=workspace.folder, expect=1)
    assert "same command" in result.stderr and not result.stdout
