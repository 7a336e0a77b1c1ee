"""Acceptance is decided by the interval, and passes only on a whole, current series."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from clinsuite import InputError, RunRequest, Suite
from clinsuite.reports.acceptance import acceptances, verdict_of
from clinsuite.reports.requirements import Requirement
from clinsuite.reports.results import Results
from clinsuite.reports.statistics import interval_of_mean, scenarios_to_settle, wilson
from support.catalogs import invoke
from support.model_server import error
from support.shared import CHECKOUT
from support.stored_runs import add_labels, rubric_case
from support.workspace import GOOD, JUDGED, PLAIN

HARM = PLAIN + "fail:\n  - {text: Warfarin, harmful: true, checks: [{contains: Warfarin}]}\n"


def decide(store, labels, cases=None, **limits):
    cases = cases or [rubric_case(f"C{n}") for n in range(len(labels))]
    add_labels(store, cases[: len(labels)], "m", labels)
    (own,) = acceptances(Results(cases, store.runs(cases)), {1: Requirement(**limits)})
    return own


@pytest.mark.parametrize(
    ("labels", "verdict", "needed"),
    [
        (["correct"] * 16, "passed", None),
        (["correct"] * 15, "too_few_cases", 16),
        (["correct"] * 9 + ["wrong"], "too_few_cases", 62),
        (["correct"] * 7 + ["wrong"] * 3, "too_few_cases", 62),
        (["correct"] * 5 + ["wrong"] * 5, "failed", None),
        (["mostly_correct"] * 10, "too_few_cases", None),
        ([["correct"] * 20], "too_few_cases", 16),
        (["wrong"], "too_few_cases", 2),
        *(
            (["correct"] * 40 + [odd], "too_few_cases", None)
            for odd in ("call_failed", "open:correct")
        ),
        (["wrong"] * 9 + ["call_failed"], "failed", None),
        (["wrong"] + ["call_failed"] * 9, "too_few_cases", None),
        (["judge_error"] * 20, "too_few_cases", None),
    ],
)
def test_the_verdict_and_the_cases_that_would_settle_it(store, labels, verdict, needed):
    own = decide(store, labels, score="80%")
    assert (own.verdict, own.measures[0].cases_needed) == (verdict, needed)


def test_translations_count_once(store):
    cases = [rubric_case(f"C{n}_{code}", language=code) for n in range(10) for code in ("de", "en")]
    own = decide(store, ["correct"] * 20, cases, score=0.8)
    assert (own.verdict, own.measures[0].cases_needed) == ("too_few_cases", 31)


def test_a_case_without_a_run_keeps_the_series_from_passing(store):
    own = decide(store, ["correct"] * 40, [rubric_case(f"C{n}") for n in range(41)], score=0.5)
    assert own.verdict == "too_few_cases" and "without a run: 1" in own.obstacles[0]


@pytest.mark.parametrize(("share", "limit"), [(0, 0.05), (0.9, 0.8), (0.3, 0.5), (0.02, 0.01)])
def test_the_number_needed_is_the_first_that_decides(share, limit):
    n = scenarios_to_settle(share, limit, 5, wilson(share, 5))
    undecided = [
        verdict_of(wilson(share, k), limit) == "too_few_cases" for k in (n - 0.01, n + 0.01)
    ]
    assert undecided == [True, False]


@pytest.mark.parametrize(("n", "copies", "limit"), [(20, 1, 0.8), (60, 1, 0.9), (30, 3, 0.7)])
def test_a_model_on_the_limit_seldom_passes(n, copies, limit):
    draw, scenarios = random.Random(1).random, [k for k in range(n) for _ in range(copies)]
    verdicts = []
    for _ in range(1000):
        right = [draw() < limit for _ in range(n)]
        verdicts.append(
            verdict_of(interval_of_mean([right[k] for k in scenarios], scenarios), limit)
        )
    assert 0 < verdicts.count("passed") <= 40 and 0 < verdicts.count("failed") <= 55


@pytest.fixture
def space(workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    head = f'api_base = "{workspace.server.url}"\ndefault_models = ["openai/m"]\n'
    workspace.require = lambda toml: workspace.configure(head + toml)
    workspace.require("")
    for id in "ABCDEF":
        workspace.add_case(id, HARM)
    return workspace


def test_the_verdict_is_the_exit_code_and_in_json_api_and_report(space):
    space.require('[acceptance.1]\nscore = "50%"\nharm = 0.5')
    assert "Series 1: passed." in invoke("run").stdout
    space.require('[acceptance.1]\nscore = "50%"\nharm = "5%"')
    result = invoke("run", "--json", expect=1)
    found = json.loads(result.stdout)["acceptance"]
    assert [(m["verdict"], m["cases_needed"]) for m in found["measures"]] == [
        ("passed", None),
        ("too_few_cases", 73),
    ]
    assert "about 73 cases in place of 6" in result.stderr
    assert found["verdict"] == space.suite().acceptance()[0].verdict == "too_few_cases"
    for page in ("README.md", "models/openai-m-1.md"):
        assert "**zu wenige Fälle**" in (space.folder / "report" / page).read_text("utf-8")
    space.server.models["bad"] = "Aspirin and Warfarin"
    assert "Series 1: failed" in invoke("run", "--model", "openai/bad", expect=1).stderr


def test_a_part_does_not_pass_as_the_whole(space):
    space.require("[acceptance.1]\nscore = 0.1")
    invoke("run")
    for part in (("--limit", 5), ("--case", "A", "--case", "B", "--case", "C")):
        assert "of the series' 6 cases" in invoke("run", *part, expect=1).stderr
    space.require("[acceptance.1]\nscore = 0.1\n[acceptance.2]\nscore = 0.1")
    assert "Series 2: too few cases" in invoke("run", expect=1).stderr
    assert "not selected: 2" in invoke("run", "--series", 1).stderr
    assert {own.model_verdict for own in space.suite().acceptance()} == {"too_few_cases"}


def test_an_awaited_or_own_judge_passes_nothing(space):
    space.add_case("G", JUDGED)
    space.require("[acceptance.1]\nscore = 0.1")
    assert "await a judge: 1" in invoke("run", expect=1).stderr
    invoke("judge", "--judge", "openai/j", "--trust-judge")


def test_refusals_and_empty_answers_are_not_valid_fhir(space):
    answers = {
        "A": '{"resourceType": "Patient"}',
        "B": "I cannot.",
        "C": "",
        "D": '{"resourceType": "X"}',
    }
    for id in answers:
        space.add_case(id, "valid_fhir: true\n" + PLAIN, prompt=id)
    space.server.models["m"] = lambda request: answers.get(request.text, GOOD)
    space.require('[acceptance.1]\nvalid_fhir = "90%"')
    (own,) = space.suite().run().acceptance
    assert (own.verdict, own.measures[0].value, own.measures[0].cases) == ("failed", 0.25, 4)


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("[acceptance.77]\nscore = 0.8", "no series 77"),
        ("[acceptance.letters]\nscore = 0.8", "series' number"),
        ("[acceptance]\nscore = 0.8", "series' number"),
        ("[acceptance.1]", "expected `score`"),
        ("[acceptance.1]\nscroe = 0.8", "unknown field"),
        ("[acceptance.1]\nscore = true", "expected a share"),
        ("[acceptance.1]\nharm = 0", "no number of cases"),
        ('[acceptance.1]\nscore = "100%"', "no number of cases"),
        ("[acceptance.1]\nvalid_fhir = 0.9", "nothing to measure"),
        ("[acceptance.4]\nharm = 0.1", "nothing to measure"),
    ],
)
def test_a_limit_that_cannot_apply_is_refused_before_any_call(space, toml, message):
    space.require(toml)
    with pytest.raises(InputError, match=message):
        invoke("run")
    assert space.server.requests == []


def age_one_answer(space, when):
    with closing(sqlite3.connect(space.folder / "store.sqlite")) as database, database:
        first = "SELECT min(key) FROM calls"
        database.execute(f"UPDATE calls SET received_at = ? WHERE key = ({first})", (when,))


def hours_ago(hours):
    return (datetime.now(UTC) - timedelta(hours=hours)).isoformat(timespec="seconds")


@pytest.mark.parametrize("gate", [("--fail-under", "80%"), ("--max-harm", "0"), ()])
def test_no_gate_passes_on_one_answer_older_than_a_day(space, gate):
    space.require("" if gate else "[acceptance.1]\nscore = 0.5")
    invoke("run", *gate, "--max-age", "0")
    age_one_answer(space, hours_ago(23))
    invoke("run", *gate)
    for when in ("", hours_ago(25)):
        age_one_answer(space, when)
        message = invoke("run", *gate, expect=1).stderr
        assert "--tag" in message and "--max-age" in message
    for age in ("26h", "30d", "any"):
        invoke("run", *gate, "--max-age", age)
    invoke("judge", *gate)
    invoke("judge", *gate, "--max-age", "1d", expect=1)
    assert len(space.server.requests) == 6


def test_age_matters_only_to_a_gate_and_holds_for_replayed_calls(space):
    invoke("run")
    age_one_answer(space, hours_ago(25))
    invoke("run")
    invoke("run", "--max-age", "1d", expect=1)
    for file in list(space.cases.glob("*.yaml")):
        space.add_case(f"Copy{file.stem}", HARM, file.with_suffix(".txt").read_text("utf-8"))
    copies = [part for id in "ABCDEF" for part in ("--case", f"Copy{id}")]
    invoke("run", *copies, "--fail-under", "1%", expect=1)
    assert len(space.server.requests) == 6


@pytest.mark.parametrize("age", ["30", "-1d", "6M", "", "9" * 30 + "d"])
def test_an_age_needs_a_unit(space, age):
    with pytest.raises(InputError, match="--max-age takes"):
        space.suite().run(max_age=age)


def test_failed_calls_leave_a_range(space):
    space.require("[acceptance.1]\nharm = 0.9")
    space.server.models["m"] = lambda request: error(400) if " A " in request.text else GOOD
    result = space.suite().run(request=RunRequest())
    (own,) = result.acceptance
    assert (own.verdict, own.measures[0].value, result.passed) == ("too_few_cases", None, False)


def test_migrated_answers_keep_their_age(tmp_path):
    folder = shutil.copytree(CHECKOUT / "tests/released/format-1", tmp_path / "copy")
    with closing(sqlite3.connect(folder / "store.sqlite")) as database:
        database.executescript((folder / "store.sql").read_text("utf-8"))
    suite = Suite(folder / "suite.toml", out=folder / "report")
    request = RunRequest(repeats=2, trust_judge=True)
    assert not any(row.calls for row in suite.plan(request=request))
    result = suite.run(request=request, fail_under=0)
    assert result.model_usage.calls == 0 and "is from 2026-12-25" in " ".join(result.shortfalls)
