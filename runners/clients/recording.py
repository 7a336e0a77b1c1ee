"""Lets a task see the HTTP responses that litellm gets, which it shows for only some providers."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import httpx

_responses: ContextVar[list[httpx.Response] | None] = ContextVar("responses", default=None)
_send = httpx.AsyncClient.send


@contextmanager
def recorded_responses() -> Iterator[list[httpx.Response]]:
    """Yield a list that holds the response to this task's latest request, once it has come."""
    responses: list[httpx.Response] = []
    token = _responses.set(responses)
    try:
        yield responses
    finally:
        _responses.reset(token)


async def _send_recorded(
    client: httpx.AsyncClient, request: httpx.Request, **options: Any
) -> httpx.Response:
    if (responses := _responses.get()) is None:
        return await _send(client, request, **options)
    responses.clear()  # an earlier request may have been a login
    response = await _send(client, request, **options)
    await response.aread()
    responses.append(response)
    return response


# litellm builds many clients of its own. Outside `recorded_responses`, httpx behaves as ever.
setattr(httpx.AsyncClient, "send", _send_recorded)  # noqa: B010
