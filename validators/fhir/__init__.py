"""A validator for FHIR R4 4.0.1, in XML and JSON."""

from typing import Any

from clinsuite.validators.fhir.result import Issue, ValidationResult

__all__ = ["Issue", "ValidationResult", "validate"]


def validate(document: str | bytes | dict[str, Any]) -> ValidationResult:
    """Check XML, JSON or NDJSON against FHIR R4. A dict is JSON, and its issues have no line."""
    # Imported here, so that the definitions and the list of checks load without the rules.
    from clinsuite.validators.fhir.ndjson import validate_lines
    from clinsuite.validators.fhir.validation import validate_document

    if isinstance(document, dict):
        return validate_document(document)
    return validate_lines(document, validate_document)
