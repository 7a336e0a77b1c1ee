from collections.abc import Collection

from clinsuite.validators.fhir.report import nearest


class ExpressionError(ValueError):
    """The expression is wrong, whatever the document."""


class EvaluationError(Exception):
    """The expression does not fit this document, such as two values where it needs one."""


class LimitError(EvaluationError):
    """The evaluation would build more than `limits` allows."""


def unknown(what: str, name: str, known: Collection[str]) -> ExpressionError:
    hint = nearest(name, known)
    return ExpressionError(f"unknown {what} `{name}`." + (hint and f" Did you mean `{hint}`?"))
