"""Tells from a provider's error what kind of fault it is, and how long to wait."""

import re
import time
from collections.abc import Mapping, Sequence
from email.utils import parsedate_to_datetime

from clinsuite.runners.clients.base import CallError, Fault
from clinsuite.runners.clients.secrets import redacted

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


def _retry_after(value: str | None) -> float | None:
    if not value:
        return None
    try:
        if re.fullmatch(r"\s*\d+(\.\d+)?\s*", value):
            return float(value)
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return None
