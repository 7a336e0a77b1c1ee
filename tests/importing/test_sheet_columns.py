"""A sheet can say all that a case can, and an import makes no case easier."""

import csv
import io
import json

import openpyxl
import pytest

from clinsuite.authoring.checking import check_answer, lint_catalog
from clinsuite.importing.cases import import_cases
from clinsuite.importing.headings import field_of
from clinsuite.importing.starter import write_starter
from clinsuite.judges.core import Context
from clinsuite.reports.wording import Words

PATIENT = '{"resourceType": "Patient", "gender": "female", "birthDate": "%s"}'


def table(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({name: 0 for row in rows for name in row}), delimiter=";")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def one(space, row, **options):
    cases = space.run("t.csv", table(row), **options)
    assert not space.omitted
    return cases[0]


def ceiling(case, answer):
    return check_answer(case, answer).ceiling


def lints(space):
    return not any(lint_catalog(space.catalog).values())


@pytest.mark.parametrize("language", ["de", "en", "zh"])
def test_the_report_s_own_headings_are_known(language):
    words = Words(language)
    fields = {
        "rubric.musts": "must",
        "rubric.failures": "fail",
        "rubric.expected": "expected",
        "rubric.instruction": "judge_instruction",
        "rubric.hint": "judge_hint",
        "rubric.reference": "reference",
        "report.description": "description",
        "report.categories": "categories",
        "report.origin": "origin",
        "report.case": "id",
        "report.prompt": "prompt",
        "report.role_system": "system",
    }
    assert {key: field_of(words(key)) for key in fields} == fields


@pytest.mark.parametrize("language", ["de", "en", "zh"])
def test_the_starter_workbook_imports_and_lints(space, language):
    result = import_cases(write_starter(space.root, language), space.catalog)
    assert (len(result.cases), result.omissions, result.remarks) == (3, [], [])
    assert result.folder.name == "series-101" and lints(space)


def test_a_german_sheet_with_pasted_lists(space):
    row = {
        "Frage": "Schreibe die Patientin als FHIR.",
        "Erwartetes Ergebnis": "Eine valide Ressource Patient",
        "Muss erfüllt sein:": "• Name stimmt\n- 3. Trimenon genannt (must-2)",
        "Fehlerkriterien": "1. Erfindet\n2) Falsche Person (fail-2, macht die Antwort falsch)",
        "Fatale Fehler": "\uf0b7\tAls verstorben geführt",
        "Judge-Anweisung": "Sei streng.",
        "Valides FHIR": "ja",
        "fhir.path": "Patient.gender = 'female'",
        "fatal: contains": "deceased\nverstorben",
        "Musterlösung": PATIENT % "2026-03-02",
    }
    case = one(space, row)
    assert [each.text for each in case.must] == [
        "Die Antwort stimmt in der Sache überein mit: Eine valide Ressource Patient",
        "Die Antwort besteht die Prüfung fhir.path: Patient.gender = 'female'",
        *("Name stimmt", "3. Trimenon genannt"),
    ]
    assert [(each.text, each.fatal) for each in case.fail[2:]] == [
        *(("Erfindet", False), ("Falsche Person", True), ("Als verstorben geführt", True)),
    ]
    assert case.judge.instruction == "Sei streng." and lints(space)
    assert ceiling(case, PATIENT % "2026-03-02") == "correct"
    assert ceiling(case, PATIENT % "02.03.2026") == "mostly_correct"
    assert ceiling(case, PATIENT.replace("{", '{"deceasedBoolean": true, ') % "2026") == "wrong"


@pytest.mark.parametrize(
    ("columns", "right", "wrong"),
    [
        ({"valid_fhir": "x"}, PATIENT % "2026", PATIENT % "02.03.2026"),
        ({"json.well_formed": "yes", "xml.only": "no"}, "{}", "{"),
        ({"xpath": "{path: /a/@b, equals: c}"}, '<a b="c"/>', '<a b="d"/>'),
        ({"JSON.Schema": '{"required": ["a"]}'}, '{"a": 1}', "{}"),
        ({"not: regex": r"\bmg\b", "contains 1": "5", "contains 2": "ml"}, "5 ml", "5 ml mg"),
        ({"checks": "contains: {text: abc, ignore_case: true}"}, "ABC", "AB"),
        ({"fail": "{text: Too long, unless: [{regex: '^.{1,3}$'}], fatal: true}"}, "ja", "jawohl"),
    ],
)
def test_any_check_can_be_stated(space, columns, right, wrong):
    case = one(space, {"prompt": "q", "reference": right, **columns})
    assert ceiling(case, right) == "correct" != ceiling(case, wrong)


def test_a_column_names_the_user_s_own_check(space):
    code = "from clinsuite import check\n@check\ndef at_most(a: str, n: int):\n return len(a) <= n"
    grading = Context((space.write("checks.py", code),))
    sheet = space.write("t.csv", "prompt,at_most,reference\nq,3,ja")
    assert import_cases(sheet, space.catalog, grading=grading).omissions == []
    assert not any(lint_catalog(space.catalog, options=grading).values())


def test_turns_attachments_and_series(space):
    space.write("brief.txt", "Hb 9\n")
    row = {"prompt": "q", "expected": "9", "Serie": 7, "Anhang": "brief.txt"}
    case = one(space, row | {"turns": "[{role: user, content: a}, {role: assistant, content: b}]"})
    assert (case.series, case.attachments[0].text, len(case.messages)) == (7, "Hb 9", 3)
    assert space.run("u.csv", table(row | {"Anhang": "../x.txt"})) == []
    assert "outside the folder" in space.omitted


