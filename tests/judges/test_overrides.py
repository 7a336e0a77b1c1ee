import csv

import openpyxl
import pytest

from clinsuite import InputError, Suite
from clinsuite.reviewing import read_sheet, write_sheet
from support.cli import suite
from support.model_server import verdict
from support.workspace import GOOD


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
    with pytest.raises(InputError, match=f"line 3: .*{message}"):
        import_edits(judged, {"new_label": "wrong", "reason": "sound row"}, edit)
    assert not any(run.override for run in judged.runs())
