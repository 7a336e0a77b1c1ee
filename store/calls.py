"""Stores the calls of models and judges. A message that several calls have is kept once."""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields
from datetime import UTC, datetime
from functools import cache, partial
from operator import attrgetter
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Usage
from clinsuite.judges.replies import Reply, Served, texts_of
from clinsuite.store.database import damaged
from clinsuite.store.messages import PerMessage, message_of_text, message_row
from clinsuite.store.sql import Sql
from clinsuite.validators.cleaning import storable

REPLY = (
    "body, request IS NOT NULL, calls.stop, tries, calls.input_tokens, calls.output_tokens, "
    "calls.seconds, calls.cost, calls.served_model, served_fingerprint, served_file, "
    "served_revision"
)
"""The columns that `Calls.reply_of` reads, of `calls` joined with its reply's message."""

# `astuple` would make a deep copy of each value.
usage_columns = attrgetter(*(field.name for field in fields(Usage)))
_served_columns = attrgetter(*(field.name for field in fields(Served)))


def run_scope(request_hash: str, contestant: int = 0, repeat: int = 0) -> str:
    """Return the scope of a contestant's own calls, or without one, of a calibration's."""
    return f"{request_hash} {contestant} {repeat}"


class Calls:
    def __init__(self, sql: Sql, before_adding: Callable[[], object] = int) -> None:
        self._sql, self._before_adding = sql, before_adding
        self._request_keys: PerMessage[str] | None = None

    def count(self) -> int:
        return int(self._sql.row("SELECT count(*) FROM calls")[0])

    def has(self, key: str) -> bool:
        return bool(self._sql.row("SELECT 1 FROM calls WHERE key = ?", (key,)))

    def count_by_scope(self) -> dict[str, int]:
        return dict(self._sql.rows("SELECT scope, count(*) FROM calls GROUP BY scope"))

    def reply(self, key: str) -> Reply | None:
        row = self._sql.row(
            f"SELECT {REPLY} FROM calls JOIN messages ON messages.key = reply WHERE calls.key = ?",
            (key,),
        )
        return self.reply_of(row) if row else None

    def add(
        self,
        key: str,
        sent: Sequence[Message],
        reply: Reply,
        *,
        parameters: object = None,
        scope: str = "",
        continues: bool = False,
        received_at: str | None = None,
    ) -> Reply:
        """Store the call and return its reply, or another process's if that was stored first.

        `scope` says what the call is deleted with: a `run_scope`, or for a judge's or a program's
        call, the key of its answer. `continues` says that the call is a step of the one
        conversation that this object stores, whose earlier messages need not be stored again.
        """
        stop = "withheld" if reply.withheld else "token_limit" if reply.truncated else "finished"
        with self._sql.transaction():
            self._before_adding()
            if first := self.reply(key):
                return first
            message = reply.message or message_of_text(reply.text, reply.reasoning)
            if not (continues and self._request_keys):
                self._request_keys = PerMessage(partial(_keep, self._sql))
            request = " ".join(self._request_keys(sent)) if reply.message else None
            self._sql.execute(
                f"INSERT INTO calls VALUES ({', '.join('?' * 17)})",
                (
                    *(key, scope, request),
                    *(json.dumps(parameters) if parameters else None, self.keep([message]), stop),
                    *(*usage_columns(reply.usage), *map(storable, _served_columns(reply.served))),
                    *(received_at or now(), _release()),
                ),
            )
        return reply

    def keep(self, messages: Sequence[Message]) -> str:
        """Store the messages that are new, and return the keys of all as one text."""
        return " ".join(_keep(self._sql, message) for message in messages)

    def messages(self, keys: str | None, known: dict[str, Message]) -> list[Message]:
        """Return the messages with these keys, or none if any is lost. `known` saves reading."""
        found = []
        for key in (keys or "").split():
            if key not in known:
                if not (row := self._sql.row("SELECT body FROM messages WHERE key = ?", (key,))):
                    return []
                known[key] = self.parsed(row[0])
            found.append(known[key])
        return found

    def reply_of(self, row: Sequence[Any]) -> Reply:
        body, is_whole, stop, *rest = row
        message = self.parsed(body)
        text, reasoning = texts_of(message) or ("", "")
        usage, served = Usage(*rest[:5]), Served(*rest[5:])
        kept = message if is_whole else None
        return Reply(
            text, reasoning, stop == "token_limit", usage, stop == "withheld", served, kept
        )

    def parsed(self, text: str) -> Any:
        try:
            return json.loads(text)
        except ValueError:
            raise damaged(self._sql.path, "a message cannot be read") from None


def _keep(sql: Sql, message: Message) -> str:
    key, body = message_row(message)
    sql.execute("INSERT OR IGNORE INTO messages VALUES (?, ?)", (key, body))
    return key


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@cache
def _release() -> str:
    from importlib.metadata import version

    return version("clinsuite")
