class ExpressionError(ValueError):
    """The expression is wrong, whatever the document."""


class EvaluationError(Exception):
    """The expression does not fit this document, such as two values where it needs one."""


class LimitError(EvaluationError):
    """The evaluation would build more than `limits` allows."""
