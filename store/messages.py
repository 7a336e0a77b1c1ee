"""Converts a message to the form in which it is stored."""

import hashlib
import json

from clinsuite.catalog.base import Message
from clinsuite.validators.cleaning import storable_json


def message_row(message: Message) -> tuple[str, str]:
    """Return the message's key, which is a hash of it, and its JSON."""
    body = json.dumps(storable_json(message), ensure_ascii=False, separators=(",", ":"))
    return hashlib.sha256(body.encode()).hexdigest()[:32], body


def message_of_text(text: str, reasoning: str) -> Message:
    """Return the message that stands for a reply of which only the texts are known."""
    thoughts = {"reasoning_content": reasoning} if reasoning else {}
    return {"role": "assistant", "content": text, **thoughts}
