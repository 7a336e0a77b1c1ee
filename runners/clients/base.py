"""Defines the interface of all clients, and the faults that they tell apart."""

from typing import Any, Literal, Protocol

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Usage
from clinsuite.judges.replies import Reply

Fault = Literal[
    "outage", "timeout", "rate_limit", "exception", "context_overflow", "rejected", "refused"
]
"""The first four are retried. `refused` (key, credit, unknown model) holds for every call."""

MAX_REPLY_BYTES = 16 * 2**20
_UNBILLED = Usage()


class CallError(Exception):
    """One try of a call has failed.

    `usage` is what the provider billed all the same. Its cost is None where that is unknown.
    """

    def __init__(
        self, fault: Fault, detail: str, retry_after: float | None = None, usage: Usage = _UNBILLED
    ) -> None:
        super().__init__(fault, detail, retry_after, usage)
        self.fault, self.detail, self.retry_after, self.usage = fault, detail, retry_after, usage

    def __str__(self) -> str:
        return f"{self.fault.replace('_', ' ')}: {self.detail}"


class MalformedCall(CallError):
    """The provider could not read the model's tool call. Without tools, that is an outage."""


class Client(Protocol):
    async def complete(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        """Make one try within the model's timeout, or raise CallError.

        `parameters` are further fields of the request, such as `tools`. The user's settings win.
        An answer that a content filter withholds is a reply, not an error.
        """

    async def close(self) -> None: ...


def response_format(schema: dict[str, Any] | None) -> dict[str, Any]:
    if schema is None:
        return {}
    wanted = {"name": "verdict", "strict": True, "schema": schema}
    return {"response_format": {"type": "json_schema", "json_schema": wanted}}
