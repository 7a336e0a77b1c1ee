import json

import openpyxl
import pytest

from clinsuite.authoring.checking import lint_catalog
from clinsuite.catalog.errors import InputError
from support.cli import json_lines, suite
from support.model_server import ModelServer

CLEAN = 'id,prompt,expected,language\nA,"Prüfe 主诉, {{x}}\nZeile 2",no,de\n010,Code?,010,en\n'


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        'Fälle 2025;;;\n\nID;Frage;Erwartet;Sprache\nA;"Prüfe 主诉, {{x}}\nZeile 2";no;DE\n;;;\n'
        "010;Code?;010;EN",
    ],
)
def test_a_table_however_it_was_saved(space, text):
    cases = space.run("t.csv", text)
    assert [(case.id, case.prompt, case.reference, case.language) for case in cases] == [
        ("A", "Prüfe 主诉, {{x}}\nZeile 2", "no", "de"),
        ("010", "Code?", "010", "en"),
    ]
    assert space.passes(cases[1], "010") and not space.passes(cases[1], "10")
    assert not space.omitted and not any(lint_catalog(space.catalog).values())


def test_a_workbook(space):
    workbook = openpyxl.Workbook()
    for row in (
        ["Dosen"],
        ["Prompt", "Number", "Tolerance", "Unit"],
        ["Wie viel?", 2.5, 0.1, "mg"],
    ):
        workbook.active.append(row)
    workbook.create_sheet("more")
    workbook.save(space.write("dose.xlsx", ""))
    (case,) = space.run("dose.xlsx", series=9)
    assert (case.id, case.series) == ("dose_001", 9)
    assert space.passes(case, "2,55 mg") and not space.passes(case, "2,7 mg")
    assert "2 sheets" in str(space.result.remarks)


def test_json_lines(space):
    chat = [{"role": role, "content": role} for role in ("system", "user", "assistant", "user")]
    rows = [
        {"input": chat, "ideal": ["Bern", "Berne"]},
        {"input": "q", "target": 0},
        {"prompt": "q", "contains": ["a", "b"], "regex": "^a", "tags": ["x", "y"]},
        {"prompt": "q", "expected": "long", "must": "one\ntwo", "fail": "three"},
    ]
    talk, zero, checked, judged = space.run("t.jsonl", "\n".join(map(json.dumps, rows)))
    assert talk.messages == chat and space.passes(talk, "Berne")
    assert space.passes(zero, "0")
    assert [space.passes(checked, text) for text in ("a b", "b a", "a")] == [True, False, False]
    assert checked.categories == ("x", "y") and checked.judge is None
    assert [each.text for each in judged.criteria[1:]] == ["one", "two", "three"] and judged.judge


def test_every_row_and_column_left_out_is_listed(space):
    text = (
        "id,prompt,expected,check,language,owner\nok,q,a,,,me\nok,q,a,,,\nb,,a,,,\nc,q,,,,\n"
        'd,q,(,regex,,\ne,q,a,fuzzy,,\nf,q,a,,fr,\ng,q,"1,500",number,,\n../../up,q,a,,,\nseries,q,a,,,'
    )
    assert [case.id for case in space.run("t.csv", text)] == ["ok", "up"]
    for words in (
        *("row 3: the id ok is taken", "row 4: no prompt", "row 5: nothing to grade"),
        *("not a regular expression", "`fuzzy`", "language", "two ways", "row 11"),
    ):
        assert words in space.omitted
    assert "not read: owner" in str(space.result.remarks)


@pytest.mark.parametrize(
    ("heading", "cell", "is_left_out"),
    [
        ("note", "Takes 15 mg", True),
        ("Anamnesebogen", "Takes 15 mg. " * 20, True),
        ("_note", "Takes 15 mg", False),
        ("explanation", "Takes 15 mg. " * 20, False),
        ("ward", "B2", False),
    ],
    ids=range(5),
)
def test_a_context_under_an_unknown_heading_is_never_dropped(space, heading, cell, is_left_out):
    cases = space.run("t.csv", f"id,{heading},question,answer\na,{cell},Dose?,15 mg\nb,,Q,A")
    assert [case.id for case in cases] == ["a", "b"][is_left_out:]
    assert ("name the column `context`" in space.omitted) is is_left_out


