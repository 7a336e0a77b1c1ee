"""Converts a message to the form in which it is stored."""

import hashlib
import json
from collections.abc import Callable, Sequence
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
    fields = storable_json(message)
    # Both write text alike, the first much faster. They spell some numbers differently.
    if all(type(part) is str for field in fields.items() for part in field):
        body = to_json(fields)
    else:
        body = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
    return hashlib.sha256(body).hexdigest()[:32], body.decode()


def message_of_text(text: str, reasoning: str) -> Message:
    """Return the message that stands for a reply of which only the texts are known."""
    thoughts = {"reasoning_content": reasoning} if reasoning else {}
    return {"role": "assistant", "content": text, **thoughts}
