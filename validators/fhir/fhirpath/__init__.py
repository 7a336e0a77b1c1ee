"""FHIRPath, compiled to closures over the validator's typed tree."""

from clinsuite.validators.fhir.fhirpath.compiler import (
    Expression,
    compile_expression,
    compile_invariant,
)
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError, ExpressionError, LimitError
from clinsuite.validators.fhir.fhirpath.strict import check_types

__all__ = [
    "EvaluationError",
    "Expression",
    "ExpressionError",
    "LimitError",
    "check_types",
    "compile_expression",
    "compile_invariant",
]
