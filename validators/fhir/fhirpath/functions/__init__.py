"""FHIRPath's functions, in a module for each chapter of the specification."""

from clinsuite.validators.fhir.fhirpath.functions import (
    aggregates,
    arithmetic,
    boundaries,
    collections,
    conversion,
    fhir,
    iteration,
    patterns,
    strings,
    utility,
)
from clinsuite.validators.fhir.fhirpath.scope import Signature

FUNCTIONS: dict[str, Signature] = {
    **collections.FUNCTIONS,
    **conversion.FUNCTIONS,
    **strings.FUNCTIONS,
    **patterns.FUNCTIONS,
    **arithmetic.FUNCTIONS,
    **aggregates.FUNCTIONS,
    **boundaries.FUNCTIONS,
    **utility.FUNCTIONS,
    **fhir.FUNCTIONS,
}
"""Each takes the input, and then the values of its arguments."""
SCOPED: dict[str, Signature] = iteration.SCOPED | utility.SCOPED | fhir.SCOPED
"""Each takes the scope, the input, and then its arguments as steps that it evaluates itself."""
