"""Makes one call through litellm, and reads what comes back."""

import asyncio
import time
import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.protocols import Reply
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.completions import read_completion
from clinsuite.runners.clients.faults import http_error
from clinsuite.runners.model_spec import ModelSpec


async def call_litellm(
    arguments: dict[str, Any], spec: ModelSpec, messages: list[Message], secrets: Sequence[str]
) -> Reply:
    """Send the messages with these further arguments of `litellm.acompletion`."""
    import litellm  # `providers` has set it up

    started = time.monotonic()
    try:
        async with asyncio.timeout(spec.timeout):
            response = await litellm.acompletion(
                messages=[dict(message) for message in messages], **arguments
            )
    except (TimeoutError, litellm.exceptions.Timeout):
        raise CallError("timeout", f"no reply within {spec.timeout:g} s") from None
    except Exception as error:
        raise _classified(error, secrets) from None
    with warnings.catch_warnings(action="ignore"):
        body = response.model_dump()
    reply = read_completion(body, spec, messages, time.monotonic() - started, secrets)
    # litellm also knows discounts for cached input and tiers for long prompts.
    billed = response._hidden_params.get("response_cost")
    if billed and spec.settings.price is None and reply.usage.input_tokens:
        return replace(reply, usage=replace(reply.usage, cost=billed))
    return reply


def _classified(error: Exception, secrets: Sequence[str]) -> CallError:
    status = getattr(error, "status_code", None)
    headers = getattr(error, "litellm_response_headers", None) or getattr(
        getattr(error, "response", None), "headers", {}
    )
    return http_error(status if isinstance(status, int) else 500, str(error), headers, secrets)
