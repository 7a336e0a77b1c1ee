"""Writes the two files of `suite qc predict`: the predictions, and each note's verdict."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from clinsuite.catalog.files import read_text
from clinsuite.catalog.output_files import check_replaceable, whole_file
from clinsuite.catalog.sheets import header_of, write_table
from clinsuite.kinds.qc.contest_files import holds_lines
from clinsuite.kinds.qc.problems import Problem
from clinsuite.validators.cleaning import storable

_COLUMNS = ["record_id", "points", "verdict", "rule_ids"]
_C1_CONTROL = re.compile("[\x7f-\x9f]")


@dataclass(frozen=True)
class NoteVerdict:
    record_id: str | int
    verdict: Literal["compliant", "non_compliant", "undetermined", "unreadable", "call_failed"]
    points: float | None
    """Every predicted defect is deducted. It is None where nothing is known of the note."""
    problems: list[Problem]


def check_files(predictions: Path, table: Path | None) -> None:
    """Raise InputError if writing would replace a file that `qc predict` did not write."""
    check_replaceable(predictions, "a prediction file of `suite qc predict`", _is_predictions)
    if table:
        what = "a table of verdicts as `suite qc predict` writes it"
        check_replaceable(table, what, lambda path: header_of(path) == _COLUMNS)


def write_files(predictions: Path, table: Path | None, verdicts: Sequence[NoteVerdict]) -> None:
    """Write both files. The predictions leave out a note of which nothing is known."""
    check_files(predictions, table)
    records = [
        {"record_id": each.record_id, "problems": [problem._asdict() for problem in each.problems]}
        for each in verdicts
        if each.points is not None
    ]
    with whole_file(predictions) as file:
        file.write(_escaped(storable(_text(records, holds_lines(predictions)))).encode())
        file.flush()  # A full disk shows before either file is replaced.
        if table:
            write_table(table, _COLUMNS, map(_row, verdicts), widths=(24, 10, 16, 80))


def _row(note: NoteVerdict) -> list[object]:
    points = int(note.points) if note.points is not None and note.points % 1 == 0 else note.points
    rule_ids = " ".join(problem.rule_id for problem in note.problems)
    return [str(note.record_id), points, note.verdict, rule_ids]


def _text(records: list[dict[str, Any]], as_lines: bool) -> str:
    if as_lines:
        return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    return json.dumps(records, ensure_ascii=False, indent=2) + "\n"


def _escaped(text: str) -> str:
    """Escape the control characters that JSON lets stand and a terminal would act on."""
    return _C1_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _is_predictions(path: Path) -> bool:
    """Return whether we wrote the file. Labels have the same keys, so the layout counts too."""
    text = read_text(path)
    as_lines = text.startswith("{")
    records = list(map(json.loads, text.rstrip("\n").split("\n"))) if as_lines else json.loads(text)
    return (
        isinstance(records, list)
        and all(map(_is_prediction, records))
        and _escaped(_text(records, as_lines)) == _escaped(text)
    )


def _is_prediction(record: object) -> bool:
    return (
        isinstance(record, dict)
        and list(record) == ["record_id", "problems"]
        and isinstance(record["problems"], list)
        and all(isinstance(p, dict) and tuple(p) == Problem._fields for p in record["problems"])
    )
