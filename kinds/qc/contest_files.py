"""Reads the contest's files of notes and of predictions."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json, read_json_lines
from clinsuite.catalog.hashing import normalise
from clinsuite.kinds.qc.note_sections import HEADINGS
from clinsuite.kinds.qc.problems import (
    MAX_DESCRIPTION_CHARACTERS,
    Problem,
    RuleBook,
    lower_keys,
)
from clinsuite.validators.cleaning import storable

_NAMED_AT_MOST = 20
_NOT_TEXT = {"record_id", "record_type", "problems", "emr_content"}
_HEADING_OF_KEY = {field: headings[0] for field, headings in HEADINGS.items()} | {
    "action_in_chief": "主诉",
    "medical_history_now": "现病史",
    "auxiliary_exam_result": "辅助检查",
    "admsn_diag": "入院诊断",
}


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    written_id: str | int
    text: str
    """Empty in a prediction file."""
    problems: list[Problem] | None
    """None where the record has no list: a note that is not labelled, a lost prediction."""


def read_notes(path: Path, book: RuleBook, warnings: list[str]) -> list[Record]:
    """Return the file's records, or raise InputError if one holds no note."""
    notes = read_labels(path, book, warnings)
    if empty := [note.id for note in notes if not note.text.strip()]:
        raise InputError(
            f"{path}: no note in the record {some(empty)}. "
            "Expected `emr_content`, or fields such as `action_in_chief`."
        )
    return notes


def read_labels(path: Path, book: RuleBook, warnings: list[str]) -> list[Record]:
    """Return the labelled records. A faulty label is refused, as it would falsify every score."""
    entries = _entries(path)
    if not entries:
        raise InputError(f"{path}: holds no records")
    for id, entry in entries.items():
        if not isinstance(entry.get("problems"), list | None):
            raise InputError(f"{path}, record {id}: `problems` must be a list")
    records = _records(path, entries, book, warnings)
    for record in records:
        for problem in record.problems or ():
            where = f"{path}, record {record.id}"
            if not all(problem.triple):
                raise InputError(f"{where}: a label needs `field`, `issue_type` and `rule_id`")
            if problem.rule_id not in book.rules:
                raise InputError(
                    f"{where}: the rule {problem.rule_id} is unknown, and so is its deduction. "
                    "Name your rule sheet with --rules."
                )
    return records


def read_predictions(path: Path, book: RuleBook, warnings: list[str]) -> list[Record]:
    records = _records(path, _entries(path), book, warnings)
    named = {problem.rule_id for record in records for problem in record.problems or ()}
    if unknown := sorted(named - book.rules.keys()):
        listed = some(id or "(none given)" for id in unknown)
        warnings.append(f"{path}: unknown rules count as false positives: {listed}")
    return records


def long_descriptions(path: Path, records: Iterable[Record]) -> list[str]:
    """Return a warning if any description is over the contest's limit."""
    ids = [
        record.id
        for record in records
        if any(len(each.description) > MAX_DESCRIPTION_CHARACTERS for each in record.problems or ())
    ]
    limit = f"the contest's limit of {MAX_DESCRIPTION_CHARACTERS} characters"
    return [f"{path}: a description is over {limit}, and is kept, in {some(ids)}"] if ids else []


def some(names: Iterable[str]) -> str:
    listed = list(names)
    more = len(listed) - _NAMED_AT_MOST
    return ", ".join(listed[:_NAMED_AT_MOST]) + (f" and {more} more" if more > 0 else "")


def holds_lines(path: Path) -> bool:
    """Return whether the file's name calls for one record a line."""
    return path.suffix.lower() in {".jsonl", ".ndjson"}


def _entries(path: Path) -> dict[str, dict[str, Any]]:
    values = [value for _, value in read_json_lines(path)] if holds_lines(path) else read_json(path)
    if isinstance(values, dict) and "record_id" in lower_keys(values):
        values = [values]
    if not isinstance(values, list):
        raise InputError(f'{path}: expected a JSON list of records, [{{"record_id": …}}, …]')
    entries = []
    for number, value in enumerate(values, start=1):
        entry = lower_keys(value) if isinstance(value, dict) else {}
        written = entry.get("record_id")
        if type(written) not in (str, int) or not str(written).strip():
            raise InputError(f"{path}, record number {number}: no `record_id`")
        entries.append((storable(str(written).strip()), entry))
    if twice := [id for id, count in Counter(id for id, _ in entries).items() if count > 1]:
        raise InputError(f"{path}: duplicate record_id {some(twice)}")
    return dict(entries)


def _records(
    path: Path, entries: dict[str, dict[str, Any]], book: RuleBook, warnings: list[str]
) -> list[Record]:
    records, respelled = [], []
    for id, entry in entries.items():
        problems = None
        if isinstance(entry.get("problems"), list):
            written = [Problem.from_json(each) for each in entry["problems"]]
            problems = [book.respelled(problem) for problem in written]
            if any(new.triple != old.triple for new, old in zip(problems, written, strict=True)):
                respelled.append(id)
        text = storable(normalise(_note(entry).lstrip("\ufeff")))
        records.append(Record(id, entry["record_id"], text, problems))
    if respelled:
        warnings.append(
            f"{path}: names in another letter case or with spaces around them were read as the "
            f"rules spell them, which the contest may not do, in {some(respelled)}"
        )
    return records


def _note(entry: dict[str, Any]) -> str:
    content = entry.get("emr_content")
    if isinstance(content, str):
        return content
    fields = lower_keys(content) if isinstance(content, dict) else entry
    if not any(key in _HEADING_OF_KEY or key in _HEADING_OF_KEY.values() for key in fields):
        return ""
    return "\n".join(
        f"{_HEADING_OF_KEY.get(key, key)}： {value}"
        for key, value in fields.items()
        if key not in _NOT_TEXT
    )
