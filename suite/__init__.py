"""Evaluation of language models on FHIR and clinical text. Only these names are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from clinsuite import kinds  # noqa: F401 (registers them)

if TYPE_CHECKING:
    from clinsuite.api import Suite
    from clinsuite.catalog.errors import InputError, Stopped
    from clinsuite.catalog.selection import Selection
    from clinsuite.running.runs import RunRequest
    from clinsuite.validators.fhir import validate
    from clinsuite.validators.registry import check

__all__ = ["InputError", "RunRequest", "Selection", "Stopped", "Suite", "check", "validate"]

# Imported on first use, so that `suite --help` and a lone `validate` start quickly.
_MODULES = {
    "Stopped": "catalog.errors",
    "InputError": "catalog.errors",
    "RunRequest": "running.runs",
    "Selection": "catalog.selection",
    "Suite": "api",
    "check": "validators.registry",
    "validate": "validators.fhir",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'clinsuite' has no attribute {name!r}")
    return getattr(import_module(f"clinsuite.{_MODULES[name]}"), name)
