import csv

import openpyxl
import pytest

from clinsuite import InputError, RunRequest, Suite
from clinsuite.reviewing.sheets import read_sheet, write_sheet
from clinsuite.stores import open_for_reading
from support.cli import suite
from support.model_server import verdict
from support.workspace import GOOD, JUDGED


@pytest.fixture
def judged(workspace):
    workspace.add_case()
    workspace.server.models["m"] = f'=HYPERLINK("x") {GOOD}\x1b'
    workspace.run(judges=["openai/j"], repeats=2)
    return workspace


def import_edits(workspace, *edits):
    (path := workspace.folder / "sheet.csv").unlink(missing_ok=True)
    with workspace.store() as store:
        write_sheet(path, list(workspace.catalog().cases.values()), store)
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), delimiter=";")
            writer.writeheader()
            writer.writerows(row | edit for row, edit in zip(rows, edits, strict=False))
        return read_sheet(path, workspace.catalog(), store)


def test_export_edit_import_and_report(judged):
    suite("review", "export", "sheet.xlsx", cwd=judged.folder)
    workbook = openpyxl.load_workbook(judged.folder / "sheet.xlsx")
    assert {cell.data_type for row in workbook.active for cell in row} <= {"s", "n", "inlineStr"}
    workbook.active["F2"], workbook.active["G2"] = "Partial", "Dosis ohne Frequenz"
    workbook.save(judged.folder / "sheet.xlsx")
    assert "changed: 1" in suite("review", "import", "sheet.xlsx", cwd=judged.folder).stdout
    assert [(run.grade.score, run.overruled) for run in judged.runs()] == [
        (0.5, "correct"),
        (1, None),
    ]
    suite("report", cwd=judged.folder)
    pages = (path.read_text("utf-8") for path in (judged.folder / "report").rglob("*.md"))
    assert any("Dosis ohne Frequenz" in page for page in pages)
    assert "exists" in suite("review", "export", "sheet.xlsx", cwd=judged.folder, expect=2).stderr


def test_a_sheet_that_excel_saved_as_cp1252(judged):
    suite("review", "export", "sheet.csv", cwd=judged.folder)
    with (path := judged.folder / "sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        row = next(csv.DictReader(file))
    text = f"run;case;new_label;reason\n{row['run']};{row['case']};wrong;Maß fehlt"
    path.write_text(text, "cp1252")
    command = ["review", "import", "sheet.csv"]
    assert "--encoding" in suite(*command, cwd=judged.folder, expect=2).stderr
    suite(*command, "--encoding", "cp1252", cwd=judged.folder)
    assert judged.runs()[0].override.reason == "Maß fehlt"


def test_an_override_survives_judging_again_and_is_a_calibration_label(judged):
    import_edits(judged, {"new_label": "partial", "reason": "- too short"})
    judged.server.models["harsh"] = lambda request: verdict(request, "wrong")
    judged.run((), ["openai/harsh"], stored_only=True)
    assert [run.grade.label for run in judged.runs()] == ["partial", "wrong"]
    assert import_edits(judged, {}, {}) == 0

    api = Suite(judged.folder / "suite.toml", api_base=judged.server.url)
    (result,) = api.calibrate(["openai/j"], overrides=True)
    assert [(item.expected, item.given) for item in result.comparisons] == [("partial", "correct")]

    assert import_edits(judged, {"new_label": "none"}) == 1
    assert judged.runs()[0].grade.label == "wrong"


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"new_label": "wrong"}, "needs a reason"),
        ({"reason": "forgot the label"}, "no label"),
        ({"label": "wrong", "reason": "edited the wrong column"}, "new_label"),
        ({"new_label": "bad", "reason": "x"}, "not a label"),
        ({"new_label": "wrong", "reason": "x", "run": "run-0"}, "no current run"),
    ],
)
def test_one_bad_row_imports_nothing(judged, edit, message):
    with pytest.raises(InputError, match=f"row 3: .*{message}"):
        import_edits(judged, {"new_label": "wrong", "reason": "sound row"}, edit)
    assert not any(run.override for run in judged.runs())