def test_nothing_is_overwritten(space):
    space.run("t.csv", CLEAN, series=1)
    (space.catalog / "series-1/B.txt").write_text("a draft", encoding="utf-8")
    before = {path: path.read_bytes() for path in space.catalog.rglob("*.*")}
    assert space.run("t.csv", "id,prompt,expected\na,new,x\nB,new,x", series=1) == []
    assert {path: path.read_bytes() for path in space.catalog.rglob("*.*")} == before
    (space.catalog / "series-1/B.txt").unlink()
    again = space.run("t.csv", prefix="v2")
    assert [(case.id, case.series) for case in again] == [("v2_a", 101), ("v2_B", 101)]


@pytest.mark.parametrize(
    ("name", "text", "options", "words"),
    [
        ("t.csv", "a,b\n1,2", {}, "Cases need `prompt`"),
        ("t.csv", "prompt,expected", {}, "no rows"),
        ("t.csv", "prompt,expected\na,b,c", {}, "row 2: more cells"),
        ("t.jsonl", '{"prompt": "a"}\n{', {}, "line 2"),
        ("t.xlsx", "text", {}, "not a readable xlsx"),
        ("t.yaml", "", {}, "holds no cases"),
        ("t.doc", "", {}, "expected a .csv"),
        ("t.csv", CLEAN, {"threshold": 80}, "--threshold does not apply"),
        ("t.csv", CLEAN, {"check": "x"}, "--check must be"),
    ],
)
def test_files_that_are_refused(space, name, text, options, words):
    with pytest.raises(InputError, match=words):
        space.run(name, text, **options)
    assert not space.catalog.exists()


def test_what_the_command_writes_runs_at_once(space):
    path, folder = space.write("t.csv", CLEAN + "C,no grade,,\n"), space.root
    assert "suite init" in suite("import", path, cwd=folder, expect=2).stderr
    (result,) = json_lines(suite("import", path, "--catalog", "c", "--json", cwd=folder, expect=1))
    assert result["cases"] == ["A", "010"] and "row 4" in result["omissions"][0]["place"]
    with ModelServer(m="010") as server:
        suite("run", "--catalog", "c", "--model", "openai/m", "--api-base", server.url, cwd=folder)
    runs = json_lines(suite("export", "--catalog", "c", cwd=folder))
    assert {run["case"]: run["score"] for run in runs} == {"A": 0, "010": 1}


@pytest.mark.parametrize(
    ("language", "cell", "passing", "failing"),
    [
        ("de", "1250", "1.250 mg", "1,250 mg"),
        ("", "1250", "1.250 mg", "1,250 mg"),
        ("en", "1250", "1,250 mg", "1.250 mg"),
        ("de", "1,125", "1,125", "1.125"),
        ("de", 1.125, "1,125", "1.125"),
        ("zh", "1.125", "1.125", "1,125"),
        ("en", "1,5", "1.500", "1,500"),
    ],
)
def test_a_number_is_read_in_the_cases_language(space, language, cell, passing, failing):
    row = {"prompt": "q", "expected": cell, "language": language}
    (case,) = space.run("t.jsonl", json.dumps(row), check="number")
    assert space.passes(case, passing) and not space.passes(case, failing)


@pytest.mark.parametrize(("language", "cell"), [("de", "1.250"), ("en", "1,250"), (None, "1.125")])
def test_a_number_that_may_hold_a_thousands_separator_is_listed(space, language, cell):
    assert space.run("t.csv", f"prompt;number\nq;{cell}", language=language) == []
    assert "two ways" in space.omitted


def test_an_expected_answer_s_full_stop_may_be_left_out(space):
    (case,) = space.run("t.csv", "prompt,expected\nq,Observation.")
    assert space.passes(case, "Observation") and not space.passes(case, "Observations")
