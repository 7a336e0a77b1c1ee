"""Separates the code's failures, which score 0, from faults that leave no score."""

from clinsuite.validators.evidence import Evidence


class CodeFailed(Exception):
    """The sandboxed code did wrong. Its step scores 0."""

    def __init__(self, cause: Evidence, traceback: str = "") -> None:
        super().__init__(cause.text("en"))
        self.cause = cause
        self.traceback = traceback


class InfrastructureFault(Exception):
    """The sandbox, the machine or a server of the user's failed. There is no score."""


class RequestRejected(Exception):
    """The model does not take this request of a program, which is told so."""
