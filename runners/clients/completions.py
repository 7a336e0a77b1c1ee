"""Reads the JSON of a chat completion."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Usage
from clinsuite.judges.protocols import Reply
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.faults import http_error
from clinsuite.runners.clients.secrets import redacted
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.prices import Price
from clinsuite.validators.cleaning import storable

# Shorter keys are placeholders such as "dummy", which an answer may hold by chance.
_REAL_KEY_LENGTH = 16
# Finish reasons, in lower case, as providers and servers spell them.
_WITHHELD = {"content_filter", "sensitive"}
_BROKEN_OFF = {"error", "abort", "network_error"}
_CUT_OFF = {"length", "model_length", "max_tokens"}


def read_response(
    status: int,
    headers: Mapping[str, str],
    body: bytes,
    spec: ModelSpec,
    messages: list[Message],
    seconds: float,
    secrets: Sequence[str],
) -> Reply:
    """Return the reply in an HTTP response, or raise CallError."""
    text = body.decode("utf-8-sig", errors="replace")
    if status != 200:
        raise http_error(status, text, headers, secrets)
    try:
        completion = json.loads(text)
    except (ValueError, RecursionError):
        detail = f"HTTP 200 with a reply that is not JSON: {redacted(text, secrets)}"
        raise CallError("outage", detail) from None
    return read_completion(completion, spec, messages, seconds, secrets)


def read_completion(
    body: Any, spec: ModelSpec, messages: list[Message], seconds: float, secrets: Sequence[str]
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
    usage = _usage(body.get("usage"), seconds, spec.price)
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
