"""Starts a catalogue, and a case in it."""

import json
import os
from pathlib import Path
from typing import Any

from clinsuite.authoring.case_schema import case_schema
from clinsuite.catalog.bundled import FIRST_OWN_SERIES, Bundled
from clinsuite.catalog.case_files import BUNDLED_PREFIX, CaseFiles
from clinsuite.catalog.cases import Case
from clinsuite.catalog.changing import change_files
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_bytes, read_text, replace_file
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import Catalog, Source, read_sources, taken_ids
from clinsuite.catalog.selection import Selection
from clinsuite.catalog.writer import (
    SCHEMA_FILE,
    case_path,
    checked_case,
    schema_line,
    write_case,
    yaml_text,
)
from clinsuite.catalog.yaml_file import read_yaml
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.settings import DEFAULT_FILE, load_settings

DEFAULT_FOLDER = "catalog"

_SETTINGS = """\
# Bundled series that `suite run` takes beside your own cases.
# include = [2, 5]

# Paths start from this file's folder.
store = "results/results.sqlite"
out = "results/report"

# Python files with your own checks.
# checks = ["checks.py"]

# What `suite run` takes without --model and --judge.
# default_models = ["mine"]
# default_judges = ["openai/gpt-4.1"]

# [models.mine]
# model = "openai/my-model"
# api_base = "http://127.0.0.1:8000/v1"
# api_key_env = "MY_API_KEY"
# sampling = { temperature = 0 }
"""

_EXTENDS_ADVICE = """\
# All that is not written here comes from the original: `suite show {id}`.
# A field that you write replaces the original's, such as `facts`, `must` or `reference`.
"""

_FACTS_ADVICE = """\
# `harmful: true` marks a criterion whose violation could harm a patient.
# For a prompt that asks for FHIR, list what is true of the patient in place of criteria.
# `suite facts FILE --format yaml` drafts the list from a good answer.
# facts:
#   - {drug: Methotrexate, dose: 15 mg, every: 1 wk}
#   - {condition: Rheumatoid arthritis, harmful: yes}
"""

_STARTER: dict[str, Any] = {
    "language": "en",
    "title": "The resource type for a laboratory value",
    "prompt": "Which FHIR R4 resource type holds a single laboratory value? Reply with its name.",
    "expected": "The resource type Observation.",
    "must": [{"text": "The answer names Observation.", "checks": [{"contains": "Observation"}]}],
    "reference": "Observation",
    "examples": [
        {"name": "Another type", "answer": "Specimen", "ceiling": "wrong", "violates": ["must-1"]}
    ],
}


def init_catalog(config: Path = DEFAULT_FILE, catalog: Path | None = None) -> Path:
    """Make a catalogue folder, and settings that name it. What exists already is kept."""
    named = load_settings(config).catalog if config.is_file() else None
    if named and catalog and named.resolve() != catalog.resolve():
        raise InputError(f"{config} names another catalogue already: {named}")
    root = named or catalog or config.parent / DEFAULT_FOLDER
    replace_file(root / SCHEMA_FILE, _schema())
    if not named:
        folder = json.dumps(
            Path(os.path.relpath(root, config.parent)).as_posix(), ensure_ascii=False
        )
        line = f"# Without this line, commands take the bundled cases.\ncatalog = {folder}\n\n"
        rest = read_bytes(config) if config.is_file() else _SETTINGS.encode()
        replace_file(config, line.encode() + rest.removeprefix(b"\xef\xbb\xbf"))
    return root


def new_case(
    id: str,
    series: int | None = None,
    like: str | None = None,
    catalog: Path | None = None,
    config: Path | None = None,
) -> Path:
    """Write a case that runs at once, and return its YAML file.

    `like` names a case to extend, of this catalogue or the bundled one. Where no catalogue is
    named, one is started, unless this is a checkout with the bundled one in it.
    """
    root = load_settings(config, catalog=catalog).catalog
    if root is None and Path(DEFAULT_FOLDER).resolve() == BUNDLED:
        root = Path(DEFAULT_FOLDER)
    own = read_sources(root) if root and root.is_dir() else []
    if series is None:
        series = max([FIRST_OWN_SERIES, *(source.cases[0].series for source in own)])
    fields = {**_STARTER, "id": id, "series": series}
    checked_case(fields)
    if path := taken_ids(own).get(id.casefold()):
        raise InputError(f"The id {id} is taken by {path}. Nothing was written.")
    original = _original(like, own) if like else None
    if root is None:
        root = init_catalog(config or DEFAULT_FILE)
    else:
        replace_file(root / SCHEMA_FILE, _schema())
    if original is None:
        path = write_case(root, fields)
        replace_file(path, read_bytes(path) + _FACTS_ADVICE.encode())
        return path
    source, row = original
    if row:
        return write_case(root, _copied(row, root, id, series))
    return _extend(root, id, series, source, is_own=any(source is each for each in own))


def _original(name: str, own: list[Source]) -> tuple[Source, Case | None]:
    """Return the file that has this case or template, and the case if it is one of many rows."""
    known = own
    if name.casefold() not in taken_ids(own):
        files = CaseFiles(BUNDLED, Bundled().part_for(Selection(cases=name)))
        known = read_sources(BUNDLED, files) + own
    wanted = Catalog({case.id: case for each in known for case in each.cases}).named(name)[0]
    source = next(each for each in known if any(case is wanted for case in each.cases))
    return source, wanted if wanted.row and wanted.id.casefold() == name.casefold() else None


def _copied(row: Case, root: Path, id: str, series: int) -> dict[str, Any]:
    """Return the fields of a case that is this row written out, since a row has no file."""
    fields = row.model_dump(mode="json", exclude_defaults=True)
    if isinstance(row, RubricCase) and row.guides:
        start, folder = row.place_of("guides").file.parent, case_path(root, id, series).parent
        fields["guides"] = [
            _relative(start / name, folder) if (start / name).exists() else name
            for name in row.guides
        ]
    return fields | {"kind": row.kind, "id": id, "series": series}


def _extend(root: Path, id: str, series: int, base: Source, is_own: bool) -> Path:
    path, original = case_path(root, id, series), base.cases[0]
    extended = _relative(base.path, path.parent) if is_own else BUNDLED_PREFIX + base.path.stem
    fields: dict[str, Any] = {"extends": extended, **base.hashes}
    inherited = CaseFiles(root if is_own else BUNDLED).written(base.path)
    for name, value in (("id", id), ("series", series)):
        if name in inherited.places:
            fields[name] = value
    if original.row:
        own_id = inherited.get("id", "")
        fields["id"] = f"{id}_{own_id if '{{' in own_id else '{{id}}'}"
    else:
        fields["title"] = original.title
    fields |= _short_criteria(base.path)
    texts = {
        path.with_suffix(".txt"): read_text(base.path.with_suffix(".txt")).rstrip("\n") + "\n",
        path: schema_line(root) + _EXTENDS_ADVICE.format(id=original.id) + yaml_text(fields),
    }
    change_files(root, texts)
    return path


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()


def _short_criteria(path: Path) -> dict[str, Any]:
    """Return the file's lists of criteria if they hold only texts and `use`, to be edited."""
    written = read_yaml(path)
    return {
        side: entries
        for side in ("must", "fail")
        if isinstance(entries := written.get(side), list)
        and all(isinstance(entry, str) or entry.keys() == {"use"} for entry in entries)
    }


def _schema() -> bytes:
    return (json.dumps(case_schema(), indent=1) + "\n").encode()
