"""The interface of all clients, and the kinds of fault that they tell apart."""

import os
import re
import time
from collections.abc import Mapping, Sequence
from email.utils import parsedate_to_datetime
from typing import Any, Literal, Protocol
from urllib.parse import unquote, urlsplit

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Usage
from clinsuite.judges.protocols import Reply
from clinsuite.runners.prices import Price
from clinsuite.validators.cleaning import storable

Fault = Literal["outage", "rate_limit", "content_filter", "context_overflow", "rejected", "refused"]
"""The first two are retried. `refused` (key, credit, unknown model) holds for every call."""

MAX_REPLY_BYTES = 16 * 2**20
_MAX_ERROR_CHARACTERS = 400
# Shorter keys are placeholders such as "dummy", which an answer may hold by chance.
_REAL_KEY_LENGTH = 16
_UNBILLED = Usage()
# Finish reasons, in lower case, as providers and servers spell them.
_WITHHELD = {"content_filter", "sensitive"}
_BROKEN_OFF = {"error", "abort", "network_error"}
_CUT_OFF = {"length", "model_length", "max_tokens"}
_SECRET_VARIABLE = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_NO_CREDIT = re.compile("insufficient_quota|credit balance", re.IGNORECASE)
_CONTENT_FILTER = re.compile(
    r"content[ _]?(filter|policy|management)|ResponsibleAI|data_inspection_failed|"
    r"safety system|was flagged",
    re.IGNORECASE,
)
_CONTEXT_OVERFLOW = re.compile(
    r"context[ _]?(length|size|window)|prompt is too long|maximum model length|"
    r"exceeds the maximum number of tokens",
    re.IGNORECASE,
)


class CallError(Exception):
    """`usage` is what the provider billed all the same."""

    def __init__(
        self, fault: Fault, detail: str, retry_after: float | None = None, usage: Usage = _UNBILLED
    ) -> None:
        super().__init__(fault, detail, retry_after, usage)
        self.fault, self.detail, self.retry_after, self.usage = fault, detail, retry_after, usage

    def __str__(self) -> str:
        return f"{self.fault.replace('_', ' ')}: {self.detail}"


class Client(Protocol):
    async def complete(self, messages: list[Message], schema: dict[str, Any] | None) -> Reply:
        """One attempt, within the model's timeout. Raises CallError."""

    async def close(self) -> None: ...


def response_format(schema: dict[str, Any] | None) -> dict[str, Any]:
    if schema is None:
        return {}
    wanted = {"name": "verdict", "strict": True, "schema": schema}
    return {"response_format": {"type": "json_schema", "json_schema": wanted}}


def secrets_of(key: str, api_base: str) -> list[str]:
    """The key, and the values in the URL's query, where some gateways take theirs."""
    values = [pair.partition("=")[2] for pair in urlsplit(api_base).query.split("&")]
    return [key, *(form for value in values if len(value) > 4 for form in (value, unquote(value)))]


def redacted(text: str, secrets: Sequence[str] = ()) -> str:
    """A provider's words without any secret of this process, on one short line."""
    others = [v for k, v in os.environ.items() if _SECRET_VARIABLE.search(k) and len(v) >= 8]
    for secret in sorted(filter(None, [*secrets, *others]), key=len, reverse=True):
        text = text.replace(secret, "[key]").replace(secret.replace("/", r"\/"), "[key]")
    return storable(" ".join(text.split())[:_MAX_ERROR_CHARACTERS])


def http_error(
    status: int, body: str, headers: Mapping[str, str], secrets: Sequence[str]
) -> CallError:
    fault: Fault
    if status in {401, 402, 404, 405, 407} or 300 <= status < 400 or _NO_CREDIT.search(body):
        fault = "refused"
    elif status == 429:
        fault = "rate_limit"
    elif _CONTENT_FILTER.search(body) and status < 500:
        fault = "content_filter"
    elif _CONTEXT_OVERFLOW.search(body) or status == 413:
        fault = "context_overflow"
    elif status == 403:
        fault = "refused"
    elif 400 <= status < 500 and status not in {408, 409, 425}:
        fault = "rejected"
    else:
        fault = "outage"
    detail = f"HTTP {status} {redacted(body, secrets)}".strip()
    return CallError(fault, detail, _retry_after(headers.get("retry-after")))


def read_completion(
    body: Any, seconds: float, price: Price | None, secrets: Sequence[str]
) -> Reply:
    """A reply from the JSON of a chat completion."""
    try:
        choice = body["choices"][0]
        message = choice["message"]
        # litellm turns a finish reason that OpenAI lacks into "stop", and keeps the original here.
        native = (choice.get("provider_specific_fields") or {}).get("native_finish_reason")
        finish = {str(reason).lower() for reason in (choice.get("finish_reason"), native)}
        text = _text(message.get("content")) or _text(message.get("refusal"))
        reasoning = _text(message.get("reasoning_content") or message.get("reasoning"))
    except (LookupError, TypeError, AttributeError):
        # Gateways report an upstream fault in the body of a 200.
        raise http_error(200, f"with no answer in it: {body}", {}, secrets) from None
    usage = _usage(body.get("usage"), seconds, price)
    if finish & _WITHHELD:
        raise CallError("content_filter", "the provider withheld the answer", usage=usage)
    if finish & _BROKEN_OFF:
        raise CallError("outage", "the provider broke off the answer", usage=usage)
    for secret in secrets:
        if len(secret) >= _REAL_KEY_LENGTH:
            text, reasoning = text.replace(secret, "[key]"), reasoning.replace(secret, "[key]")
    return Reply(storable(text), storable(reasoning), bool(finish & _CUT_OFF), usage)


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    if content is None or isinstance(content, str):
        return content or ""
    raise TypeError


def _usage(counts: Any, seconds: float, price: Price | None) -> Usage:
    names = ("prompt_tokens", "completion_tokens")
    tokens: list[Any] = [counts.get(name) for name in names] if isinstance(counts, dict) else []
    # A request has at least one token: all zeros stand for "not reported".
    if not any(tokens) or not all(type(count) is int and 0 <= count < 2**40 for count in tokens):
        return Usage(1, None, None, seconds, 0.0 if price == (0, 0) else None)
    return Usage(1, tokens[0], tokens[1], seconds, price.of(*tokens) if price else None)


def _retry_after(value: str | None) -> float | None:
    if not value:
        return None
    try:
        if re.fullmatch(r"\s*\d+(\.\d+)?\s*", value):
            return float(value)
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return None
