"""`suite cohort score` and `pack`, and series 3 from the model to the report."""

import base64
import csv
import json

import openpyxl
import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.contests.cohort import pack_cohort, score_cohort
from clinsuite.kinds.cohort.case import CONTEST_NOW
from clinsuite.kinds.cohort.contest_files import read_criteria, read_patients
from clinsuite.kinds.cohort.submission import read_submission
from clinsuite.reports.site import write_report
from clinsuite.validators.fhir import validate
from support.cli import json_lines, suite
from support.cohort import GENERATOR, PATIENTS, PROFILE, SERVICE, SYSTEM
from support.fhir_server import transaction
from support.model_server import ModelServer
from support.workspace import Workspace

HEADER = ["id", "question", "profile_id", "FHIR_SERVICE_CODE", "positive_doc_patient_index"]


def write_table(path, *rows):
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([HEADER, *(["tbd", "高血压", *row] for row in rows)])
    return path


def write_json(path, value):
    path.write_text(json.dumps(value), "utf-8")
    return path


def library(id, text, type="text/x-python", data=None):
    data = data or base64.encodebytes(text.encode()).decode()
    content = [{"contentType": type, "title": "any", "data": data}]
    return {"resourceType": "Library", "id": "same", "name": f"cnwqk{id}", "content": content}


def write_submission(path, *libraries):
    """As real ones are: a stray total, no fullUrl, no source.endpoint."""
    header = {"resourceType": "MessageHeader", "source": {"name": "team"}}
    entries = [{"resource": resource} for resource in (header, *libraries)]
    bundle = {"resourceType": "Bundle", "type": "message", "total": 2, "entry": entries}
    return write_json(path, bundle)


def test_a_contest_submission_is_scored_over_all_criteria(tmp_path):
    found = {
        "resourceType": "Condition",
        "meta": {"profile": [PROFILE]},
        "code": {"coding": [{"system": SYSTEM, "code": "高血压"}]},
        "subject": {"reference": "Patient/1"},
    }
    write_submission(
        tmp_path / "s.json",
        library(1, "\ufeff" + GENERATOR.replace("\n", "\r\n")),
        library(2, json.dumps(transaction(found)), "application/fhir+json"),
        library(3, ""),
        library(4, "", data="%%%"),
        library(5, "print('\x1b[2J')\nimport jieba"),
        library(99, GENERATOR),
    )
    write_table(tmp_path / "c.csv", *([id, SERVICE, "[1, 3]"] for id in range(1, 7)))
    write_json(tmp_path / "p.json", PATIENTS)
    command = ["cohort", "score", "s.json", "--criteria", "c.csv", "--patients", "p.json"]
    result = suite(*command, "--json", cwd=tmp_path, env={"LC_ALL": "C"})
    [printed] = json_lines(result)
    criteria = printed["criteria"]
    assert (printed["score"], printed["with_credit"]) == (0.2778, 0.2917)
    assert [c["profile_id"] for c in criteria] == list("123456")
    keys = ("ran", "queried", "precision", "recall", "f1", "reason")
    assert [criteria[1][key] for key in keys] == [True, True, 1, 0.5, 2 / 3, "Missed: 3."]
    for criterion, cause in zip(
        criteria[2:], ["No code", "base64", "jieba", "cnwqk6"], strict=True
    ):
        assert not criterion["ran"] and cause in criterion["reason"]
    assert "cnwqk99" in result.stderr and "Not valid R4" in result.stderr

    shown = suite(*command, cwd=tmp_path).stdout
    assert "Score: 0.2778" in shown and "import jieba" in shown and "\x1b" not in shown


@pytest.mark.parametrize(
    ("cell", "gold"),
    [
        ("[1, 2]", "12"),
        ("1,2", "12"),
        ("['2', '1', '2']", "21"),
        ("1，2", "12"),
        ("3.0", "3"),
        ("", ""),
        ("[]", ""),
    ],
)
def test_spellings_of_the_gold_column(tmp_path, cell, gold):
    table = write_table(tmp_path / "c.csv", ["7.0", SERVICE, cell])
    [criterion] = read_criteria(table, PATIENTS, CONTEST_NOW)
    assert (criterion.profile_id, criterion.gold) == ("7", tuple(gold))


