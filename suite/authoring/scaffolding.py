"""Starts a catalogue, and a case in it."""

import json
import os
from pathlib import Path
from typing import Any

from clinsuite.authoring.case_schema import case_schema
from clinsuite.catalog.case_files import BUNDLED_PREFIX, CaseFiles
from clinsuite.catalog.cases import Case
from clinsuite.catalog.changing import change_files
from clinsuite.catalog.combining import FIRST_OWN_SERIES
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_bytes, replace_file
from clinsuite.catalog.hashing import prompt_hash
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import Catalog, read_cases
from clinsuite.catalog.writer import (
    SCHEMA_FILE,
    case_path,
    checked_case,
    schema_line,
    write_case,
    yaml_text,
)
from clinsuite.catalog.yaml_file import read_yaml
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
    own = read_cases(root) if root and root.is_dir() else {}
    if series is None:
        series = max([FIRST_OWN_SERIES, *(case.series for case in own.values())])
    fields = {**_STARTER, "id": id, "series": series}
    checked_case(fields)
    for path, case in own.items():
        if case.id.casefold() == id.casefold():
            raise InputError(f"The id {id} is taken by {path}. Nothing was written.")
    original = _original(like, own) if like else None
    if root is None:
        root = init_catalog(config or DEFAULT_FILE)
    else:
        replace_file(root / SCHEMA_FILE, _schema())
    if original:
        return _extend(root, id, series, *original, is_own=original[0] in own)
    path = write_case(root, fields)
    replace_file(path, read_bytes(path) + _FACTS_ADVICE.encode())
    return path


def _original(id: str, own: dict[Path, Case]) -> tuple[Path, Case]:
    known = own
    if not any(case.id.casefold() == id.casefold() for case in own.values()):
        known = read_cases(BUNDLED) | own
    wanted = Catalog({case.id: case for case in known.values()}).case(id)
    return next((path, case) for path, case in known.items() if case is wanted)


def _extend(root: Path, id: str, series: int, base: Path, original: Case, is_own: bool) -> Path:
    path = case_path(root, id, series)
    relative = Path(os.path.relpath(base.resolve(), path.parent.resolve())).as_posix()
    fields: dict[str, Any] = {
        "extends": relative if is_own else f"{BUNDLED_PREFIX}{base.stem}",
        "prompt_sha256": prompt_hash(original.prompt),
    }
    inherited = CaseFiles(root if is_own else BUNDLED).fields(base)
    for name, value in (("id", id), ("series", series)):
        if name in inherited.places:
            fields[name] = value
    fields |= {"title": original.title} | _short_criteria(base)
    texts = {
        path.with_suffix(".txt"): original.prompt + "\n",
        path: schema_line(root) + _EXTENDS_ADVICE.format(id=original.id) + yaml_text(fields),
    }
    change_files(root, texts)
    return path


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