@pytest.mark.parametrize("heading", ["fhir.pfad", "Fehlerkriterein", "fatal: contain", "Kontexte"])
def test_a_misspelled_grading_column_leaves_its_rows_out(space, heading):
    assert space.run("t.csv", table({"prompt": "q", "expected": "a", heading: "x"})) == []
    assert "Did you mean" in space.omitted
    assert space.run("t.csv", table({"prompt": "q", "expected": "a", f"_{heading}": "x"}))


def test_expected_is_always_checked(space):
    rows = [{"contains": "mg"}, {"must": "Nennt die Einheit"}, {"fail": "Erfindet"}]
    checked, *judged = space.run(
        "t.csv", table(*({"prompt": "q", "expected": "15 mg"} | row for row in rows))
    )
    assert (ceiling(checked, "15 mg"), ceiling(checked, "150 mg")) == ("correct", "wrong")
    assert all("15 mg" in case.must[0].text and case.judge for case in judged) and lints(space)


@pytest.mark.parametrize(
    ("row", "prompt"),
    [
        ({"question": "Q", "context": "C", "answer": "a"}, "C\n\nQ"),
        ({"instruction": "I", "input": "Q", "output": "a"}, "I\n\nQ"),
        ({"instruction": "I", "input": "", "output": "a"}, "I"),
        ({"input": "C", "question": "Q", "answer": "a"}, "C\n\nQ"),
        ({"问题": "Q", "passages": "['C', 'D']", "答案": "a"}, "C\n\nD\n\nQ"),
    ],
)
def test_context_reaches_the_prompt(space, row, prompt):
    assert one(space, row).prompt == prompt


DRUGS = ["Naloxone", "Protamine", "Vitamin A"]


@pytest.mark.parametrize(
    "columns",
    [
        {**dict(zip("ABC", DRUGS, strict=True)), "D": "", "answer": "b"},
        {**dict(zip(("opa", "opb", "opc"), DRUGS, strict=True)), "answer": "protamine"},
        {**{f"Option {n}": drug for n, drug in enumerate(DRUGS, 1)}, "answer": 2},
        {"choices": DRUGS, "answer": 1},
        {"choices": str(DRUGS), "answer": "B. Protamine"},
        {"choices": {"label": list("ABC"), "text": DRUGS}, "answerKey": "B"},
        {"options": dict(zip("ABC", DRUGS, strict=True)), "answer": DRUGS[1], "answer_idx": "B"},
        {"options": " | ".join(DRUGS), "answer": "(B)"},
        {"options": "a) Naloxone\nb) Protamine\nc) Vitamin A", "answer": "B"},
    ],
)
def test_options_reach_the_prompt(space, columns):
    (case,) = space.run("t.jsonl", json.dumps({"question": "Q?", **columns}), language="en")
    assert case.prompt.startswith("Q?\n\nA. Naloxone\nB. Protamine\nC. Vitamin A\n\nAnswer with")
    assert space.passes(case, "Answer: (B)") and not space.passes(case, "A") and lints(space)


def test_options_in_the_prompt_and_several_right_ones(space):
    text = "prompt,expected\nWhich? (A) Flumazenil (B) Naloxone,B\nWhich? A) x B) y C) z,AC"
    single, several = space.run("t.csv", text, language="en")
    assert single.prompt == "Which? (A) Flumazenil (B) Naloxone"
    assert space.passes(single, "ANSWER: (B)") and not space.passes(single, "A")
    assert [space.passes(several, text) for text in ("C, A", "A", "ABC")] == [True, False, False]


@pytest.mark.parametrize(
    ("answers", "options", "letters"),
    [
        ("10", {}, "BA"),
        ("13", {}, "AC"),
        ("12", {}, ""),
        ("12", {"first_option": 1}, "AB"),
        ("031", {}, ""),
    ],
)
def test_how_options_are_counted_is_never_guessed(space, answers, options, letters):
    rows = ({"question": "Q", "opa": "x", "opb": "y", "opc": "z", "cop": n} for n in answers)
    cases = space.run("t.csv", table(*rows), **options)
    assert "".join(case.reference for case in cases) == letters
    assert bool(space.omitted) == (not letters)


def test_an_answer_that_is_both_a_letter_and_another_option_s_text(space):
    row = {"question": "Blood group?", "A": "0", "B": "A", "C": "B", "answer": "B"}
    assert space.run("t.csv", table(row)) == [] and "may mean option B or C" in space.omitted
    assert one(space, row | {"answer": "(B)"}).expected == "B. A"


def test_a_workbook_s_unreadable_cells_and_shown_numbers(space):
    sheet = (workbook := openpyxl.Workbook()).active
    sheet.append(["id", "prompt", "number", "contains", "owner"])
    for row in (["a", "q", "=1+1", "x"], ["b", "q", 1, "#N/A"], ["c", "q", 0.55, None, "#N/A"]):
        sheet.append(row)
    sheet.append(["d", "q", 1250])
    sheet["C4"].number_format, sheet["C5"].number_format = "0%", '#,##0 "mg"'
    workbook.save(space.write("t.xlsx", ""))
    share, dose = space.run("t.xlsx", language="de")
    assert space.passes(share, "55 %") and space.passes(dose, "1250")
    assert "row 2" in space.omitted and "row 3" in space.omitted


def test_an_id_too_long_for_a_file_name(space):
    assert space.run("t.csv", table({"id": "病" * 90, "prompt": "q", "expected": "a"})) == []
    assert "too long for a file name" in space.omitted
