"""Sends a conversation with tool calls in a form that servers take back, on every route."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.replies import Reply
from clinsuite.runners.clients.base import CallError, Client, MalformedCall

ADVICE = (
    'If the server has no tool calling, set `tool_calling = "text"` in the model\'s entry in '
    "suite.toml"
)
_NO_TOOLS = re.compile(
    r"enable-auto-tool-choice|requires --jinja|"  # vLLM, llama.cpp
    r"(not|n't) support(ed)?\b[^.]{0,40}\b(tools?|function.?call)|"  # Ollama, litellm, Bedrock
    r"No endpoints found that support tool|"  # OpenRouter
    r"(unsupported|unknown|unrecognized) [\w ]{0,30}\W{1,6}tools\b(?![.\[])|"
    r"\b(tools|tool (use|calling)|function.?calling)\W{0,4}(is|are) (currently )?"
    r"(not (supported|enabled)|unsupported)|"
    r"""body\W{1,6}tools\\?["']\]""",  # a schema that forbids further fields
    re.IGNORECASE,
)
_NEEDED = ("role", "content", "tool_calls")


class ToolCallingClient:
    """Wraps a server's client. A call without tools passes through unchanged."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._unwanted: set[str] = set()
        """The fields of its own replies that the server does not take back."""

    async def complete(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        if not (tools := parameters.get("tools")):
            return await self._client.complete(messages, parameters)
        sent = [_sent_back(m, self._unwanted) if m.get("tool_calls") else m for m in messages]
        try:
            return await self._client.complete(sent, parameters)
        except MalformedCall as error:
            # The provider keeps the call back, but it was the model that broke it.
            function = {"name": tools[0]["function"]["name"], "arguments": "(malformed)"}
            call = {"type": "function", "function": function}
            message = {"role": "assistant", "content": None, "tool_calls": [call]}
            return Reply("", usage=error.usage, message=message)
        except CallError as error:
            is_first = all(message["role"] != "tool" for message in messages)
            if is_first and _NO_TOOLS.search(error.detail):
                # Other cases need no tools, so the model is not stopped.
                raise CallError(
                    "rejected", f"{error.detail}. {ADVICE}", None, error.usage
                ) from None
            further = {name for m in sent if m.get("tool_calls") for name in m} - {*_NEEDED}
            named = {n for n in further if re.search(rf"\b{re.escape(n)}\b", error.detail)}
            if error.fault != "rejected" or not named:
                raise
            unwanted, billed = self._unwanted | named, error.usage
        sent = [_sent_back(m, unwanted) if m.get("tool_calls") else m for m in messages]
        reply = await self._client.complete(sent, parameters)
        self._unwanted |= unwanted
        return replace(reply, usage=billed + reply.usage)

    async def close(self) -> None:
        await self._client.close()


def _sent_back(message: Message, unwanted: Collection[str]) -> Message:
    """Return a reply with its opaque fields, such as signatures, and without the empty ones."""
    kept = {k: v for k, v in message.items() if v not in (None, [], {}) and k not in unwanted}
    content = message.get("content")
    if isinstance(content, str) and content.isspace():  # Anthropic refuses a blank text.
        content = None
    return kept | {"content": content, "tool_calls": list(map(_call, message["tool_calls"]))}


def _call(call: dict[str, Any]) -> dict[str, Any]:
    """Return the call without `index`, which belongs to a streamed reply."""
    return {key: value for key, value in call.items() if value is not None and key != "index"}
