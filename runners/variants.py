"""Adds a contestant's system prompt, examples and wrapper to the messages of a case."""

import re
from collections.abc import Sequence
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.judges.replies import content_of
from clinsuite.store.records import Variant

PLACEHOLDER = re.compile(r"\{\{ *prompt *\}\}")


def varied(messages: Sequence[Message], variant: Variant, case: Case) -> list[Message]:
    """Return the messages as the contestant gets them. Turns after the prompt stay as they are."""
    sent = list(messages)
    if not (variant and sent):
        return sent
    if variant.wrapper and (position := _prompt_position(sent, case)) is not None:
        sent[position] = _between(sent[position], *PLACEHOLDER.split(variant.wrapper))
    start = next((n for n, message in enumerate(sent) if message["role"] != "system"), len(sent))
    sent[start:start] = (
        Message(role=role, content=text)
        for example in variant.examples
        for role, text in zip(("user", "assistant"), example, strict=True)
    )
    if variant.system and start:
        # Many chat templates take only one system message.
        sent[0] = _between(sent[0], f"{variant.system}\n\n", "")
    elif variant.system:
        sent.insert(0, Message(role="system", content=variant.system))
    return sent


def _prompt_position(messages: Sequence[Message], case: Case) -> int | None:
    """Return where the case's prompt stands. A kind may send other messages before it."""
    earlier = sum(message["role"] == "user" for message in case.messages[:-1])
    users = [n for n, message in enumerate(messages) if message["role"] == "user"]
    candidates = users[earlier:] or users
    with_prompt = (n for n in candidates if case.prompt in content_of(messages[n]))
    return next(with_prompt, candidates[0] if candidates else None)


def _between(message: Message, before: str, after: str) -> Message:
    def parts(text: str) -> list[Any]:
        return [{"type": "text", "text": text}] if text else []

    if isinstance(content := message["content"], list):
        return message | {"content": [*parts(before), *content, *parts(after)]}
    return message | {"content": before + content + after}
