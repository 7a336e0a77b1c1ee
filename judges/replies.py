"""Defines a model's reply, and reads the text of a message in OpenAI's chat form."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Usage

# The types of content parts, and the fields that hold their text.
_TEXT_PARTS = {"text": "text", "output_text": "text", "refusal": "refusal"}
_REASONING_PARTS = ("thinking", "reasoning", "reasoning_text")
_REASONING_FIELDS = ("thinking", "reasoning", "text", "content", "summary")


@dataclass(frozen=True, slots=True)
class Served:
    """Names the model that the server says has answered. What it does not say is empty."""

    model: str = ""
    fingerprint: str = ""
    """The provider's `system_fingerprint`, or a hash of a local model's file."""
    file: str = ""
    """The name of a local model's file."""
    revision: str = ""
    """The commit of the hub repository that a local model came from."""


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    """The message's text, which may still begin with reasoning."""
    reasoning: str = ""
    """The reasoning that the provider has sent apart."""
    truncated: bool = False
    usage: Usage = Usage()
    withheld: bool = False
    """A content filter kept the answer back, wholly or in part."""
    served: Served = Served()
    message: Message | None = None
    """The message as received. None where only the text is known, as of an imported answer."""


def texts_of(message: Any) -> tuple[str, str] | None:
    """Return a message's answer and reasoning, or None if it is no message."""
    try:
        content = message.get("content")
        text = _text(content) or _text(message.get("refusal"))
        reasoning = _text(message.get("reasoning_content") or message.get("reasoning"))
        # litellm copies the parts into the field, so only one of the two is taken.
        return text, reasoning or "\n\n".join(filter(None, _thoughts(content)))
    except (LookupError, TypeError, AttributeError):
        return None


def content_of(message: Message) -> str:
    """Return the text of a message that is sent, whether it is one text or a list of parts."""
    return (texts_of(message) or [""])[0]


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "".join(
            part[_TEXT_PARTS[part["type"]]]
            for part in content
            if part.get("type") in _TEXT_PARTS and not part.get("thought")
        )
    if content is None or isinstance(content, str):
        return content or ""
    raise TypeError


def _thoughts(content: Any) -> Iterator[str]:
    """Yield the reasoning in content that is a list of parts. Each may hold parts in turn."""
    for part in content if isinstance(content, list) else ():
        if part.get("type") in _REASONING_PARTS or part.get("thought"):
            held = next(filter(None, map(part.get, _REASONING_FIELDS)), None)
            inner = held if isinstance(held, list) else [held]
            texts = (item.get("text") if isinstance(item, dict) else item for item in inner)
            yield "".join(text for text in texts if isinstance(text, str))
