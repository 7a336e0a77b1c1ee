"""FHIRPath, compiled to closures over the validator's typed tree."""

from clinsuite.validators.fhir.fhirpath.compiler import Expression, compile_expression
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError, ExpressionError, LimitError

__all__ = ["EvaluationError", "Expression", "ExpressionError", "LimitError", "compile_expression"]
