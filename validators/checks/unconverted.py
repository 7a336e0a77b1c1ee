"""The mark that an import leaves where it lost a part of a test."""

from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Finding, evidence
from clinsuite.validators.registry import check


@check("unconverted")
def unconverted(answer: Answer, what: str) -> Finding:
    """This never holds. It stands for `what`, a part of a test that an import could not convert.

    The case would be easier without that part, so no answer passes until you put a check in this
    one's place or delete its criterion. `suite lint` lists the cases that have one.
    """
    return Finding(False, (evidence("unconverted.lost", what=what),))
