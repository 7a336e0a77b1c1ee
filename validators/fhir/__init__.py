"""A validator for FHIR R4 4.0.1, in XML and JSON."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from clinsuite.validators.fhir.definitions import Definitions, base_r4
from clinsuite.validators.fhir.result import Issue, ValidationResult

__all__ = ["Definitions", "Issue", "ValidationResult", "base_r4", "validate"]


def validate(
    document: str | bytes | dict[str, Any],
    definitions: Definitions | None = None,
    profiles: Sequence[str] = (),
    base_only: bool = False,
) -> ValidationResult:
    """Check XML, JSON or NDJSON against the definitions, by default those of FHIR R4.

    Each resource must meet the profiles that it claims, unless `base_only` is set, and the
    document must meet `profiles`. A dict is JSON, and its issues have no line.
    """
    # Imported here, so that the definitions and the list of checks load without the rules.
    from clinsuite.validators.fhir.ndjson import validate_lines
    from clinsuite.validators.fhir.validation import validate_document

    validate_one = partial(
        validate_document,
        definitions=definitions or base_r4(),
        profiles=profiles,
        base_only=base_only,
    )
    if isinstance(document, dict):
        return validate_one(document)
    return validate_lines(document, validate_one)
