"""Validates documents against FHIR R4, another FHIR version, or the user's own XML Schema."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from clinsuite.catalog.arguments import checked
from clinsuite.catalog.errors import InputError
from clinsuite.validators import fhir
from clinsuite.validators.evidence import evidence
from clinsuite.validators.fhir import Issue, reading
from clinsuite.validators.fhir.ndjson import validate_lines
from clinsuite.validators.fhir.reading.common import MAX_BYTES
from clinsuite.validators.fhir.report import UnreadableError
from clinsuite.validators.fhir.validation import as_evidence

_Check = Callable[[Any], fhir.ValidationResult]

_VERSIONS = {
    "R4": "R4", "4.0": "R4", "4.0.1": "R4",
    "R4B": "R4B", "4.3": "R4B", "4.3.0": "R4B",
    "R5": "R5", "5.0": "R5", "5.0.0": "R5",
    "STU3": "STU3", "R3": "STU3", "3.0": "STU3", "3.0.2": "STU3",
}  # fmt: skip


class ValidationResult(fhir.ValidationResult):
    """Holds the issues that were found in one document."""

    def verdict(self, language: str = "en") -> str:
        """Return a sentence that says whether the document is valid."""
        key = "fhir.verdict-valid" if self.valid else "fhir.verdict-invalid"
        return evidence(key, errors=len(self.errors)).message(language)


class Validator:
    """Validates any number of documents against one FHIR version, or against one XML Schema."""

    @checked
    def __init__(self, *, fhir_version: str | None = None, xsd: Path | str | None = None) -> None:
        self._check = _check_for(fhir_version, Path(xsd) if xsd else None)

    @checked
    def __call__(self, document: str | bytes | dict[str, Any] | Path) -> ValidationResult:
        """Return the document's issues. A `Path` is read as a file, and a dict is JSON."""
        content = _read(document) if isinstance(document, Path) else document
        return ValidationResult(self._check(content).issues)


def validate(
    document: str | bytes | dict[str, Any] | Path,
    *,
    fhir_version: str | None = None,
    xsd: Path | str | None = None,
) -> ValidationResult:
    """Check XML, JSON or NDJSON against FHIR R4, another FHIR version, or an XML Schema."""
    return Validator(fhir_version=fhir_version, xsd=xsd)(document)


def _check_for(fhir_version: str | None, xsd: Path | None) -> _Check:
    if xsd and fhir_version:
        raise InputError("--xsd checks against that schema alone: leave out --fhir-version.")
    if xsd:
        return _schema_validator(xsd)
    version = _VERSIONS.get((fhir_version or "R4").upper())
    if version is None:
        raise InputError(f"--fhir-version {fhir_version}: choose R4, R4B, R5 or STU3.")
    if version == "R4":
        return fhir.validate
    from clinsuite.validators.fhir.other_versions import check_structure

    check = partial(check_structure, version=version)
    return lambda document: validate_lines(_as_text(document), check)


def _as_text(document: str | bytes | dict[str, Any]) -> str | bytes:
    if not isinstance(document, dict):
        return document
    try:
        return json.dumps(document, default=float)  # for a Decimal
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"The dict is not JSON: {error}") from None


def _read(path: Path) -> bytes:
    """Read the file, or of one that is too large, just enough for the validator to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _schema_validator(xsd: Path) -> _Check:
    from clinsuite.validators.xsd import load_schema, schema_faults

    if not xsd.is_file():
        raise InputError(f"{xsd}: no such file")
    try:
        schema = load_schema(xsd)
    except ValueError as error:
        raise InputError(f"{xsd}: {error}") from None

    def run(document: str | bytes | dict[str, Any]) -> fhir.ValidationResult:
        try:
            faults = schema_faults(schema, reading.decode(_as_text(document)))
        except UnreadableError as error:
            faults = [as_evidence(error.fault)]
        return fhir.ValidationResult(tuple(Issue("error", fault) for fault in faults))

    return run
