"""Reads a user's labelled answers from CSV, xlsx or JSON Lines."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

from clinsuite.catalog.base import Language
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json_lines
from clinsuite.catalog.hashing import normalise, prompt_hash
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.selection import Selection
from clinsuite.catalog.tables import Row, column_name, read_table
from clinsuite.judges.grades import LABELS, Label
from clinsuite.judges.question import LabelledAnswer
from clinsuite.kinds.rubric.case import JudgeBrief, RubricCase
from clinsuite.validators.cleaning import storable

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


def read_labelled(
    path: Path, catalog: Catalog, selection: Selection, encoding: str | None = None
) -> list[LabelledAnswer]:
    """Return the rows that fit the selection.

    Each row has `answer`, `label`, and either `case` or `prompt` with `reference`.
    """
    is_json = path.suffix.lower() in {".jsonl", ".ndjson", ".json"}
    languages = {_language(name, "--language") for name in selection.languages}
    rows = _json_rows(path, encoding) if is_json else _table_rows(path, encoding, languages)
    ids = None
    if selection.series or selection.cases or selection.categories:
        ids = {case.id for case in catalog.select(replace(selection, languages=(), limit=None))}
    items = []
    for row in rows:
        case, label = _case(row, catalog), parse_label(row.cells["label"], row.place)
        own = catalog.cases.get(case.id) is not case
        if ids is not None and (own or case.id not in ids):
            continue
        if languages and own and not row.cells.get("language"):
            raise InputError(
                f"{row.place}: --language picks rows by their language, and this one states none. "
                "Give it de, en or zh in a column `language`."
            )
        if not languages or case.language in languages:
            name = row.cells.get("id") or row.place
            items.append(LabelledAnswer(name, case, row.cells["answer"], label))
    if not items and (languages or ids is not None):
        raise InputError(
            f"No row of {path} fits these filters. Only a row that names a `case` of the "
            "catalogue has a series."
        )
    prompts = set(list(dict.fromkeys(item.case.request_hash for item in items))[: selection.limit])
    return [item for item in items if item.case.request_hash in prompts]


def _table_rows(path: Path, encoding: str | None, languages: set[Language]) -> list[Row]:
    return read_table(
        path,
        ("answer", "label"),
        _ALIASES,
        encoding=encoding,
        language=next(iter(languages)) if len(languages) == 1 else None,
        optional=("id", "case", "prompt", "reference", "language"),
    )


def _json_rows(path: Path, encoding: str | None) -> Iterator[Row]:
    for number, record in read_json_lines(path, encoding):
        place = f"{path}, line {number}"
        fields = record.items() if isinstance(record, dict) else ()
        cells = {
            _ALIASES.get(column_name(name), column_name(name)): (
                "" if value is None else storable(str(value)).strip()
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
    """Return a case for the row's own prompt, on which the judge's label alone decides.

    It has no criteria, which a catalogue would refuse.
    """
    return RubricCase.model_construct(
        id="labelled",
        series=0,
        language=_language(row.cells.get("language") or "en", row.place),
        prompt=normalise(prompt),
        prompt_sha256=prompt_hash(prompt),
        expected=row.cells.get("reference", ""),
        judge=JudgeBrief(),
    )


def _language(text: str, place: str) -> Language:
    language = text.strip().lower()
    if language not in get_args(Language):
        raise InputError(f"{place}: the language must be de, en or zh")
    return cast(Language, language)
