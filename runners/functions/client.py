"""Calls a Python function as if it were a model's endpoint."""

import asyncio
import inspect
import json
import reprlib
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from copy import deepcopy
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.replies import Reply, texts_of
from clinsuite.runners.clients.base import MAX_REPLY_BYTES, CallError
from clinsuite.runners.clients.completions import cleaned, usage_in
from clinsuite.runners.clients.faults import timeout_error, unknown_usage
from clinsuite.runners.clients.json_fields import field
from clinsuite.runners.clients.secrets import redacted, secrets_in_environment
from clinsuite.runners.functions.loading import Function, described
from clinsuite.runners.model_spec import ModelSpec

_Outcome = tuple[Any, BaseException | None]


class FunctionClient:
    def __init__(self, spec: ModelSpec, function: Function) -> None:
        self._spec, self._function = spec, function
        self._secrets = list(secrets_in_environment())
        # A thread outlives its timeout. An entry's own limit may be there for thread safety.
        limit = spec.settings.concurrency
        self._threads = asyncio.Semaphore(limit) if limit else None

    async def complete(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        spec, started = self._spec, time.monotonic()
        arguments = deepcopy((messages, parameters.get("tools", [])))
        try:
            async with asyncio.timeout(spec.timeout):
                result, error = await self._in_thread(*arguments)
                if inspect.isawaitable(result):
                    result, error = await _awaited(result)
        except TimeoutError:
            raise timeout_error(spec) from None
        seconds = time.monotonic() - started
        if error is not None:
            raise CallError("exception", described(error), usage=unknown_usage(spec, seconds))
        try:
            message = cleaned(_message(result), self._secrets)
        except ValueError as fault:
            detail = f"the function returned {redacted(reprlib.repr(result))}. {fault}"
            raise CallError("rejected", detail, usage=unknown_usage(spec, seconds)) from None
        usage = usage_in({"usage": message.pop("usage", None)}, spec, seconds)
        reason = message.pop("finish_reason", None)
        text, reasoning = texts_of(message) or ("", "")
        is_withheld = reason == "content_filter"
        return Reply(text, reasoning, reason == "length", usage, is_withheld, message=message)

    async def close(self) -> None:
        self._function.identity.overlook_own_changes()

    async def _in_thread(self, messages: list[Message], tools: list[Any]) -> _Outcome:
        """Call the function beside the loop. Ctrl-C need not wait for a daemon thread."""
        loop = asyncio.get_running_loop()
        outcome: Future[_Outcome] = Future()
        outcome.set_running_or_notify_cancel()

        def call() -> None:
            try:
                outcome.set_result((self._function.call(messages, tools), None))
            except BaseException as error:
                outcome.set_result((None, error))
            if self._threads:
                with suppress(RuntimeError):  # The loop has closed.
                    loop.call_soon_threadsafe(self._threads.release)

        if self._threads:
            await self._threads.acquire()
        threading.Thread(target=copy_context().run, args=[call], daemon=True).start()
        return await asyncio.wrap_future(outcome)


async def _awaited(result: Any) -> _Outcome:
    try:
        return await result, None
    except (Exception, SystemExit) as error:
        return None, error
    except asyncio.CancelledError as error:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        return None, error  # One of the function's own tasks was cancelled.


def _message(result: Any) -> Message:
    """Return the assistant's message that a result stands for, or raise ValueError."""
    if isinstance(result, str):
        result = {"content": result}
    elif hasattr(result, "model_dump"):  # as the messages of OpenAI's library and litellm have
        result = result.model_dump(mode="json", exclude_none=True)
    if not (isinstance(result, Mapping) and (texts := texts_of(result))):
        raise ValueError("It must return a text, or a message with `content` or `tool_calls`")
    calls = result.get("tool_calls") or []
    if not (result.get("content") == "" or any(texts) or calls or result.get("finish_reason")):
        raise ValueError("A message needs a text in `content`, or `tool_calls`")
    if result.get("role", "assistant") != "assistant":
        raise ValueError("A message's `role` must be `assistant`")
    try:
        text = json.dumps({"role": "assistant", "content": None, **result}, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError):
        raise ValueError("A message must consist of JSON values") from None
    if len(text.encode(errors="replace")) > MAX_REPLY_BYTES:
        raise ValueError(f"That is more than the limit of {MAX_REPLY_BYTES // 2**20} MiB")
    message: Message = json.loads(text)
    if calls:
        message["tool_calls"] = _tool_calls(message["tool_calls"])
    return message


def _tool_calls(calls: Any) -> list[Any]:
    """Return the calls in OpenAI's full form, which has ids, and the arguments as a text."""
    if not (isinstance(calls, list) and all(field(call, "function", "name") for call in calls)):
        raise ValueError('`tool_calls` must be a list of {"function": {"name": …, "arguments": …}}')
    for call in calls:
        if not isinstance(arguments := call["function"].get("arguments", {}), str):
            call["function"]["arguments"] = json.dumps(arguments, ensure_ascii=False)
    return [{"id": f"call_{n}", "type": "function", **call} for n, call in enumerate(calls, 1)]
