"""Makes one call through litellm, and reads what the server itself sent.

litellm drops errors, renames models and turns unknown finish reasons into "stop", so only the
answer's text and its token counts are taken from its translation.
"""

import asyncio
import time
import warnings
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.replies import Reply
from clinsuite.runners.clients.completions import read_completion, read_response
from clinsuite.runners.clients.faults import http_error, timeout_error
from clinsuite.runners.clients.json_fields import parsed
from clinsuite.runners.clients.recording import recorded_responses
from clinsuite.runners.model_spec import ModelSpec


async def call_litellm(
    arguments: dict[str, Any], spec: ModelSpec, messages: list[Message], secrets: Sequence[str]
) -> Reply:
    """Send the messages with these further arguments of `litellm.acompletion`."""
    import litellm  # `providers` has set it up

    started = time.monotonic()
    try:
        with recorded_responses() as responses:
            async with asyncio.timeout(spec.timeout):
                translated = await litellm.acompletion(messages=deepcopy(messages), **arguments)
    except Exception as error:
        if responses:
            last, seconds = responses[-1], time.monotonic() - started
            return read_response(
                last.status_code, last.headers, last.content, spec, messages, seconds, secrets
            )
        if isinstance(error, TimeoutError | litellm.exceptions.Timeout):
            raise timeout_error(spec) from None
        status = getattr(error, "status_code", None)
        raise http_error(
            status if isinstance(status, int) else 500, str(error), {}, secrets
        ) from None
    seconds = time.monotonic() - started
    with warnings.catch_warnings(action="ignore"):
        completion = translated.model_dump()
    original = parsed(responses[-1].text) if responses else None
    reply = read_completion(completion, spec, messages, seconds, secrets, original or {})
    return _priced(reply, translated, arguments["model"], spec)


def _priced(reply: Reply, response: Any, model: str, spec: ModelSpec) -> Reply:
    """Return the reply at litellm's price, which knows cached input and long prompts."""
    from litellm.cost_calculator import completion_cost

    # Ollama has no prices, and litellm would ask a server for the model's details.
    listed = spec.settings.price is None and not spec.provider.startswith("ollama")
    if listed and reply.usage.input_tokens:
        with suppress(Exception):  # a plain Exception says that the model has no known price
            if cost := completion_cost(completion_response=response, model=model):
                return replace(reply, usage=replace(reply.usage, cost=cost))
    return reply
