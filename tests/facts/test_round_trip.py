"""A case that is drafted from an answer's facts finds no fault in that answer."""

import openpyxl
import pytest

from clinsuite import Suite
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.yaml_file import parse_yaml
from clinsuite.importing.cases import import_cases
from clinsuite.kinds.rubric.kind import KIND
from support.facts import case_of, graded
from support.shared import shared

PROMPT = "Write the note as FHIR."


def answers(source):
    if source == "series 5":
        return sorted((BUNDLED / "series-5" / "_answers").iterdir())
    return sorted(p for p in shared("fhir/examples").iterdir() if p.suffix in (".json", ".xml"))


def faults(case, path):
    grade = graded(case, path.read_text(encoding="utf-8-sig"))
    return [
        f"{path.name} {id}: {[item.text('en') for item in grade.criteria[id].evidence]}"
        for id in KIND.violated(case, grade)
    ]


@pytest.mark.parametrize("language", ["de", "en", "zh"])
@pytest.mark.parametrize("source", ["series 5", "HL7"])
def test_a_draft_passes_its_answer_through_yaml_and_a_sheet(source, language, tmp_path):
    tables = {path: Suite.facts(path, lang=language) for path in answers(source)}
    tables = {path: table for path, table in tables.items() if table.facts}
    assert len(tables) > 20
    workbook, found, rows = openpyxl.Workbook(), [], []
    workbook.active.append(["id", "language", "prompt", "judge"])
    for number, (path, table) in enumerate(tables.items()):
        listed = parse_yaml(table.text("yaml"), path)["facts"]
        assert listed == [fact.fields for fact in table.facts]
        found += faults(case_of(*listed, language=language, prompt=PROMPT), path)
        table.write(tmp_path / "draft.xlsx", f"c{number}")
        workbook.active.append([f"c{number}", language, PROMPT, "Compare."])
        header, *drafted = openpyxl.load_workbook(tmp_path / "draft.xlsx").active.values
        rows += (dict(zip(header, row, strict=True)) for row in drafted)
    sheet = workbook.create_sheet()
    sheet.append(header := list({name: 0 for row in rows for name in row}))
    for row in rows:
        sheet.append([row.get(name) for name in header])
    workbook.save(tmp_path / "cases.xlsx")
    assert import_cases(tmp_path / "cases.xlsx", tmp_path / "catalog").omissions == []
    cases = load_catalog(tmp_path / "catalog").cases
    for number, (path, table) in enumerate(tables.items()):
        assert list(cases[f"c{number}"].facts) == [fact.fields for fact in table.facts]
        found += faults(cases[f"c{number}"], path)
    assert found == []
