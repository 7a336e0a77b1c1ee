"""Starting a catalogue, and a case in it."""

import json
import os
from pathlib import Path
from typing import Any

from clinsuite.case_schema import case_schema
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_bytes, replace_file
from clinsuite.catalog.loader import BUNDLED, Catalog, read_cases
from clinsuite.catalog.writer import SCHEMA_FILE, checked_case, write_case
from clinsuite.settings import DEFAULT_FILE, load_settings

DEFAULT_FOLDER = "catalog"

_SETTINGS = """\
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
    """Makes a catalogue folder, and settings that name it. What exists already is kept."""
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
    series: int,
    like: str | None = None,
    catalog: Path | None = None,
    config: Path | None = None,
) -> Path:
    """Writes a case that runs at once, and returns its YAML file.

    `like` names a case to copy, of this catalogue or the bundled one. Where no catalogue is
    named, one is started, unless this is a checkout with the bundled one in it.
    """
    root = load_settings(config, catalog=catalog).catalog
    if root is None and Path(DEFAULT_FOLDER).resolve() == BUNDLED:
        root = Path(DEFAULT_FOLDER)
    fields = _model_case(like, root).model_dump(exclude_defaults=True) if like else _STARTER
    fields = {**fields, "id": id, "series": series}
    checked_case(fields)
    if root is None:
        root = init_catalog(config or DEFAULT_FILE)
    else:
        replace_file(root / SCHEMA_FILE, _schema())
    return write_case(root, fields)


def _model_case(id: str, root: Path | None) -> Case:
    own = read_cases(root) if root and root.is_dir() else {}
    if not any(case.id.casefold() == id.casefold() for case in own.values()):
        own = read_cases(BUNDLED) | own
    return Catalog({case.id: case for case in own.values()}).case(id)


def _schema() -> bytes:
    return (json.dumps(case_schema(), indent=1) + "\n").encode()
