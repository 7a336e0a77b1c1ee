"""A validator for FHIR R4 4.0.1, in XML and JSON."""

from typing import Any

from clinsuite.validators.fhir.result import Issue, ValidationResult

__all__ = ["Issue", "ValidationResult", "validate"]


def validate(document: str | bytes | dict[str, Any]) -> ValidationResult:
    """Checks XML or JSON against FHIR R4. A dict is taken as JSON, and its issues have no line."""
    # Imported here, so that the definitions and the list of checks load without the rules.
    from clinsuite.validators.fhir.validation import validate_document

    return validate_document(document)
