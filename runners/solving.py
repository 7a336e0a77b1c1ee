"""Gives a kind's `solve` the stored calls of its contestant, and a way to run programs."""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from clinsuite.catalog.base import Message
from clinsuite.catalog.hashing import digest
from clinsuite.judges.core import Context, Host
from clinsuite.judges.grades import Usage
from clinsuite.judges.replies import Reply
from clinsuite.runners import text_protocol
from clinsuite.runners.caller import (
    Caller,
    CallFailed,
    CallRejected,
    ContextFull,
    ModelStopped,
    NotAsked,
)
from clinsuite.runners.jobs import Job, call_key
from clinsuite.runners.session import Session
from clinsuite.runners.variants import varied
from clinsuite.sandbox.errors import RequestRejected
from clinsuite.store.calls import Calls, run_scope
from clinsuite.store.messages import PerMessage
from clinsuite.validators.cleaning import storable_json

_T = TypeVar("_T")


class ProgramModelFailed(Exception):
    """The model that a program calls gave no answer, which says nothing of the program."""


@dataclass
class StoredGenerate:
    """Replays the calls that the store has, and asks the model for the others."""

    job: Job
    model: Caller | None
    """None where only stored answers are graded."""
    calls: Calls
    last: tuple[str, Sequence[Message], Reply] | None = None
    """The latest call's key, its messages without the prompt variant, and its reply."""
    usage: Usage = Usage()
    _hashes: PerMessage[str] = field(default_factory=lambda: PerMessage(_hash))
    _texts: PerMessage[Message] = field(default_factory=lambda: PerMessage(text_protocol.as_text))

    @property
    def last_key(self) -> str:
        assert self.last, "a kind's `solve` must call `generate`"
        return self.last[0]

    async def __call__(
        self, messages: Sequence[Message], tools: Sequence[Mapping[str, Any]] = ()
    ) -> Reply:
        messages = list(messages)
        key = self._key(messages, tools)
        if (reply := self.calls.reply(key)) is None:
            reply = await self._ask(key, messages, tools)
        self.last = key, messages, reply
        self.usage += reply.usage
        return reply

    def _key(self, messages: list[Message], tools: Sequence[Mapping[str, Any]]) -> str:
        job = self.job
        if tools:
            # With the case's hash, no step is shared with a run that may be deleted on its own.
            request = digest(job.run_id.request_hash, self._hashes(messages))
            return call_key(job.model_key, request, job.run_id.repeat, tools)
        if messages == job.case.messages:
            return job.first_key
        return call_key(job.model_key, digest(messages), job.run_id.repeat)

    async def _ask(
        self, key: str, messages: list[Message], tools: Sequence[Mapping[str, Any]]
    ) -> Reply:
        if self.model is None:
            raise NotAsked
        sent = varied(messages, self.job.variant, self.job.case)
        in_text = bool(tools) and self.model.spec.settings.tool_calling == "text"
        parameters = {"tools": list(tools)} if tools and not in_text else {}
        if in_text:
            sent = text_protocol.with_instructions(self._texts(sent), tools)
        try:
            reply = await self.model.call(sent, parameters=parameters)
        except ContextFull as full:
            # A task that does not fit is the setup's fault. What the model fetched is its own.
            if not (tools and self.last):
                raise
            message = {"role": "assistant", "content": None, "context_overflow": str(full)}
            reply = Reply("", truncated=True, usage=full.usage, message=message)
        if self.last and not reply.served.model:
            reply = replace(reply, served=self.last[2].served)
        if in_text:
            reply = text_protocol.with_calls(reply, tools)
        scope = run_scope(*self.job.run_id[1:])
        return self.calls.add(key, sent, reply, parameters=parameters, scope=scope, continues=True)


@dataclass
class Programs:
    """Runs one attempt's programs. Their model's calls pass the one caller, and are stored."""

    session: Session
    calls: Calls | None = None
    scope: Callable[[], str] = str
    """Gives the key of the answer that the program came from."""
    _seen: Counter[str] = field(default_factory=Counter)

    @property
    def context(self) -> Context:
        return self.session.context

    async def __call__(self, function: Callable[..., _T], *arguments: Any) -> _T:
        loop, stop = asyncio.get_running_loop(), threading.Event()
        failures: list[Exception] = []

        def ask_model(messages: list[Message], parameters: dict[str, Any]) -> dict[str, Any]:
            # A closed loop or a stop leaves nobody to wait for the reply.
            with suppress(RuntimeError, CancelledError):
                call = asyncio.run_coroutine_threadsafe(self._ask(messages, parameters), loop)
                while not stop.is_set():
                    try:
                        return _completion(call.result(timeout=0.1))
                    except TimeoutError:
                        continue
                    except CallRejected as rejection:
                        raise RequestRejected(str(rejection)) from None
                    except Exception as failure:
                        failures.append(failure)
                        stop.set()
                call.cancel()
            raise RequestRejected("the model cannot be asked")

        model = self.session.sandbox_model
        host = Host(self.session.context, stop, ask_model if model else None)
        try:
            result = await self.session.executor.run(function, arguments, host)
        except Exception:
            if not failures:
                raise
        if not failures:
            return result
        if model and isinstance(failures[0], CallFailed | ModelStopped):
            raise ProgramModelFailed(
                f"the sandbox's model at {model.spec.destination} gave no answer ({failures[0]}). "
                "Check the URL, the model's name (URL#name) and CLINSUITE_SANDBOX_MODEL_KEY"
            )
        raise failures[0]

    async def _ask(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        model = self.session.sandbox_model
        assert model
        request = digest("program", model.spec.key, self.scope(), messages, parameters)
        self._seen[request] += 1  # A program may ask the same again to sample another reply.
        key = digest(request, self._seen[request])
        if self.calls and (reply := self.calls.reply(key)):
            return reply
        reply = await model.call(messages, parameters=parameters)
        if self.calls is None:
            return reply
        return self.calls.add(key, messages, reply, parameters=parameters, scope=self.scope())


def _hash(message: Message) -> str:
    """Return a hash that is the same for a reply as it arrives and as the store gives it back."""
    return digest(storable_json(message))


def _completion(reply: Reply) -> dict[str, Any]:
    reason = "content_filter" if reply.withheld else "length" if reply.truncated else "stop"
    choice = {"index": 0, "message": reply.message, "finish_reason": reason}
    completion = {"id": "sandbox", "created": 0, "model": reply.served.model, "choices": [choice]}
    sent, received = reply.usage.input_tokens, reply.usage.output_tokens
    if sent is None or received is None:
        return completion
    usage = {"prompt_tokens": sent, "completion_tokens": received, "total_tokens": sent + received}
    return completion | {"usage": usage}
