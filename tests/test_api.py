"""The Python API does what the commands do."""

import csv
import inspect
import io
import json
from pathlib import Path

import numpy
import pytest

from clinsuite import InputError, RunRequest, Selection, Suite, Validator, validate
from support.cli import suite as command
from support.model_server import verdict
from support.workspace import PLAIN


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Suite(catalog="cases")


def test_a_new_case_is_locked_linted_and_seen_at_once(own):
    path = own.new("First", 7)
    assert [case.id for case in own.cases()] == ["First"]
    path.with_suffix(".txt").write_text("Another prompt", "utf-8")
    assert own.lint()["First"]
    assert (own.lock(), own.lint()) == (["First"], {"First": []})
    assert own.cases()[0].prompt == "Another prompt"


def test_imported_cases_and_answers_are_graded_and_compared(own, tmp_path):
    (tmp_path / "cases.csv").write_text(
        "id,prompt,expected\nA,Which?,Patient\nB,And?,Device", "utf-8"
    )
    assert own.import_cases("cases.csv", series=9, language="en").cases == ["A", "B"]
    (tmp_path / "answers.csv").write_text("case,answer\nA,Patient\nB,Device", "utf-8")
    own.import_answers("answers.csv", model="good")
    (tmp_path / "answers.csv").write_text("case,answer\nA,Patient\nB,Group", "utf-8")
    own.import_answers("answers.csv", model="weak")
    result = own.run(request=RunRequest(stored_only=True))
    assert [(row.contestant.name, row.score) for row in result.scores] == [
        ("good", 1),
        ("weak", 0.5),
    ]
    (comparison,) = own.compare("good", "weak")
    assert (comparison.difference, comparison.established) == (0.5, False)
    assert own.report(format="html").name == "index.html"


def test_the_bundled_catalogue_is_not_changed_by_accident(own):
    with pytest.raises(InputError, match="of your own"):
        Suite().new("First", 7)


def test_score_qc(own, tmp_path):
    problem = {"field": "chief_complaint", "issue_type": "INFO_COMPLETENESS"}
    problem |= {"rule_id": "IC-ZS-01-V1"}
    for name, description in (("gold", "发热3天"), ("predicted", "咳嗽3年")):
        note = {"record_id": 1, "emr_content": "主诉： 发热"}
        note["problems"] = [{**problem, "description": description}]
        (tmp_path / f"{name}.json").write_text(json.dumps([note]), "utf-8")
    figures = own.score_qc("gold.json", "predicted.json").figures
    assert figures["score_extract"] == pytest.approx(0.8 + 0.2 * 0.25)


def test_score_cohort(own, tmp_path):
    case = Suite().cases(Selection(series=[3]))[0]
    (folder := tmp_path / "generators").mkdir()
    (folder / f"cnwqk{case.profile_id}.py").write_text(case.reference, "utf-8")
    assert Suite().pack_cohort(folder) == [case.profile_id]
    assert Suite().score_cohort("submission.json").figures["score"] == round(1 / 51, 4)
    assert len(Suite().score_cohort("submission.json", split="reports").records) == 17


def test_init_and_new_start_a_catalogue_that_is_used_at_once(own):
    started = Suite.init("clinic", language="zh")
    assert Suite(started.config).cases() == []
    assert len(Suite(started.config).import_file(started.workbook).cases) == 3
    suite = Suite()
    suite.new("First", init=True)
    assert [case.id for case in suite.cases()] == ["First"]
    assert "must-1 (checks)" in suite.show("first")


def test_the_gate(workspace):
    workspace.add_case(body=PLAIN)
    workspace.server.models["weak"] = "Ibuprofen"
    suite = workspace.suite()
    assert suite.run(request=RunRequest("openai/m"), fail_under=1).passed
    result = suite.run(request=RunRequest("openai/weak"), fail_under=0.8)
    assert not result.passed and not result.problems and "80 %" in result.shortfalls[0]
    with pytest.raises(InputError, match="takes a score"):
        suite.run(request=RunRequest("openai/unasked"), fail_under=101)
    assert len(workspace.server.requests) == 2


