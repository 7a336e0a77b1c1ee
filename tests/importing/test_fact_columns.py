"""Facts and harm marks can be written in a sheet."""

import csv
import io

import openpyxl
import pytest

from clinsuite import InputError
from clinsuite.authoring.checking import check_answer
from support.facts import diagnosis, order, step, text_of

ASK = "Methotrexat 15 mg pro Woche bei rheumatoider Arthritis. Schreibe ein FHIR-Bundle."
WEEKLY, DAILY = (
    text_of(order(step(period=1, periodUnit=unit)), diagnosis("M06.9")) for unit in ("wk", "d")
)
HEADER = ["Fall", "Zeile", "Fakt", "Name", "Dosis", "alle", "schädlich"]
DRUG = ["a", 7, "Medikament", "Methotrexat", "15 mg", "1 Woche", None]


def imported(space, update=False, **cells):
    text = io.StringIO()
    row = {"ID": "a", "Sprache": "de", "Frage": ASK} | cells
    csv.writer(text, delimiter=";").writerows([row, row.values()])
    return space.run("t.csv", text.getvalue(), update=update)


def with_sheets(space, *sheets, **options):
    workbook = openpyxl.Workbook()
    for row in (["ID", "Sprache", "Frage", "Diagnosen"], ["a", "de", ASK, "M06"]):
        workbook.active.append(row)
    for rows in sheets:
        sheet = workbook.create_sheet("Fakten")
        for row in rows:
            sheet.append(row)
    workbook.save(space.write("t.xlsx", ""))
    return space.run("t.xlsx", **options)


def verdicts(case):
    return [(g.label, g.harmful) for text in (WEEKLY, DAILY) for g in [check_answer(case, text)]]


@pytest.mark.parametrize(
    "cells",
    [
        {"Fakten": "• Medikament: Methotrexat; Dosis: 15 mg; alle: 1 Woche\n• Diagnose: M06"},
        {"Medikamente": "Methotrexat 15 mg 1x/Woche", "Diagnosen": "M06", "Allergien": "-"},
        {"Medikament 1": "Methotrexat 15 mg wöchentlich", "Diagnose": "Rheumatoide Arthritis"},
        {"facts": "facts:\n- {drug: L04AX03, every: 1 wk}  # line 3\n- {condition: M06}"},
        {"药物": "甲氨蝶呤；剂量：15 mg；每：1 周", "诊断": "类风湿关节炎"},
    ],
)
def test_facts_in_columns_grade_without_a_judge(space, cells):
    [case] = imported(space, **cells, Musterlösung=WEEKLY)
    assert (space.omitted, space.result.remarks) == ("", [])
    assert (case.judge, case.must, len(case.facts), case.prompt) == (None, (), 2, ASK)
    assert verdicts(case) == [("correct", False), ("wrong", True)]


def test_the_other_columns_decide_about_a_judge(space):
    [case] = imported(space, Diagnosen="M06", **{"Erwartetes Ergebnis": "Ein Bundle"})
    assert case.judge and not case.must[0].has_checks


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"Fakten": "Diagnose: M06", "Frage": "Was fehlt ihr?"}, "asks for none. Add"),
        ({"Fakten": "Methotrexat 15 mg"}, "as in `Medikament: Methotrexat; Dosis"),
        ({"Medikamente": "Methotrexat 15"}, "the column `medikamente`, at 'Methotrexat 15'"),
        ({"Medikamnete": "Methotrexat", "Muss": "x"}, "Did you mean `Medikamente`"),
        ({"Medikamente": "Methotrexat wöchentlich", "Musterlösung": DAILY}, "violates"),
        ({"Muss": "x", "Schädlich": "ja"}, "end its line with (harmful)"),
    ],
)
def test_a_row_that_would_be_another_case_is_left_out(space, cells, message):
    assert imported(space, **cells) == []
    assert "t.csv, row 2: " in space.omitted and message in space.omitted


def test_a_diagnosis_column_of_another_task_is_only_named(space):
    [case] = imported(space, Frage="Welches Organ?", Antwort="Herz", diagnosis="I21")
    assert not case.facts and "not read: diagnosis" in space.result.remarks[0]


def test_a_name_without_a_known_code_is_named(space):
    imported(space, Medikamente="Methotrexaat 15 mg\nRamipril")
    assert "these names: Methotrexaat." in " ".join(space.result.remarks)


def test_harm_marks(space):
    cells = {
        "Muss": "A (schädlich)\nB\nC（有害）\nD (must-4, harmful)",
        "Fehler": "E; scha\u0308dlich\nF",
        "Schädliche Fehler": "G",
        "harmful: contains": "täglich",
    }
    [case] = imported(space, **cells)
    assert [c.text for c in case.criteria if not c.harmful] == ["B", "F"]
    assert {"A", "C", "D", "E", "G"} < {c.text for c in case.criteria if c.harmful}
    assert check_answer(case, "Einmal täglich").harmful


def test_an_update_sees_facts_and_marks(space):
    imported(space, Medikamente="Methotrexat täglich", Muss="A")
    for drug, must, changed in (
        ("täglich", "A", []),
        ("wöchentlich", "A", ["a"]),
        ("wöchentlich", "A (schädlich)", ["a"]),
    ):
        imported(space, update=True, Medikamente=f"Methotrexat {drug}", Muss=must)
        assert (space.result.changed, space.omitted) == (changed, "")


def test_further_sheets_hold_facts(space):
    second = [["Titel"], ["ID", "fact", "name", "_note"], ["A", "patient", "Anna Berg", "x"]]
    [case] = with_sheets(space, [HEADER, HEADER, DRUG], second)
    assert len(case.facts) == 3 and not any("sheets" in text for text in space.result.remarks)
    assert verdicts(case) == [("correct", False), ("wrong", True)]
    with_sheets(space, [HEADER, [*DRUG[:-1], "nein"]], second, update=True)
    assert space.result.changed == ["a"]


@pytest.mark.parametrize(
    ("header", "row", "message"),
    [
        (HEADER, [*DRUG[:5], "oft"], ", the column `alle`"),
        (HEADER, ["a", 7, "Pille", "Xyz"], ", the column `Fakt`"),
        (HEADER, ["a", 7, "Medikament", "Xyz 5"], ", the column `Name`"),
        ([*HEADER, "Einheit"], [*DRUG, "mg"], ", the column `Einheit`"),
        (HEADER, ["b", *DRUG[1:]], ": no case has the id 'b'"),
        (HEADER, [None, *DRUG[1:]], ": the fact names no case"),
    ],
)
def test_a_fault_in_a_table_of_facts_has_its_place(space, header, row, message):
    with_sheets(space, [header, row])
    assert f"row 2 of the sheet 'Fakten'{message}" in space.omitted


def test_a_table_with_other_columns_below_the_first_is_refused(space):
    with pytest.raises(InputError, match=r"row 3 .* a sheet of its own"):
        with_sheets(space, [HEADER, DRUG, [*HEADER[:4], "höchstens"], DRUG[:5]])
