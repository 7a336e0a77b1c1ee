"""Tells from a provider's error what kind of fault it is, and how long to wait."""

import re
import time
from collections.abc import Mapping, Sequence
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Any

from clinsuite.judges.grades import Usage
from clinsuite.runners.clients.base import CallError, Fault
from clinsuite.runners.clients.json_fields import field
from clinsuite.runners.clients.secrets import redacted
from clinsuite.runners.model_spec import ModelSpec

MAX_STATED_WAIT_SECONDS = 24 * 3600

_NO_CREDIT = re.compile(
    r"insufficient_quota|billing_hard_limit_reached|credit balance is too low|"
    r"reached your (specified )?(workspace )?API usage limits?|enforced_spend_limit_reached|"
    r"exceeded_current_quota_error|insufficient balance|余额不足|\bArrearage\b|"
    r"quotaId\W+\w+PerDay",
    re.IGNORECASE,
)
# Alibaba gives its limit of tokens per minute the code `insufficient_quota`.
_THROTTLED = re.compile("error-code#token-limit|Allocated quota exceeded")
_CONTEXT_OVERFLOW = re.compile(
    r"context[ _]?(length|size|window)|(prompt|input) is too long|maximum model length|"
    r"exceeds the maximum number of tokens",
    re.IGNORECASE,
)
_FILTER_CODE = re.compile(
    r"content_filter|content_policy_violation|ResponsibleAIPolicyViolation|"  # OpenAI, Azure
    r"data_?inspection_?failed|"  # Alibaba
    r"(Input|Output)?(Text)?SensitiveContentDetected(\.\w+)?|"  # Volcengine
    r"censorship_blocked",  # StepFun
    re.IGNORECASE,
)
_FILTER_WORDS = re.compile(
    r"\b(filtered|blocked|rejected|flagged)\b[^.]{0,60}"
    r"(content (management |filtering )?policy|content filter|safety system|usage policy)|"
    r"Content Exists Risk|"  # DeepSeek
    r"(input|output) new_sensitive|"  # MiniMax
    r"可能包含不安全或敏感内容|potentially unsafe or sensitive content",  # Zhipu
    re.IGNORECASE,
)
# A gateway gave up waiting, while the model behind it may have gone on.
_GATEWAY_TIMEOUTS = {504, 524}


def unknown_usage(spec: ModelSpec, seconds: float = 0.0) -> Usage:
    """Return the usage of a call that may have been billed, though nothing says how much."""
    cost = 0.0 if spec.price == (0, 0) else spec.settings.call_price
    return Usage(1, None, None, seconds, cost)


def http_error(
    status: int,
    body: str,
    headers: Mapping[str, str],
    secrets: Sequence[str],
    prompt: str = "",
) -> CallError:
    """Return the fault that an error stands for. What it repeats of the prompt does not count."""
    fault: Fault
    no_credit = _says(_NO_CREDIT, body, prompt) and not _THROTTLED.search(body)
    if status in {401, 402, 404, 405, 407} or 300 <= status < 400 or no_credit:
        fault = "refused"
    elif status == 429:
        fault = "rate_limit"
    elif _says(_CONTEXT_OVERFLOW, body, prompt) or status == 413:
        fault = "context_overflow"
    elif status == 403:
        fault = "refused"
    elif 400 <= status < 500 and status not in {408, 409, 425}:
        fault = "rejected"
    else:
        fault = "outage"
    detail = f"HTTP {status} {redacted(body, secrets)}".strip()
    return CallError(fault, detail, _stated_wait(headers, body))


def may_be_billed(status: int) -> bool:
    """Tell whether the model may have worked on a call that failed with this status."""
    return 200 <= status < 300 or status in _GATEWAY_TIMEOUTS


def is_filter_error(status: int, error: Any, prompt: str) -> bool:
    """Tell whether this JSON of an error comes from the provider's content filter.

    The model then scores 0 %, so only the error's own code and message count.
    """
    if status in {200, 403} and field(error, "metadata", "flagged_input"):  # OpenRouter
        return True
    if status not in {200, 400, 422, 451}:
        return False
    codes = field(error, "code"), field(error, "type"), field(error, "innererror", "code")
    if any(isinstance(code, str) and _FILTER_CODE.fullmatch(code) for code in codes):
        return True
    message = error if isinstance(error, str) else field(error, "message")
    return isinstance(message, str) and _says(_FILTER_WORDS, message, prompt)


def timeout_error(spec: ModelSpec) -> CallError:
    """Return the fault of a call that got no reply in time."""
    detail = f"no reply within {spec.timeout:g} s"
    return CallError("timeout", detail, usage=unknown_usage(spec, spec.timeout))


def _says(pattern: re.Pattern[str], text: str, prompt: str) -> bool:
    found = {_letters(match[0]) for match in pattern.finditer(text)}
    sent = _letters(prompt) if found else ""
    return any(words not in sent for words in found)


def _letters(text: str) -> str:
    """Return the text without what quoting changes: escapes, spaces and punctuation."""
    return re.sub(r"\\+[nrt]|\W", "", text).casefold()


def _stated_wait(headers: Mapping[str, str], body: str) -> float | None:
    header = {name.lower(): value for name, value in headers.items()}
    # Gemini states its wait in the body, which gateways pass on inside a string.
    delay = re.search(r"retryDelay\W{1,12}?([\d.]+)s", body)
    waits = (
        _seconds(header.get("retry-after-ms", ""), 0.001),
        _seconds(header.get("retry-after", "")),
        _seconds_until(header.get("retry-after", "")),
        _seconds(delay[1] if delay else ""),
    )
    sane = (wait for wait in waits if wait is not None and abs(wait) <= MAX_STATED_WAIT_SECONDS)
    return next((max(0.0, wait) for wait in sane), None)


def _seconds(number: str, unit: float = 1.0) -> float | None:
    return float(number) * unit if re.fullmatch(r"\d+(\.\d+)?", number.strip()) else None


def _seconds_until(date: str) -> float | None:
    try:
        moment = parsedate_to_datetime(date)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - time.time()
    except (ValueError, OverflowError):
        return None
