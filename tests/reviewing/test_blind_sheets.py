import csv

import openpyxl
import pytest

from clinsuite import InputError, Selection
from clinsuite.reviewing.showing import facts_of
from support.cli import json_lines, suite
from support.facts import order, step, text_of


def exported(study, name, **options):
    study.suite().export_review(study.folder / name, **{"blind": True, **options})
    with (study.folder / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def imported(study, name, rows, **options):
    with (study.folder / name).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return study.suite().import_review(study.folder / name, **options)


def review(study, name, fhir, refusal="falsch", **cells):
    rows = exported(study, f"{name}.csv", reviewer=name)
    filled = [
        row | ({"new_label": fhir, **cells} if row["facts"] else {"new_label": refusal})
        for row in rows
    ]
    assert imported(study, f"{name}.csv", filled) == 6
    return filled


def labels(study):
    return [run.grade.label for run in study.runs() if "alpha" in run.contestant.name]


def test_a_blind_workbook_shows_source_and_facts_and_no_model_or_grade(study):
    suite("review", "export", "b.xlsx", "--blind", cwd=study.folder)
    sheet = openpyxl.load_workbook(study.folder / "b.xlsx").active
    assert sheet.max_row == 7 and "f" not in {cell.data_type for row in sheet for cell in row}
    text = " ".join(str(cell.value) for row in sheet for cell in row).lower()
    assert "takes aspirin" in text and "dosis 100 mg" in text and "as […], i cannot" in text
    keys = [run.answer_key[:12] for run in study.runs() if run.answer_key]
    assert [word for word in ("alpha", "beta", "correct", "korrekt", *keys) if word in text] == []
    assert "überwiegend korrekt" in sheet.data_validations.dataValidation[0].formula1


def test_two_reviewers_change_no_score_until_it_is_settled(study):
    rows = review(study, "Ada", "U\u0308berwiegend korrekt", criteria_ok="must-1, fail-1")
    review(study, "Bo", "falsch", harmful="ja", criteria_violated="fail-1")
    assert labels(study) == ["mostly_correct"] * 3 and imported(study, "Ada.csv", rows) == 0

    (status,) = json_lines(suite("review", "status", "--json", cwd=study.folder))
    assert status["labelled"] == {"Ada": 6, "Bo": 6} and status["disagreements"] == 3
    figures = ("reviewer", "against", "same", "answers", "same_criteria", "criteria")
    assert [[pair[name] for name in figures] for pair in status["agreement"][:3]] == [
        ["Ada", "reviewer", 3, 6, 0, 3],
        ["Ada", "judge", 3, 3, 6, 6],
        ["Bo", "judge", 0, 3, 0, 3],
    ]
    assert status["agreement"][0]["weighted_kappa"] == 0 and status["agreement"][0]["too_few"]

    first, *_ = exported(study, "open.csv", blind=False, disagreements=True)
    assert first["reviews"] == "Ada: mostly_correct\nBo: wrong (harmful)"
    settled = first | {"new_label": "wrong", "harmful": "yes", "reason": "Bleeds", "author": "Cy"}
    assert [imported(study, "open.csv", [settled]) for _ in range(2)] == [1, 0]
    assert labels(study) == ["wrong", "mostly_correct", "mostly_correct"]
    assert [run.case for run in study.runs() if run.grade and run.grade.harmful] == ["A"]
    assert study.suite().review_status().disagreements == 2
    (result,) = study.suite().calibrate(["openai/j"], reviews=True)
    assert [(each.expected, each.given) for each in result.comparisons] == [
        ("wrong", "mostly_correct")
    ]


def test_a_changed_label_keeps_its_history_and_an_old_sheet_reverts_nothing(study):
    rows = review(study, "Ada", "correct")
    again = [row | {"new_label": "部分正确", "author": " ADA"} for row in rows if row["facts"]]
    assert imported(study, "again.csv", again) == 3 and imported(study, "Ada.csv", rows) == 0
    run = study.runs()[0]
    with study.store() as store:
        history = store.opinions(study.catalog().cases[run.case], run.answer_key)
    assert [each.label for each in history] == ["correct", "partial"]
    (result,) = study.suite().calibrate(["openai/j"], reviews=True)
    assert [each.expected for each in result.comparisons] == ["partial"] * 3


def test_a_second_author_of_an_open_sheet_overwrites_nothing(study):
    def says(name, label, **options):
        row = exported(study, f"{name}.csv", blind=False, lang="de")[0]
        assert row["label"] == "überwiegend korrekt" and "takes aspirin" in row["source"]
        cells = {"new_label": label, "reason": "So", "author": name}
        assert imported(study, f"{name}.csv", [row | cells], **options) == 1
        return labels(study)[0], study.suite().review_status().disagreements

    assert says("Ada", "korrekt") == ("correct", 0)
    assert says("Bo", "falsch") == ("correct", 1)
    assert says("Cy", "teilweise korrekt", settle=True) == ("partial", 0)
    assert study.suite().review_status().agreement == []


def test_one_bad_row_imports_nothing(study):
    first, second, *_ = exported(study, "s.csv")
    for cells, message in [
        ({"new_label": "gut"}, "not a label"),
        ({"new_label": "", "reason": "forgot"}, "no label"),
        ({"harmful": "ja"}, "harmful answer is wrong"),
        ({"harmful": "maybe"}, "neither yes nor no"),
        ({"criteria_ok": "must-9"}, "no criterion"),
        ({"criteria_ok": "must-1", "criteria_violated": "must-1"}, "both"),
        ({"item": "item-0"}, "another store"),
        ({"item": first["item"], "new_label": "wrong"}, "an earlier row"),
    ]:
        rows = [first | {"new_label": "correct"}, second | {"new_label": "correct"} | cells]
        with pytest.raises(InputError, match=f"row 3: .*{message}"):
            imported(study, "s.csv", rows, reviewer="Ada")
    with pytest.raises(InputError, match="--reviewer"):
        imported(study, "s.csv", [first | {"new_label": "correct"}])
    assert study.suite().review_status().labelled == {}


def test_the_sample_is_stratified_and_outlasts_new_runs_and_a_rename(study):
    assert study.suite().sample_review(size=4) == 4
    rows = exported(study, "1.csv")
    assert sum(bool(row["facts"]) for row in rows) == 2
    imported(study, "1.csv", [rows[0] | {"new_label": "wrong"}], reviewer="Ada")
    study.run(["openai/alpha-7b"], ["openai/j"], repeats=3)
    for file in list(study.cases.iterdir()):
        file.rename(file.with_stem(f"New{file.stem}"))
    assert exported(study, "2.csv") == rows
    assert study.suite().review_status().labelled == {"Ada": 1}
    assert study.suite().sample_review(Selection(cases=["NewA"]), size=5, seed=1) == 5
    assert exported(study, "3.csv")[:4] == rows


def test_deleting_runs_removes_the_reviewers_words(study):
    review(study, "Ada", "correct", reason="Frau Meier")
    suite("delete", "--model", "openai/alpha-7b", "--yes", cwd=study.folder)
    assert not any(b"Meier" in file.read_bytes() for file in study.folder.glob("store.sqlite*"))
    status = study.suite().review_status()
    assert (status.sample, status.labelled) == (3, {"Ada": 3})


def test_a_text_that_is_not_read_stands_once_and_is_not_called_a_dose():
    advice = "Withhold and call if fever or mouth ulcers"
    answer = text_of(order(step(period=1, periodUnit="wk") | {"patientInstruction": advice}))
    (details,) = (details for kind, _, details in facts_of(answer, "en") if kind == "Drug")
    assert details.endswith(f"dose 15 mg; every 1 wk; “{advice}”") and details.count(advice) == 1
