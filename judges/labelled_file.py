"""A user's labelled answers, from CSV, xlsx or JSON Lines."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from clinsuite.catalog.base import Language
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json_lines
from clinsuite.catalog.hashing import normalise, prompt_hash
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.rubric_case import JudgeBrief, RubricCase
from clinsuite.catalog.tables import Row, column_name, read_table
from clinsuite.judges.calibration import LabelledAnswer
from clinsuite.judges.grades import LABELS, Label

_ALIASES = {
    "question": "prompt",
    "expected": "reference",
    "reference_answer": "reference",
    "response": "answer",
}


def parse_label(text: str, place: str) -> Label:
    for label in LABELS:
        if label == column_name(text):
            return label
    raise InputError(f"{place}: {text!r} is not a label. Use {', '.join(reversed(LABELS))}.")


def read_labelled(path: Path, catalog: Catalog) -> list[LabelledAnswer]:
    """Each row has `answer`, `label`, and either `case` or `prompt` with `reference`."""
    is_json = path.suffix.lower() in {".jsonl", ".ndjson", ".json"}
    rows = _json_rows(path) if is_json else read_table(path, ("answer", "label"), _ALIASES)
    return [
        LabelledAnswer(
            row.cells.get("id") or row.place,
            _case(row, catalog),
            row.cells["answer"],
            parse_label(row.cells["label"], row.place),
        )
        for row in rows
    ]


def _json_rows(path: Path) -> Iterator[Row]:
    for number, record in read_json_lines(path):
        place = f"{path}, line {number}"
        fields = record.items() if isinstance(record, dict) else ()
        cells = {
            _ALIASES.get(column_name(name), column_name(name)): (
                "" if value is None else str(value).encode(errors="replace").decode().strip()
            )
            for name, value in fields
        }
        if not {"answer", "label"} <= cells.keys():
            raise InputError(f"{place}: expected an object with `answer` and `label`")
        yield Row(place, cells)


def _case(row: Row, catalog: Catalog) -> RubricCase:
    if prompt := row.cells.get("prompt"):
        if row.cells.get("case") not in catalog.cases:
            return _own_case(row, prompt)
    elif not row.cells.get("case"):
        raise InputError(f"{row.place}: needs a `case` of the catalogue, or a `prompt`")
    try:
        case = catalog.case(row.cells["case"])
    except InputError as error:
        raise InputError(f"{row.place}: {error}") from None
    if not isinstance(case, RubricCase) or case.judge is None:
        raise InputError(f"{row.place}: no judge grades {case.id}")
    return case


def _own_case(row: Row, prompt: str) -> RubricCase:
    """It has no criteria, which a catalogue would refuse: the judge's label alone decides."""
    language: Any = row.cells.get("language", "").lower() or "en"
    if language not in get_args(Language):
        raise InputError(f"{row.place}: the language must be de, en or zh")
    return RubricCase.model_construct(
        id="labelled",
        series=0,
        language=language,
        prompt=normalise(prompt),
        prompt_sha256=prompt_hash(prompt),
        expected=row.cells.get("reference", ""),
        judge=JudgeBrief(),
    )
