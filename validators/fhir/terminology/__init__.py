"""Code systems and value sets: UCUM, the form of codes, licensed files and terminology servers."""

from pathlib import Path
from typing import Any

from clinsuite.validators.fhir.terminology.errors import TerminologyOutage

__all__ = ["TerminologyOutage", "read_code_system"]


def read_code_system(path: Path) -> dict[str, Any] | None:
    """Return a ClaML file or LOINC's table as a CodeSystem, or None if the file is neither.

    Either may be in the zip that its publisher offers. A damaged one raises `PackageError`.
    """
    from clinsuite.validators.fhir.terminology.files import read

    return read(path)
