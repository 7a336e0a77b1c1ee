"""A person's overrides: runs go out to a spreadsheet, and changed labels come back."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.tables import Row, protect_cell, read_table, restore_cell
from clinsuite.judges.grades import LABELS
from clinsuite.judges.labelled_file import parse_label
from clinsuite.runners.records import Override, Run
from clinsuite.runners.store import Store
from clinsuite.validators.cleaning import storable

COLUMNS = (
    *("run", "case", "model", "repeat", "label", "new_label", "reason", "author"),
    *("ceiling", "judge_reason", "answer"),
)
WITHDRAW = "none"
_MAX_CELL_CHARACTERS = 32_000  # Excel holds 32,767
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_sheet(path: Path, cases: Sequence[Case], store: Store, models: Sequence[str] = ()) -> int:
    """CSV, or by the file's ending xlsx. Returns the number of runs."""
    if path.exists():
        raise InputError(f"{path} exists, and may hold edits. Name another file.")
    rows = [
        _row(run)
        for run in _labelled(store, cases)
        if not models or {run.contestant.name, run.contestant.title} & set(models)
    ]
    if not rows:
        raise InputError(f"{store.path} holds no labelled run of these cases and models.")
    try:
        (_write_xlsx if path.suffix.lower() == ".xlsx" else _write_csv)(path, rows)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return len(rows)


def read_sheet(path: Path, catalog: Catalog, store: Store) -> int:
    """Stores all of the sheet's overrides or none. Returns the number that changed."""
    rows = read_table(path, ("run", "case", "new_label", "reason"))
    cases = {row.cells["case"] for row in rows} & catalog.cases.keys()
    runs = {
        (run.case, _run_id(run)): (run.answer_key, run.override)
        for run in _labelled(store, [catalog.cases[id] for id in cases])
    }
    wanted: dict[tuple[str, str], Override | None] = {}
    for row in rows:
        id = row.cells["case"], row.cells["run"].lower()
        if not row.cells["new_label"]:
            if row.cells["reason"]:
                raise InputError(f"{row.place}: a reason, but no label in the column new_label")
            continue
        if id not in runs:
            raise InputError(
                f"{row.place}: {store.path} has no current run {id[1]!r} of {id[0]!r}. Was the "
                "sheet made from another store, or has the case changed? Nothing was imported."
            )
        override = _override(row)
        if wanted.setdefault(id, override) != override:
            raise InputError(f"{row.place}: an earlier row gives this run another label or reason")
    changed = {id: override for id, override in wanted.items() if override != runs[id][1]}
    with store.writing():
        for id, override in changed.items():
            store.set_override(id[0], runs[id][0], override)
    return len(changed)


def _labelled(store: Store, cases: Iterable[Case]) -> Iterator[Run]:
    """Only grades with a ceiling have labels. Those that await a judge may be given one too."""
    return (run for run in store.runs(cases) if run.grade and run.grade.ceiling)


def _run_id(run: Run) -> str:
    # The letters keep a spreadsheet from reading it as a number.
    return f"run-{run.answer_key[:16]}"


def _own_label(run: Run) -> str:
    assert run.grade
    return (run.overruled or "") if run.override else run.grade.label or run.status


def _row(run: Run) -> list[str]:
    assert run.grade and run.answer
    override = run.override
    cells = [
        *(_run_id(run), run.case, run.contestant.title, str(run.repeat), _own_label(run)),
        *((override.label, override.reason, override.author) if override else ("", "", "")),
        *(run.grade.ceiling or "", run.grade.reason, run.answer.text),
    ]
    shortened = (
        c if len(c) <= _MAX_CELL_CHARACTERS else c[:_MAX_CELL_CHARACTERS] + "…" for c in cells
    )
    return [protect_cell(_NOT_IN_XML.sub("\ufffd", cell)) for cell in shortened]


def _override(row: Row) -> Override | None:
    if row.cells["new_label"].lower() == WITHDRAW:
        return None
    label = parse_label(row.cells["new_label"], row.place)
    reason, author = (storable(restore_cell(row.cells.get(n, ""))) for n in ("reason", "author"))
    if not reason:
        raise InputError(f"{row.place}: an override needs a reason. Nothing was imported.")
    return Override(label, reason, author)


def _write_csv(path: Path, rows: list[list[str]]) -> None:
    # Excel takes CSV for UTF-8 only with a BOM.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows([list(COLUMNS), *rows])


def _write_xlsx(path: Path, rows: list[list[str]]) -> None:
    from openpyxl import Workbook
    from openpyxl.worksheet.datavalidation import DataValidation

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    for row in (list(COLUMNS), *rows):
        sheet.append(row)
    for letter, width in zip(
        "ABCDEFGHIJK", (22, 30, 30, 8, 16, 16, 40, 14, 16, 50, 80), strict=True
    ):
        sheet.column_dimensions[letter].width = width
    choices = DataValidation(type="list", formula1=f'"{",".join([*LABELS[::-1], WITHDRAW])}"')
    choices.add(f"F2:F{len(rows) + 1}")
    sheet.add_data_validation(choices)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
    workbook.save(path)
