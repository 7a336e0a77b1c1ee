"""`compare --fail-if-worse`, the number of cases that a difference needs, and filtered reports."""

import json
import random

import pytest

from clinsuite import InputError, Selection
from clinsuite.reporting.results import compare
from clinsuite.reports.sign_flips import sign_flip_p
from clinsuite.reports.statistics import paired
from support.catalogs import invoke
from support.model_server import error
from support.stored_runs import add_labels, graded
from support.workspace import GOOD, PLAIN

HARM = PLAIN + "fail:\n  - {text: Warfarin, harmful: true, checks: [{contains: Warfarin}]}\n"
RIGHT = ["correct"] * 10


@pytest.mark.parametrize(
    ("a", "b", "shortfall"),
    [
        (RIGHT, RIGHT, None),
        (["wrong"] * 10, RIGHT, None),
        (RIGHT, ["wrong"] * 5 + RIGHT[5:], None),
        (RIGHT, ["wrong"] * 6 + RIGHT[6:], "lower score: C0, C1, C2, C3, C4, C5."),
        (RIGHT, RIGHT[1:], "only a was asked: C9"),
        (RIGHT[1:], RIGHT, None),
        (RIGHT[1:], [*RIGHT[1:], "call_failed"], "failed calls: 1"),
        (["call_failed", *RIGHT[1:]], RIGHT, "lacking for a: failed calls: 1"),
        (RIGHT, ["open:correct", *RIGHT[1:]], "await a judge: 1"),
        (RIGHT, ["judge_error"] * 10, "judge errors: 10"),
    ],
)
def test_the_gate_passes_only_on_what_is_known(store, ten, a, b, shortfall):
    for name, labels in {"a": a, "b": b}.items():
        add_labels(store, ten[: len(labels)], name, labels)
    (found,) = compare(ten, store, "a", "b")
    assert found.passed == (shortfall is None)
    assert (shortfall or "") in " ".join(found.shortfalls)


def test_compare_says_what_was_not_checked(store, ten):
    add_labels(store, ten, "a", RIGHT)
    add_labels(store, ten, "b", [graded("correct", not_checked={"profiles": ("urn:p",)})] * 10)
    (found,) = compare(ten, store, "a", "b")
    assert (found.not_checked_a, found.not_checked_b) == ({}, {"profiles": ("urn:p",)})
    assert "b, not checked: 1 profile" in found.text("en")


@pytest.mark.parametrize(("each_wins", "size"), [(0, 0.2), (0.1, 0.15), (0.25, 0.2)])
def test_the_cases_needed_find_the_difference_four_times_in_five(each_wins, size):
    wins = round(100 * each_wins)
    first, second = (
        [{"score": float(k // wins == side if wins else 0)} for k in range(100)] for side in (0, 1)
    )
    needed = paired(
        first, second, lambda counts: {"score": counts["score"] / 100}, True
    ).cases_needed(size)
    square, draw = max(2 * each_wins, size), random.Random(2).choices
    weights = [(square + size) / 2, (square - size) / 2, 1 - square]
    trials = (draw([1, -1, 0], weights, k=needed) for _ in range(200))
    assert 0.78 <= sum(sign_flip_p(gaps) < 0.05 for gaps in trials) / 200 <= 0.97


@pytest.fixture
def space(workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    workspace.configure(f'api_base = "{workspace.server.url}"\n')
    for id in "ABC":
        workspace.add_case(id, HARM)
    workspace.server.models |= {
        "old": lambda request: "Warfarin" if " A " in request.text else GOOD,
        "new": lambda request: "Warfarin" if " C " not in request.text else GOOD,
        "down": error(400),
    }
    invoke("run", "--model", "openai/old", "--model", "openai/new")
    return workspace


def test_one_new_harmful_answer_fails_the_gate(space):
    invoke("compare", "openai/old", "openai/new")
    result = invoke("compare", "openai/old", "openai/new", "--fail-if-worse", "--json", expect=1)
    assert json.loads(result.stdout)["new_harm_cases"] == ["B"]
    assert "gave none: B." in result.stderr
    assert "gate passes" in invoke("compare", "openai/new", "openai/old", "--fail-if-worse").stdout
    invoke("run", "--model", "openai/down", expect=1)
    invoke("compare", "openai/old", "openai/down", "--fail-if-worse", expect=1)


def test_a_smaller_difference_needs_more_cases(space):
    suite = space.suite()
    needed = [
        suite.compare("openai/old", "openai/new", detect=d)[0].cases_needed for d in (5, None)
    ]
    assert needed[0] > 3 * needed[1]
    for detect in (0, "100%", "much"):
        with pytest.raises(InputError, match="--detect takes"):
            suite.compare("openai/old", "openai/new", detect=detect)


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != ".gitignore")
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


@pytest.mark.parametrize("out", [(), ("--out", "report")])
def test_a_filtered_report_says_so_and_spares_the_full_one(space, out):
    full = files(space.folder / "report")
    invoke("report", *out, "--model", "openai/new", "--format", "html")
    invoke("report", *out, "--model", "openai/old", "--case", "A", "--case", "B")
    pages = files(space.folder / "report" / "filtered")
    assert files(space.folder / "report") == full | {f"filtered/{n}": t for n, t in pages.items()}
    assert {name for name in pages if name.startswith("cases/")} == {"cases/A.md", "cases/B.md"}
    for name, text in pages.items():
        assert "openai/new" not in text and "openai-new" not in name
        assert name.endswith(".svg") or "gefiltert (Modell: openai/old; Fälle: A, B)" in text


def test_a_filtered_report_takes_a_folder_of_its_own(space):
    for model in ("openai/old", "openai/new"):
        written = json.loads(invoke("report", "--out", "one", "--model", model, "--json").stdout)
        assert (written["path"], written["runs"]) == ("one/README.md", 3)
    assert [path.name for path in (space.folder / "one/models").iterdir()] == ["openai-new-2.md"]
    with pytest.raises(InputError, match="no results of the model"):
        space.suite().report(Selection(series=1), models="nobody")
