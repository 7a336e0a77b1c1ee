"""The Python API does what the commands do."""

import json

import pytest

from clinsuite import InputError, RunRequest, Selection, Suite
from support.cli import suite as command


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
    command("cohort", "pack", folder, cwd=tmp_path)
    assert Suite().score_cohort("submission.json").figures["score"] == round(1 / 51, 4)