def test_formatted_ids_in_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (HEADER, ["#N/A", "=A1", 1007, "x", 1234], ["", "", 7, "x", 5]):
        book.active.append(row)
    for cell, format in {"C2": "#,##0", "E2": "#,##0", "C3": "000", "E3": "000"}.items():
        book.active[cell].number_format = format
    book.save(tmp_path / "c.xlsx")
    patients = dict.fromkeys(["1", "234", "1234", "005"], PATIENTS["1"])
    criteria = read_criteria(tmp_path / "c.xlsx", patients, CONTEST_NOW)
    assert [(c.profile_id, c.gold) for c in criteria] == [("1007", ("1234",)), ("007", ("005",))]


def test_a_gbk_table_and_a_conditional_reference(tmp_path):
    found = {
        "resourceType": "Condition",
        "meta": {"profile": [PROFILE]},
        "code": {"coding": [{"system": SYSTEM, "code": "高血压"}]},
        "subject": {"reference": "Patient?identifier=3"},
    }
    bundle = json.dumps(transaction(found))
    write_submission(tmp_path / "s.json", library(1, bundle, "application/fhir+json"))
    table = write_table(tmp_path / "c.csv", [1, SERVICE, "3"])
    table.write_text(table.read_text("utf-8-sig"), "gbk")
    write_json(tmp_path / "p.json", PATIENTS)
    command = ["cohort", "score", "s.json", "--criteria", "c.csv", "--patients", "p.json"]
    assert "--encoding" in suite(*command, cwd=tmp_path, expect=2).stderr
    assert "Score: 1.0000" in suite(*command, "--encoding", "gbk", cwd=tmp_path).stdout


def test_a_workbook_and_a_folder_of_patients(tmp_path):
    book = openpyxl.Workbook()
    for row in (["A榜"], HEADER, ["tbd", "", 7, SERVICE.replace("\n", "_x000D_\n"), 3]):
        book.active.append(row)
    book.save(tmp_path / "c.xlsx")
    for id, reports in PATIENTS.items():
        write_json(tmp_path / f"{id}.json", reports)
    (tmp_path / "._1.json").write_bytes(b"\0")
    [criterion] = read_criteria(tmp_path / "c.xlsx", read_patients(tmp_path), CONTEST_NOW)
    assert (criterion.patients, criterion.gold) == (PATIENTS, ("3",))
    assert criterion.service_code == SERVICE.strip()


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ([[7, "x", "1, 9"]], "row 2: .* names '9'"),
        ([[7, "x", "1.2"]], "names '1.2'"),
        ([[7, "x", ""], [7, "x", ""]], "row 3: .* twice"),
        ([[7, "", ""]], "FHIR_SERVICE_CODE is empty"),
        ([], "no criteria"),
    ],
)
def test_a_bad_table_is_refused(tmp_path, rows, problem):
    with pytest.raises(InputError, match=problem):
        read_criteria(write_table(tmp_path / "c.csv", *rows), PATIENTS, CONTEST_NOW)


@pytest.mark.parametrize("value", [[], {}, {"1": "text"}, {"1": [{"topic": "x"}]}, {"a/b": []}])
def test_bad_patients_are_refused(tmp_path, value):
    with pytest.raises(InputError, match=r"p\.json"):
        read_patients(write_json(tmp_path / "p.json", value))


def test_a_bad_submission_is_refused(tmp_path):
    path = tmp_path / "s.json"
    for value in ([], {"resourceType": "Patient"}, transaction()):
        with pytest.raises(InputError, match="not a"):
            read_submission(write_json(path, value))
    with pytest.raises(InputError, match="a second, different Library cnwqk1"):
        read_submission(write_submission(path, library(1, "a"), library(1, "b")))
    with pytest.raises(InputError, match="both --criteria and --patients"):
        score_cohort(path, criteria=path)


