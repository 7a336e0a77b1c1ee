"""A validator for FHIR R4 4.0.1, in XML and JSON."""

from collections.abc import Sequence
from typing import Any

from clinsuite.validators.evidence import evidence
from clinsuite.validators.fhir.definitions import Definitions, base_r4
from clinsuite.validators.fhir.guides import Guides
from clinsuite.validators.fhir.result import Issue, ValidationResult

__all__ = ["Definitions", "Issue", "ValidationResult", "base_r4", "validate"]


def validate(
    document: str | bytes | dict[str, Any],
    definitions: Definitions | Guides | None = None,
    profiles: Sequence[str] = (),
    base_only: bool = False,
) -> ValidationResult:
    """Check XML, JSON or NDJSON against the definitions, by default those of FHIR R4.

    Each resource must meet the profiles that it claims, unless `base_only` is set, and the
    document must meet `profiles`. A dict is JSON, and its issues have no line.
    """
    # Imported here, so that the definitions and the list of checks load without the rules.
    from clinsuite.validators.fhir.explaining import explained
    from clinsuite.validators.fhir.ndjson import validate_lines
    from clinsuite.validators.fhir.terminology import TerminologyOutage
    from clinsuite.validators.fhir.validation import validate_document

    guides = definitions if isinstance(definitions, Guides) else Guides(definitions or base_r4())

    def validate_one(one: str | bytes | dict[str, Any]) -> ValidationResult:
        try:
            result = validate_document(one, guides.definitions, profiles, base_only)
        except TerminologyOutage as outage:
            # An error that needs no server is still an error.
            offline = validate_document(one, guides.definitions.with_tx(None), profiles, base_only)
            note = Issue("information", evidence("undecided.outage", cause=outage), checked=False)
            result = ValidationResult((*offline.issues, note))
        return explained(result, guides)

    if isinstance(document, dict):
        return validate_one(document)
    return validate_lines(document, validate_one)
