"""Turns labelled admission notes into a series of qc cases."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from clinsuite.catalog.changing import change_files
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_text
from clinsuite.catalog.hashing import normalise, prompt_hash
from clinsuite.catalog.kind_registry import current_name
from clinsuite.catalog.locks import context_hash
from clinsuite.catalog.yaml_file import parse_yaml
from clinsuite.importing.drafts import Draft, Imported
from clinsuite.kinds.qc.case import Rule
from clinsuite.kinds.qc.contest_files import read_notes, some
from clinsuite.kinds.qc.problems import RuleBook, distinct
from clinsuite.kinds.qc.rule_files import task_prompt
from clinsuite.validators.cleaning import storable


def note_drafts(path: Path, rules: Sequence[Rule], result: Imported) -> list[Draft]:
    book = RuleBook(rules)
    notes = read_notes(path, book, result.remarks)
    if unlabelled := [note.id for note in notes if note.problems is None]:
        reason = "no `problems`, so nothing to grade by; `suite qc predict` takes such notes"
        result.omit(f"{path}, record {some(unlabelled)}", reason)
    drafts = []
    for number, note in enumerate(notes, start=1):
        if note.problems is None:
            continue
        place, defects = f"{path}, record {note.id}", []
        for label in distinct(note.problems).values():
            defect = {"rule_id": label.rule_id, "description": storable(label.description)}
            for name in ("field", "issue_type"):
                if getattr(label, name) != getattr(book.rules[label.rule_id], name):
                    defect[name] = storable(getattr(label, name))
            defects.append(defect)
        if len(defects) < len(note.problems):
            result.remark(f"{place}: of a defect labelled twice, the first description is kept")
        drafts.append(Draft(place, note.id, f"{number:03}", note.text, {"defects": defects}))
    return drafts


def write_notes(
    folder: Path, notes: Sequence[dict[str, Any]], rules: Sequence[Rule], shared: dict[str, Any]
) -> None:
    """Write all notes or none. The task and the rules stand once, for every note to extend."""
    base = {"extends": "_rules.yaml", "kind": "qc", **shared, "system": task_prompt()}
    listed = {"rules": [rule.model_dump(exclude_defaults=True) for rule in rules]}
    files = {folder / "_base.yaml": _yaml(base), folder / "_rules.yaml": _yaml(listed)}
    for path in [path for path in files if path.exists()]:
        if _as_read(read_text(path), path) != _as_read(files.pop(path), path):
            raise InputError(
                f"{path} holds another task or other rules than these notes need. "
                "Choose another --series. Nothing was written."
            )
    context = context_hash(normalise(base["system"]))
    for note in notes:
        own = {"extends": "_base.yaml", "prompt_sha256": prompt_hash(note["prompt"])}
        own["context_sha256"] = context
        own |= {"imported": note["imported"]} if "imported" in note else {}
        files[folder / f"{note['id']}.txt"] = note["prompt"] + "\n"
        files[folder / f"{note['id']}.yaml"] = _yaml(own | {"defects": note["defects"]})
    change_files(folder.parent, files)


def _as_read(text: str, path: Path) -> object:
    fields = parse_yaml(text, path)
    return (
        fields | {"kind": current_name(fields.get("kind", ""))}
        if isinstance(fields, dict)
        else None
    )


def _yaml(fields: dict[str, Any]) -> str:
    return yaml.dump(fields, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=-1)
