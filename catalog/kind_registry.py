"""Finds the parts of a kind of case by its name, so that no layer has to import a kind."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

PACKAGES: dict[str, str] = {}
"""This maps the name that stands under `kind` in a case file to the kind's package."""

# Catalogue format 1 gave this kind another name.
_RENAMED = {"defects": "qc"}


def register_kind(name: str, package: str) -> None:
    """Make known the kind in this package. Its modules are imported when they are first needed."""
    PACKAGES[name] = package
    part_of.cache_clear()


def current_name(kind: str) -> str:
    return _RENAMED.get(kind, kind)


@cache
def part_of(kind: str, module: str, name: str) -> Any:
    """Return the object of this name in one of the kind's modules, or None if it has no such."""
    path = f"{PACKAGES[kind]}.{module}"
    return getattr(import_module(path), name) if find_spec(path) else None


def folder_of(kind: str) -> Path:
    return Path(import_module(PACKAGES[kind]).__path__[0])
