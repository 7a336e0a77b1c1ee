"""Converts a message to the form in which it is stored."""

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from pydantic_core import to_json

from clinsuite.catalog.base import Message
from clinsuite.validators.cleaning import storable_json

_T = TypeVar("_T")


class PerMessage(Generic[_T]):
    """Maps a function over a growing conversation, and calls it only for the new messages."""

    def __init__(self, function: Callable[[Message], _T]) -> None:
        self._function = function
        self._messages: list[Message] = []
        self._results: list[_T] = []

    def __call__(self, messages: Sequence[Message]) -> list[_T]:
        pairs = enumerate(zip(self._messages, messages, strict=False))
        known = next((n for n, (old, new) in pairs if old != new), len(self._messages))
        known = min(known, len(messages))
        self._results[known:] = map(self._function, messages[known:])
        self._messages[known:] = map(dict, messages[known:])
        return list(self._results)


def message_row(message: Message) -> tuple[str, str]:
    """Return the message's key, which is a hash of it, and its JSON."""
    if all(type(part) is str for field in message.items() for part in field):
        return _row_of_texts(*message.items())
    text = json.dumps(storable_json(message), ensure_ascii=False, separators=(",", ":"))
    return _keyed(text.encode())


@lru_cache(8)  # A prompt comes with every repeat, and an answer with its call and its attempt.
def _row_of_texts(*fields: tuple[str, str]) -> tuple[str, str]:
    # This writes text as `json.dumps` does, and much faster. It spells some numbers differently.
    return _keyed(to_json(storable_json(dict(fields))))


def _keyed(body: bytes) -> tuple[str, str]:
    return hashlib.sha256(body).hexdigest()[:32], body.decode()


def message_of_text(text: str, reasoning: str) -> Message:
    """Return the message that stands for a reply of which only the texts are known."""
    thoughts = {"reasoning_content": reasoning} if reasoning else {}
    return {"role": "assistant", "content": text, **thoughts}