def test_a_review_and_an_export_are_those_of_the_commands(workspace):
    workspace.add_case(body=PLAIN)
    suite, sheet = workspace.suite(), workspace.folder / "review.csv"
    suite.run(request=RunRequest("openai/m"))
    assert suite.export_review(sheet, models="openai/m") == (1, 0)
    (row,) = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    with sheet.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([row, (row | {"new_label": "wrong", "reason": "No"}).values()])
    assert suite.import_review(sheet) == 1
    assert [run["label"] for run in suite.export(models="openai/m")] == ["wrong"]
    suite.write_export(workspace.folder / "runs.xml")
    suite.write_export(stream := io.BytesIO(), format="junit")
    printed = command("export", "--format", "junit", cwd=workspace.folder).stdout
    assert (workspace.folder / "runs.xml").read_bytes() == stream.getvalue() == printed.encode()


def test_validate_takes_every_option_and_form_of_document(tmp_path):
    patient = {"resourceType": "Patient", "animal": {"species": {"text": "Dog"}}}
    (path := tmp_path / "p.json").write_text(json.dumps(patient), "utf-8")
    for document in (patient, path, path.read_bytes(), path.read_text("utf-8")):
        assert validate(document).valid is False
        assert validate(document, fhir_version="STU3").valid is None
    (xsd := tmp_path / "n.xsd").write_text(
        '<schema xmlns="http://www.w3.org/2001/XMLSchema"><element name="n" type="int"/></schema>'
    )
    check = Validator(xsd=str(xsd))
    assert [check(document).valid for document in ("<n>1</n>", "<n>a</n>", patient)] == [1, 0, 0]


def test_a_single_value_is_one_value(workspace):
    for id in ("A", "B", "AB"):
        workspace.add_case(id)
    workspace.server.models["j"] = verdict
    suite, selection = workspace.suite(), Selection(series=1, cases="AB", languages="en")
    assert [case.id for case in suite.cases(selection)] == ["AB"]
    result = suite.run(selection, RunRequest("openai/m", "openai/j", trust_judge=True))
    assert [(row.contestant.name, row.score) for row in result.scores] == [("openai/m", 1)]
    labels = workspace.folder / "labels.csv"
    labels.write_text("case,answer,label\nAB,Aspirin,correct\n", "utf-8")
    assert [each.judge for each in suite.calibrate("openai/j", file=labels)] == ["openai/j"]


@pytest.mark.parametrize("series", [2, [2], {2}, range(2, 3), iter([2]), numpy.array([2])])
def test_any_collection_of_values_will_do(series):
    assert Selection(series) == Selection((2,))


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: Selection(series="12"), "series"),
        (lambda: Selection(series=True), "series"),
        (lambda: Selection(series=[2.5]), "series"),
        (lambda: Selection(series=b"\x02"), "series"),
        (lambda: Selection(cases=7), "cases"),
        (lambda: Selection(cases=[["A"]]), "cases"),
        (lambda: Selection(categories={"a": 1}), "categories"),
        (lambda: Selection(limit=-1), "limit"),
        (lambda: RunRequest(models=[None]), "models"),
        (lambda: RunRequest(repeats="2"), "repeats"),
        (lambda: RunRequest(trust_judge="no"), "trust_judge"),
        (lambda: RunRequest(max_cost="5"), "max_cost"),
        (lambda: Suite(store=5), "store"),
        (lambda: Suite().run(RunRequest()), "selection"),
        (lambda: Suite().export(models=5), "models"),
        (lambda: Suite().write_export(io.StringIO()), "file"),
        (lambda: Suite().import_cases("a.csv", series="1"), "series"),
        (lambda: Suite().import_cases("a.csv", serie=1), "serie"),
        (lambda: Suite().predict_qc("a.json", model=["a"]), "model"),
        (lambda: validate(None), "document"),
    ],
)
def test_a_wrong_type_is_refused_by_name(call, name, own):
    with pytest.raises(InputError, match=f"[`']{name}[`']"):
        call()
    assert list(Path().iterdir()) == []


def test_every_method_checks_its_arguments():
    public = [pair for pair in inspect.getmembers(Suite, callable) if not pair[0].startswith("_")]
    unchecked = [
        name
        for name, method in public
        if inspect.signature(method).parameters and not hasattr(method, "__wrapped__")
    ]
    assert public and unchecked == []