def exported(workspace, name):
    with open_for_reading(workspace.settings(), workspace.catalog()) as store:
        write_sheet(workspace.folder / name, list(workspace.catalog().cases.values()), store)
    with (workspace.folder / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def imported(workspace, name, rows, *edits):
    with (workspace.folder / name).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | edit for row, edit in zip(rows, [*edits, {}, {}], strict=False))
    with open_for_reading(workspace.settings(), workspace.catalog()) as store:
        return read_sheet(workspace.folder / name, workspace.catalog(), store)


def says(label, author=""):
    return {"new_label": label, "reason": f"It is {label}.", "author": author}


def labels(workspace):
    return [record["label"] for record in workspace.suite().export()]


FATAL = JUDGED.replace(
    "- Invents a drug", "- {text: A link, fatal: true, checks: [{contains: LINK}]}"
)


def test_an_override_is_suspended_when_the_criteria_change(judged):
    imported(judged, "1.csv", exported(judged, "1.csv"), says("mostly_correct", "Ada"))
    older = exported(judged, "2.csv")
    judged.add_case(body=FATAL)
    assert labels(judged) == ["wrong", "wrong"]
    assert "It is mostly_correct." in judged.suite().report().read_text("utf-8")

    assert imported(judged, "2.csv", older) == 0
    with pytest.raises(InputError, match="criteria have changed"):
        imported(judged, "2.csv", older, says("correct"))
    rows = exported(judged, "3.csv")
    assert rows[0]["suspended"] == "mostly_correct | It is mostly_correct. | Ada"
    assert imported(judged, "3.csv", rows) == 0
    assert imported(judged, "3.csv", rows, says("mostly_correct", "Ada")) == 1
    assert labels(judged) == ["mostly_correct", "wrong"]


def test_suspending_an_override_that_lowered_a_label_opens_no_gate(judged):
    imported(judged, "1.csv", exported(judged, "1.csv"), says("wrong"))
    judged.add_case(body=JUDGED.replace("Is short", "Is brief"))
    request = RunRequest(["openai/m"], ["openai/j"], 2, trust_judge=True)
    (row,) = judged.suite().run(request=request).scores
    assert row.score == 1 and "suspended overrides" in row.obstacles[0]


@pytest.mark.parametrize("with_stamp", [True, False])
def test_an_older_sheet_reverts_nothing_and_a_conflict_is_refused_by_name(judged, with_stamp):
    imported(judged, "1.csv", exported(judged, "1.csv"), says("partial"))
    older = exported(judged, "older.csv")
    older = [row | ({} if with_stamp else {"exported": ""}) for row in older]
    imported(judged, "2.csv", exported(judged, "2.csv"), says("wrong", "Ada"))

    assert imported(judged, "older.csv", older, {}, says("partial")) == 1
    assert labels(judged) == ["wrong", "partial"]
    with pytest.raises(InputError, match=r"A, openai/m, repeat 1 .*Ada has set wrong"):
        imported(judged, "older.csv", older, says("correct"), says("wrong"))
    assert labels(judged) == ["wrong", "partial"]


def test_a_reviewer_may_correct_their_own_sheet_but_not_a_colleague_s_copy(judged):
    rows = exported(judged, "mine.csv")
    for label in ("partial", "wrong", "partial"):
        assert imported(judged, "mine.csv", rows, says(label)) == 1
    with pytest.raises(InputError, match="has set partial"):
        imported(judged, "copy.csv", rows, says("mostly_correct"))
    imported(judged, "new.csv", exported(judged, "new.csv"), {"new_label": "none"})
    assert imported(judged, "mine.csv", rows, says("partial")) == 0
    assert labels(judged) == ["correct", "correct"]


def test_an_override_follows_its_answer_to_a_renamed_case_and_no_further(judged):
    rows = exported(judged, "1.csv")
    imported(judged, "1.csv", rows, says("partial"))
    for file in list(judged.cases.iterdir()):
        file.rename(file.with_stem("B"))
    assert labels(judged) == ["partial", "correct"]
    assert imported(judged, "1.csv", rows, says("partial"), says("wrong")) == 1
    assert "Veraltet" not in judged.suite().report().read_text("utf-8")
    assert labels(judged) == ["partial", "wrong"] and len(judged.server.requests) == 4

    judged.add_case("C", JUDGED.replace("Is short", "Is kind"), judged.catalog().case("B").prompt)
    judged.run(judges=["openai/j"], repeats=2)
    assert labels(judged) == ["partial", "wrong", "correct", "correct"]
