"""Makes model calls on a worker's event loop, and keeps their replies until they are fetched.

Faults are values here too, since Dask would log the prompts of a function that raises.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Any, NamedTuple

from clinsuite.catalog.base import Message
from clinsuite.judges.replies import Reply
from clinsuite.runners.clients.base import Client
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.model_spec import ModelSpec

_LONGEST_WAIT_SECONDS = 5
_GATHERING_SECONDS = 0.01
_ABANDONED_SECONDS = 300


class Call(NamedTuple):
    spec: ModelSpec
    messages: list[Message]
    parameters: dict[str, Any]


class _Mailbox:
    """Holds one command's calls, replies and connections on this worker."""

    def __init__(self) -> None:
        self.calls: set[asyncio.Task[None]] = set()
        self.clients: dict[str, asyncio.Task[Client]] = {}
        self.replies: list[tuple[int, Reply | Exception]] = []
        self.has_replies = asyncio.Event()
        self.expiry: asyncio.TimerHandle | None = None

    async def make(self, number: int, call: Call) -> None:
        if (settings := repr(call.spec)) not in self.clients:
            self.clients[settings] = asyncio.create_task(asyncio.to_thread(open_client, call.spec))
        result: Reply | Exception
        try:
            client = await self.clients[settings]
            result = await client.complete(call.messages, call.parameters)
        except Exception as error:
            result = error
        self.replies.append((number, result))
        self.has_replies.set()


_mailboxes: dict[str, _Mailbox] = {}
_closing: set[asyncio.Task[None]] = set()


async def start_calls(name: str, calls: dict[int, Call]) -> None:
    mailbox = _mailbox(name)
    for number, call in calls.items():
        mailbox.calls.add(task := asyncio.create_task(mailbox.make(number, call)))
        task.add_done_callback(mailbox.calls.remove)


async def fetch_replies(name: str) -> list[tuple[int, Reply | Exception]]:
    """Return the replies that have come, after a short wait for the first."""
    mailbox = _mailbox(name)
    with suppress(TimeoutError):
        await asyncio.wait_for(mailbox.has_replies.wait(), _LONGEST_WAIT_SECONDS)
        await asyncio.sleep(_GATHERING_SECONDS)
    mailbox.has_replies.clear()
    replies, mailbox.replies = mailbox.replies, []
    return replies


async def end_calls(name: str) -> None:
    if mailbox := _mailboxes.pop(name, None):
        mailbox.has_replies.set()
        for call in mailbox.calls:
            call.cancel()
        for client in await asyncio.gather(*mailbox.clients.values(), return_exceptions=True):
            if not isinstance(client, BaseException):
                await client.close()


def _mailbox(name: str) -> _Mailbox:
    """Return the mailbox, and put off its end, which a killed command never asks for."""
    mailbox = _mailboxes.setdefault(name, _Mailbox())
    if mailbox.expiry:
        mailbox.expiry.cancel()
    mailbox.expiry = asyncio.get_running_loop().call_later(_ABANDONED_SECONDS, _abandon, name)
    return mailbox


def _abandon(name: str) -> None:
    _closing.add(task := asyncio.create_task(end_calls(name)))
    task.add_done_callback(_closing.remove)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    return record.args not in (("start_calls",), ("fetch_replies",))


# Dask would log a line for each batch.
logging.getLogger("distributed.worker").addFilter(_is_worth_logging)
