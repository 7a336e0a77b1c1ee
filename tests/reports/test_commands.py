"""`suite report`, `compare` and `export` on the results of a real run."""

import csv
import io

import pytest
from lxml import etree

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from clinsuite.judges.core import Attempt, Context, kind_of
from clinsuite.reporting.results import compare, export
from clinsuite.reports.export import write_junit
from support.cli import json_lines, suite
from support.model_server import ModelServer
from support.stored_runs import add_labels

FORMULA = '=HYPERLINK("x")\x1b[2J 主诉,\n"<b>'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Nine cases of series 1, all right from `good` and all wrong from `bad`."""
    folder = tmp_path_factory.mktemp("run")
    cases = load_catalog().select(Selection(series=[1], languages=["zh"], limit=9))
    answers = {case.messages[-1]["content"]: case.reference for case in cases}

    def good(request):
        return answers[request.body["messages"][-1]["content"]]

    with ModelServer(good=good, bad=FORMULA) as server:
        models = ("--model", "openai/good", "--model", "openai/bad", "--api-base", server.url)
        suite("run", "--series", 1, "--language", "zh", "--limit", 9, *models, cwd=folder)
    return folder


def test_report_gives_the_same_bytes_again_in_any_environment(folder):
    env = {"LC_ALL": "C", "PYTHONHASHSEED": "7", "TZ": "Asia/Shanghai"}
    result = suite("report", "--out", "again", "--json", cwd=folder, env=env)
    assert json_lines(result)[0]["runs"] == 18
    first, again = (
        {path.relative_to(root): path.read_bytes() for path in root.rglob("*.*")}
        for root in (folder / "results/report", folder / "again")
    )
    assert first == again


def test_compare_says_it_in_words_and_lists_the_cases(folder):
    text = suite("compare", "openai/bad", "OPENAI/good", "--lang", "de", cwd=folder).stdout
    assert "openai/good ist besser. Der Unterschied ist statistisch gesichert." in text
    assert text.count("_zh") == 9
    arguments = ("compare", "openai/bad", "openai/good", "--json")
    (found,) = json_lines(suite(*arguments, "--case", "BAS_02_Blood_Pressure_zh", cwd=folder))
    assert (found["difference"], found["interval"], found["established"]) == (-1, None, False)


def test_export_defaults_to_json_lines(folder):
    runs = json_lines(suite("export", "--model", "openai/bad", cwd=folder))
    keys = ("model", "repeat", "status", "label", "score", "answer")
    assert [tuple(map(run.get, keys)) for run in runs] == [
        ("openai/bad", 1, "graded", "wrong", 0, FORMULA)
    ] * 9
    assert runs[0]["violated"] == ["must-1"] and runs[0]["criteria"]["must-1"]["evidence"]


def test_csv_is_utf8_and_holds_no_formula(folder):
    piped = suite("export", "--format", "CSV", cwd=folder, env={"PYTHONIOENCODING": "cp1252"})
    suite("export", "--out", "new/runs.csv", cwd=folder)
    saved = (folder / "new/runs.csv").read_text("utf-8")
    assert saved == "\ufeff" + piped.stdout
    rows = list(csv.DictReader(io.StringIO(piped.stdout)))
    answers = [row["answer"] for row in rows if row["model"] == "openai/bad"]
    assert answers == ["'" + FORMULA.replace("\x1b", "\ufffd")] * 9


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["report", "--lang", "fr"], "Known: de, en, zh"),
        (["report", "--format", "pdf"], "Known: md, html"),
        (["export", "--format", "pdf"], "Known: jsonl, csv, junit, xlsx"),
        (["export", "--out", "results/results.sqlite"], "is the results store"),
        (["export", "--out", "results"], "cannot be written"),
        (["compare", "openai/good", "nobody"], "It has: openai/bad; openai/good"),
    ],
)
def test_wrong_use_is_exit_2(folder, arguments, message):
    assert message in suite(*arguments, cwd=folder, expect=2).stderr


def test_junit_tells_the_statuses_apart(store, ten):
    labels = ["correct", "mostly_correct", "judge_error", "call_failed", "open:correct"]
    add_labels(store, ten[:5], "<m>", labels, answer=FORMULA)
    text = io.BytesIO()
    write_junit(export(ten, store), text)
    (tests,) = etree.fromstring(text.getvalue())
    assert [tests.get(name) for name in ("tests", "failures", "errors", "skipped")] == list("5130")
    assert [test[0].tag for test in tests] == ["system-out", "failure", "error", "error", "error"]
    assert tests[1][0].text == "Begründung\nmust-1: weil"
    assert tests[0].get("classname") == "<m>"


def test_compare_pairs_only_shared_cases(store, ten):
    add_labels(store, ten[:6], "a", ["wrong", "wrong", "correct", "correct", "partial", "wrong"])
    add_labels(store, ten[2:5] + ten[6:7], "b", ["correct", "mostly_correct", "correct", "wrong"])
    (found,) = compare(ten, store, "a", "b")
    assert (found.cases, found.only_a, found.only_b) == (3, 3, 1)
    assert (found.score_a, found.score_b) == pytest.approx((2.5 / 3, 2.8 / 3))
    assert [(change.case, change.score_a) for change in found.changed] == [("C4", 0.5), ("C3", 1)]
    assert not found.established


def test_compare_gives_no_verdict_while_runs_are_open(store, ten):
    add_labels(store, ten, "a", ["wrong"] * 9 + ["open:correct"])
    add_labels(store, ten, "b", ["correct"] * 10)
    (found,) = compare(ten, store, "a", "b")
    assert (found.open, found.difference, found.established) == (1, None, False)


def test_compare_refuses_what_is_ambiguous_or_disjoint(store, ten):
    for heat in (0, 1):
        add_labels(store, ten[:2], "a", ["wrong"] * 2, key=f"k{heat}", sampling={"t": heat})
    add_labels(store, ten[2:4], "b", ["wrong"] * 2)
    assert compare(ten, store, "a (t=0)", "a (t=1)")[0].difference == 0
    for a, b, message in (
        ("a", "b", r"Name one of: a \(t=0\); a \(t=1\)"),
        ("a (t=0)", "b", "no answered case in common"),
        ("b", "B", "two different models"),
    ):
        with pytest.raises(InputError, match=message):
            compare(ten, store, a, b)


def test_compare_is_exit_1_and_readable_in_any_terminal_while_runs_are_open(store, tmp_path):
    case = load_catalog().case("FHIR_HFIR_06_Neurologie")
    for model, answer in (("a", case.reference), ("b", "No XML.")):
        add_labels(store, [case], model, [kind_of(case).assess(case, Attempt(answer), Context())])
    arguments = ("compare", "a", "b", "--store", store.path, "--lang", "zh")
    result = suite(*arguments, cwd=tmp_path, env={"PYTHONIOENCODING": "cp1252"}, expect=1)
    assert "suite judge" in result.stdout
