"""Runs tasks on a worker. Expected faults come back as values, so that Dask logs none of them."""

import asyncio
import atexit
import threading
from collections.abc import Callable, Coroutine, Sequence
from functools import cache
from importlib.metadata import version
from typing import Any, TypeVar

from distributed import Event, secede

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import Attempt, Context, Host
from clinsuite.judges.grades import Grade, Usage
from clinsuite.judges.replies import Reply
from clinsuite.runners.clients.base import CallError, Client
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.graders import Graders
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.validators.registry import NoResult

_T = TypeVar("_T")
_lock = threading.Lock()
_graders: dict[Context, Graders] = {}
_clients: dict[str, Client] = {}


def release() -> str:
    return version("clinsuite")


def result_or_error(function: Callable[..., _T], *arguments: Any) -> _T | Exception:
    try:
        return function(*arguments)
    except (InputError, CallError, NoResult) as error:
        return error


def check_model(spec: ModelSpec) -> None:
    _client(spec)


def complete(spec: ModelSpec, messages: list[Message], parameters: dict[str, Any]) -> Reply:
    # Waiting for a model takes no core, so the worker may start its next task.
    secede()  # type: ignore[no-untyped-call]
    return _run(_client(spec).complete(messages, parameters))


def complete_once(
    name: str, spec: ModelSpec, messages: list[Message], parameters: dict[str, Any]
) -> Reply:
    """Make the call unless a lost worker has made it, since only one call's money is set aside."""
    sent: Any = Event(name)  # type: ignore[no-untyped-call]
    if sent.is_set():
        unknown = Usage(1, None, None, cost=None)
        raise CallError("outage", "the worker that made the call was lost", usage=unknown)
    sent.set()
    return complete(spec, messages, parameters)


def prepare(cases: list[Case], context: Context) -> None:
    with _lock:
        if earlier := _graders.pop(context, None):
            earlier.close()
    _graders_for(context).prepare(cases)


def run(function: Callable[..., _T], arguments: Sequence[Any], context: Context) -> _T:
    return function(*arguments, Host(context))


def assess(answers: list[tuple[Case, Attempt]], context: Context) -> list[Grade | Exception]:
    """Return each attempt's grade, or why it has none. One failed check spoils no other."""
    return [result_or_error(_graders_for(context).assess, *answer) for answer in answers]


def _graders_for(context: Context) -> Graders:
    with _lock:
        return _graders.setdefault(context, Graders(context))


def _client(spec: ModelSpec) -> Client:
    with _lock:
        if (settings := repr(spec)) not in _clients:
            _clients[settings] = open_client(spec)
        return _clients[settings]


def _run(coroutine: Coroutine[Any, Any, _T]) -> _T:
    with _lock:
        loop = _loop()
    return asyncio.run_coroutine_threadsafe(coroutine, loop).result()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """Return the one loop for all calls of this process, so that they share connections."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    atexit.register(_close_clients)
    return loop


def _close_clients() -> None:
    for client in _clients.values():
        _run(client.close())