def test_a_packed_folder_is_valid_and_reads_back(tmp_path):
    for name, code in {"cnwqk7.py": GENERATOR, "12.py": "", "notes.txt": "x"}.items():
        (tmp_path / name).write_text(code, "utf-8")
    suite("cohort", "pack", ".", "--team", "测试队", cwd=tmp_path)
    text = (tmp_path / "submission.json").read_text("utf-8")
    assert validate(text).errors == ()
    assert json.loads(text)["entry"][0]["resource"]["source"]["name"] == "测试队"
    entries = read_submission(tmp_path / "submission.json").entries
    assert entries == {"cnwqk7": GENERATOR.strip(), "cnwqk12": ""}

    (tmp_path / "7.py").touch()
    with pytest.raises(InputError, match="a second file"):
        pack_cohort(tmp_path / "submission.json", tmp_path)
    assert (tmp_path / "submission.json").read_text("utf-8") == text


def test_from_the_model_to_the_report_and_a_submission(tmp_path):
    def model(request):
        if "second" in request.text:
            return "```python\nimport jieba\n```"
        return f"Here:\n```python\n{GENERATOR}```"

    with ModelServer(m=model) as server:
        space = Workspace(tmp_path, server)
        for id, (name, split) in enumerate({"first": "train", "second": "test"}.items()):
            fields = {"kind": "cohort", "profile_id": str(id), "split": split, "categories": [name]}
            fields |= {"service_code": SERVICE, "patients": json.dumps(PATIENTS)}
            fields |= {"gold": [{"patient": "1"}, {"patient": "3"}]}
            body = "".join(f"{key}: {json.dumps(value)}\n" for key, value in fields.items())
            space.add_case(name, body, prompt=name)
        space.run(repeats=2)
    assert [run.grade.score for run in space.runs()] == [1, 1, 0, 0]

    with space.store() as store:
        for language in ("zh", "de", "en"):
            write_report(space.catalog(), store, tmp_path / "report", language, "md")
    series = (tmp_path / "report/series/1.md").read_text("utf-8")
    for part in ("By split", "Steps by category", "Nobody", "Everybody", "66.7%", "70.7%"):
        assert part in series
    case = (tmp_path / "report/cases/second.md").read_text("utf-8")
    assert "The module jieba is missing" in case and "Traceback" in case

    packed = tmp_path / "s.json"
    assert pack_cohort(packed, model="openai/m", settings=space.settings()) == ["0", "1"]
    assert score_cohort(packed, split="TRAIN", settings=space.settings()).figures["score"] == 1
    with pytest.raises(InputError, match="in repeat 3"):
        pack_cohort(packed, model="openai/m", repeat=3, settings=space.settings())


def test_gold_ids_may_hold_spaces(tmp_path):
    patients = {"患者 2": [], "1": [], "3": []}
    table = write_table(tmp_path / "c.csv", [1, SERVICE, "['患者 2', '1']"], [2, SERVICE, "[1 3]"])
    criteria = read_criteria(table, patients, CONTEST_NOW)
    assert [criterion.gold for criterion in criteria] == [("患者 2", "1"), ("1", "3")]


def test_pack_replaces_only_its_own_submission(tmp_path):
    (tmp_path / "cnwqk1.py").write_text("pass")
    out = tmp_path / "submission.json"
    for team in ("first", "second"):
        pack_cohort(out, tmp_path, team=team)
    assert "second" in out.read_text() and out.stat().st_mode & 0o077 == 0
    for text in (out.read_text().replace('"clinsuite"', '"by hand"'), "[1]", "store = 1"):
        out.write_text(text)
        with pytest.raises(InputError, match="left as it is"):
            pack_cohort(out, tmp_path)
        assert out.read_text() == text
