import json
import re

import pytest

from clinsuite.authoring.checking import lint_catalog
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from clinsuite.importing.answers import import_answers
from clinsuite.importing.formats import open_source
from clinsuite.kinds.qc.contest_score import score_qc
from clinsuite.reporting.results import export, scores
from clinsuite.settings import Settings
from clinsuite.store.store import Store
from support.cli import json_lines, suite
from support.model_server import ModelServer, verdict
from support.qc import note, problem, record
from support.shared import CHECKOUT

HEAVY = [problem(rule) for rule in ("IC-XB-02", "IC-JW-01", "IC-RZCB-01", "DQ-RZ-01")]
MOVED = problem("IC-ZS-01", "no: {{x}}\n'二'", field="history_present")
NOTES = [note("a/1", *HEAVY), note(2, MOVED), note("c"), {"record_id": "u", "emr_content": "主诉"}]


def settings_of(space, **more):
    return Settings(catalog=space.catalog, store=space.root / "s.sqlite", **more)


def test_notes_become_a_series_that_scores_as_the_contest_files_do(space):
    cases = space.run("notes.json", json.dumps(NOTES), series=7)
    assert [case.id for case in cases] == ["a_1", "2", "c"] and "record u" in space.omitted
    assert cases[0].prompt == NOTES[0]["emr_content"]
    assert cases[0].messages[0] == load_catalog().select(Selection([4]))[0].messages[0]
    assert not any(lint_catalog(space.catalog).values())
    predicted = [
        record("a/1", *HEAVY),
        record(2, MOVED | {"description": "no"}),
        record("c", MOVED),
    ]
    path, settings = space.write("pred.json", json.dumps(predicted)), settings_of(space)
    import_answers(open_source(path), settings, "theirs")
    with Store.open(settings.store) as store:
        (row,) = scores(cases, store)
    expected = score_qc(space.root / "in/notes.json", path).figures
    assert row.score == pytest.approx(expected["score_final"]) and expected["tp"] == 5


def test_notes_with_the_users_rules(space):
    rules = space.write("r.csv", "rule_id,扣分\nIC-ZS-01-V1,15")
    (case,) = space.run("n.json", json.dumps(NOTES[1:2]), rules=rules, threshold=80, series=7)
    assert ([rule.deduction for rule in case.rules], case.threshold) == ([15], 80)
    with pytest.raises(InputError, match="another --series"):
        space.run("m.json", json.dumps(NOTES[2:3]), series=7)
    assert len(space.run("m.json", rules=rules, threshold=80, series=7)) == 1


def test_answers_are_graded_and_never_replaced(space):
    cases = space.run("t.csv", "id,prompt,expected\nA,q,=1\nB,r,b")
    table = (
        "Case;Model;Output;Repeat;prompt_sha256\nA;m;'=1;;\nA;m;x;;\nb;;;;\nZ;m;x;;\n"
        "b;m;b;0;\nb;m;b;;abc\nA;m;y;2.0;"
    )
    settings = settings_of(space)
    for _ in range(2):
        result = import_answers(open_source(space.write("a.csv", table)), settings, "other")
    reasons = str(result.omissions)
    assert all(words in reasons for words in ("'Z'", "`repeat`", "another prompt", "second answer"))
    with pytest.raises(InputError, match="already has another answer"):
        import_answers(open_source(space.write("b.csv", "case,answer\nA,new")), settings, "m")
    with Store.open(settings.store) as store:
        runs = [(r["case"], r["model"], r["repeat"], r["label"]) for r in export(cases, store)]
    assert runs == [
        ("A", "m", 1, "correct"),
        ("A", "m", 2, "wrong"),
        ("B", "other", 1, "not_answered"),
    ]


def test_the_command_has_a_judge_grade_imported_answers(space):
    space.run("t.csv", "id,prompt,expected\nA,q,Bern", check="judge")
    path = space.write("a.jsonl", '{"case": "A", "answer": "It is Bern \\ud800"}')
    command = ("import", path, "--model", "theirs", "--catalog", space.catalog)
    assert "await a judge: 1" in suite(*command, cwd=space.root).stderr
    with ModelServer(j=verdict) as server:
        judge = ("--judge", "openai/j", "--trust-judge", "--api-base", server.url)
        assert "100.0%" in suite(*command, *judge, cwd=space.root).stdout
    (run,) = json_lines(suite("export", "--catalog", space.catalog, cwd=space.root))
    assert (run["model"], run["answer"], run["score"]) == ("theirs", "It is Bern \ufffd", 1)


def test_the_manuals_tables(space):
    page = (CHECKOUT / "docs/reference/importing.md").read_text(encoding="utf-8")
    rows, answers = re.findall(r"```csv\n(.*?)```", page, re.DOTALL)
    cases, settings = space.run("t.csv", rows), settings_of(space)
    import_answers(open_source(space.write("a.csv", answers)), settings)
    with Store.open(settings.store) as store:
        assert [run["label"] for run in export(cases, store)] == ["correct", "correct"]
