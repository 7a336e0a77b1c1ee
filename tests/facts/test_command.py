"""`suite facts` shows what a document says, and the authoring commands know facts."""

import csv
import json
import subprocess

import jsonschema
import openpyxl
import pytest

from clinsuite import InputError, Suite
from clinsuite.authoring.case_schema import case_schema
from support.cli import COMMAND, suite
from support.facts import ANNA, ATC, amount, diagnosis, order, result, step, text_of
from support.fhir import concept, resource

WEEKLY = order(step(period=1, periodUnit="wk"))
DRUG = {"drug": "L04AX03", "status": "active", "dose": "15 mg", "every": "1 wk"}
TEXT = text_of(WEEKLY, resource("Device"))


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize(
    "around", ["{}", "Here:\n\n```json\n{}\n```\nDone.", "<think>\n\n</think>\n{}"]
)
def test_facts_and_other_resources_have_their_lines(around):
    table = Suite.facts(text := around.format(TEXT))
    assert table.facts[1] == (line_of(text, "medicationCodeableConcept"), "drug", DRUG)
    [unread] = table.unread
    assert unread.text == "Device: no fact" and line_of(text, "Device") - unread.line in (0, 1)


def test_ndjson_is_one_document():
    medication = resource("Medication", id="m", code=concept(ATC, "L04AX03"))
    request = {k: v for k, v in WEEKLY.items() if k != "medicationCodeableConcept"}
    request["medicationReference"] = {"reference": "Medication/m"}
    table = Suite.facts("\r\n\r\n".join(map(json.dumps, [ANNA, medication, request])).encode())
    assert (table.facts[1], table.unread) == ((5, "drug", DRUG), ())


def test_what_is_no_fact_is_named():
    text = text_of(
        order({"text": "two puffs"}, note=[{"text": "ask again"}], dosge=1),
        result("2823-3", {"value": 3, "unit": "apples"}),
        resource("Condition"),
    )
    notes = "\n".join(Suite.facts(text).notes)
    for part in ("dosage as text: “two puffs”", "ask again", "dosge", "3 apples", "condition"):
        assert notes.count(part) == 1, notes


def test_the_command_prints_each_format(tmp_path):
    (tmp_path / "a.json").write_text(TEXT)
    shown = suite("facts", "a.json", "--lang", "de", cwd=tmp_path)
    assert "Dosis: 15 mg; alle: 1 wk" in shown.stdout and "Device: kein Fakt" in shown.stderr
    rows = suite("facts", "a.json", "--format", "csv", cwd=tmp_path).stdout.splitlines()
    assert list(csv.DictReader(rows))[1].items() >= {"case": "a", "dose": "15 mg"}.items()
    piped = subprocess.check_output(
        [*COMMAND, "facts", "-", "--format", "json"], input=TEXT.encode()
    )
    assert json.loads(piped)["facts"][1]["fields"] == DRUG
    (tmp_path / "a.json").write_text("I cannot.")
    assert "a.json holds no FHIR" in suite("facts", "a.json", cwd=tmp_path, expect=2).stderr


def test_a_sheet_holds_no_formula_and_replaces_no_other_file(tmp_path):
    table = Suite.facts(
        text_of(diagnosis({"text": "=A1"}), result("11555-0", amount(-2, "mmol/L")))
    )
    for name in ("f.xlsx", "f.xlsx", "f.csv"):
        table.write(tmp_path / name, "@a")
    cells = [c.value for row in openpyxl.load_workbook(tmp_path / "f.xlsx").active for c in row]
    for value in ("'=A1", "'-2 mmol/L", "'@a"):
        assert value in cells and f'"{value}"' in (tmp_path / "f.csv").read_text("utf-8")
    with pytest.raises(InputError, match="is not a table of facts"):
        table.write(Suite.init(tmp_path).workbook)


def test_the_advice_of_a_new_case_can_be_used_and_is_shown(tmp_path):
    path = Suite(catalog=Suite.init(tmp_path).catalog).new("A")
    path.write_text(path.read_text().replace("# facts:", "facts:").replace("#   -", "  -"))
    shown = Suite(catalog=tmp_path / "catalog").show("A")
    assert "facts:\n  drug: Methotrexate; dose: 15 mg; every: 1 wk\n" in shown
    assert "facts-missed (checks, harmful)" in shown


def test_the_schema_knows_facts_and_harm():
    validator = jsonschema.Draft7Validator(case_schema())
    facts = [{"Medikament": "L04AX03", "Anzahl": 2, "schädlich": True}, "drug: L04AX03"]
    assert validator.is_valid({"facts": facts, "must": [{"text": "x", "harmful": True}]})
    assert not validator.is_valid({"facts": [{"drug": ["a"]}]})
