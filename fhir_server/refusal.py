"""Defines the error for a request that the server does not carry out."""

import difflib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

_ISSUE_TYPES = {
    403: "forbidden",
    404: "not-found",
    405: "not-supported",
    409: "conflict",
    410: "deleted",
    412: "multiple-matches",
    413: "too-costly",
    500: "exception",
}


class Flaw(NamedTuple):
    """A flaw is what is wrong with one element of a resource."""

    expression: str
    problem: str


class Refusal(Exception):
    """The server refuses a request, and answers it with an OperationOutcome."""

    def __init__(
        self, problem: str, status: int = 400, *, advice: str = "", flaws: Sequence[Flaw] = ()
    ) -> None:
        super().__init__(problem)
        self.status = status
        self.advice = advice
        """It is meant for a client that can try again."""
        self.flaws = flaws

    def within(self, place: str) -> "Refusal":
        return Refusal(f"{place}: {self}", self.status, advice=self.advice, flaws=self.flaws)

    def outcome(self, *, advise: bool = False) -> dict[str, Any]:
        issue = {"severity": "error", "code": _ISSUE_TYPES.get(self.status, "invalid")}
        text = f"{self}. {self.advice}" if advise and self.advice else str(self)
        issues = [
            issue | {"diagnostics": f"{text}: {flaw.problem}", "expression": [flaw.expression]}
            for flaw in self.flaws
        ]
        return {
            "resourceType": "OperationOutcome",
            "issue": issues or [issue | {"diagnostics": text}],
        }


def nearest_known(name: str, known: Iterable[str]) -> str:
    """Return a sentence that names those of the known names that are most like this one."""
    word = name[:100].lower()

    def distance(other: str) -> tuple[float, str]:
        other = other.lower()
        is_part = other in word or word in other
        return -difflib.SequenceMatcher(None, word, other).ratio() - is_part / 4, other

    return f"The nearest known ones are {', '.join(sorted(known, key=distance)[:6])}."
