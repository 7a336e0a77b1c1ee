"""Validating files: against FHIR R4, another FHIR version, or the user's own XML Schema."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.validators.fhir import Issue, ValidationResult, reading, validate
from clinsuite.validators.fhir.ndjson import validate_lines
from clinsuite.validators.fhir.reading.common import MAX_BYTES
from clinsuite.validators.fhir.report import UnreadableError
from clinsuite.validators.fhir.validation import as_evidence

Validator = Callable[[bytes], ValidationResult]

_VERSIONS = {
    "R4": "R4", "4.0": "R4", "4.0.1": "R4",
    "R4B": "R4B", "4.3": "R4B", "4.3.0": "R4B",
    "R5": "R5", "5.0": "R5", "5.0.0": "R5",
    "STU3": "STU3", "R3": "STU3", "3.0": "STU3", "3.0.2": "STU3",
}  # fmt: skip


def choose_validator(fhir_version: str | None = None, xsd: Path | None = None) -> Validator:
    if xsd and fhir_version:
        raise InputError("--xsd checks against that schema alone: leave out --fhir-version.")
    if xsd:
        return _schema_validator(xsd)
    version = _VERSIONS.get((fhir_version or "R4").upper())
    if version is None:
        raise InputError(f"--fhir-version {fhir_version}: choose R4, R4B, R5 or STU3.")
    if version == "R4":
        return validate
    from clinsuite.validators.fhir.other_versions import check_structure

    return partial(validate_lines, validate=partial(check_structure, version=version))


def read_document(path: Path) -> bytes:
    """Of a file that is too large, just enough for the validator to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _schema_validator(xsd: Path) -> Validator:
    from clinsuite.validators.xsd import load_schema, schema_faults

    if not xsd.is_file():
        raise InputError(f"{xsd}: no such file")
    try:
        schema = load_schema(xsd)
    except ValueError as error:
        raise InputError(f"{xsd}: {error}") from None

    def run(document: bytes) -> ValidationResult:
        try:
            faults = schema_faults(schema, reading.decode(document))
        except UnreadableError as error:
            faults = [as_evidence(error.fault)]
        return ValidationResult(tuple(Issue("error", fault) for fault in faults))

    return run
