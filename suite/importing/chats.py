"""Reads a chat, in the forms of OpenAI's APIs and evals, Inspect, Anthropic and Gemini."""

from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.importing.drafts import Unconvertible

_ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "model"), "assistant"),
}
# OpenAI's evals write the turns of worked examples as system messages with these names.
_EXAMPLE_ROLES = {"example_user": "user", "example_assistant": "assistant"}
_NEVER_SHOWN = {"id", "type", "status", "source", "metadata", "model", "weight", "cache_control"}
_TEXT_PARTS = ("text", "input_text", "output_text")


def with_conversation(messages: object) -> tuple[str, dict[str, Any]]:
    """Return the prompt and the fields `system` and `turns` of a list of chat messages.

    Where a chat has only system messages, the last of them is the prompt.
    """
    if isinstance(messages, dict) and "role" in messages:
        messages = [messages]
    if not isinstance(messages, list) or not messages:
        raise Unconvertible("the prompt is neither text nor a list of messages")
    *earlier, last = map(_message, messages)
    start = next((n for n, turn in enumerate(earlier) if turn["role"] != "system"), len(earlier))
    system, turns = earlier[:start], earlier[start:]
    if last["role"] == "assistant":
        raise Unconvertible("the last message must be the user's")
    if turns and any(turn["role"] == "system" for turn in (*turns, last)):
        raise Unconvertible("a case has system messages only at the start of its chat")
    instructions = "\n\n".join(turn["content"] for turn in system if turn["content"])
    return last["content"], {"system": instructions, "turns": turns}


def _message(message: object) -> Message:
    if not isinstance(message, dict) or "role" not in message:
        raise Unconvertible("a message must hold `role` and `content`")
    own = {key: value for key, value in message.items() if value is not None and value != []}
    written = own.pop("role", "")
    if (role := _ROLES.get(str(written).lower())) is None:
        raise Unconvertible(f"a case has no messages with the role `{written}`")
    if str(own.get("name")) in _EXAMPLE_ROLES:
        role = _EXAMPLE_ROLES[own.pop("name")]
    content = own.pop("content" if "content" in own else "parts", None)
    if others := sorted(key for key in own.keys() - _NEVER_SHOWN if own[key] != ""):
        raise Unconvertible(f"a message has `{others[0]}`, which a case cannot send")
    if content is None:
        raise Unconvertible("a message must hold `role` and `content`")
    parts = content if isinstance(content, list) else [content]
    return Message(role=role, content="\n".join(map(_text, parts)))


def _text(part: object) -> str:
    if isinstance(part, dict) and part.get("type", "text") in _TEXT_PARTS:
        part = part.get("text")
    if not isinstance(part, str):
        raise Unconvertible("a message's content must be text, not images or other parts")
    return part
