"""Defines the error for a request that the server does not carry out."""

from typing import Any

_ISSUE_TYPES = {
    403: "forbidden",
    404: "not-found",
    405: "not-supported",
    412: "multiple-matches",
    413: "too-costly",
}


class Refusal(Exception):
    """The server refuses a request, and answers it with an OperationOutcome."""

    def __init__(self, problem: str, status: int = 400) -> None:
        super().__init__(problem)
        self.status = status

    def outcome(self) -> dict[str, Any]:
        code = _ISSUE_TYPES.get(self.status, "invalid")
        issue = {"severity": "error", "code": code, "diagnostics": str(self)}
        return {"resourceType": "OperationOutcome", "issue": [issue]}
