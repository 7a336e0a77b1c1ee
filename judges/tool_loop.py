"""Lets a model call tools until it replies without a call."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.core import Attempt, Generate
from clinsuite.validators import strict_json

MAX_CALLS_A_STEP = 50

AnswerCall = Callable[[str, dict[str, Any]], str]
"""Gives a tool's result for its name and arguments."""


async def converse(
    generate: Generate,
    messages: Sequence[Message],
    tools: Sequence[Mapping[str, Any]],
    answer_call: AnswerCall,
    max_steps: int,
) -> Attempt:
    """Return the attempt with the whole conversation. A step is one reply of the model."""
    sent, names = list(messages), [tool["function"]["name"] for tool in tools]
    for step in range(1, max_steps + 1):
        reply = await generate(sent, tools)
        attempt = Attempt.of(reply, sent)
        calls = (reply.message or {}).get("tool_calls")
        if reply.withheld or not (reply.message and isinstance(calls, list) and calls):
            return attempt
        kept: dict[str, Message] = {}
        results = []
        for number, call in enumerate(calls):
            call, arguments, problem = _readable(call, names)
            if not isinstance(call.get("id"), str) or call["id"] in ("", *kept):
                call["id"] = f"c{step:04}{number:04}"  # Mistral takes only nine letters or digits.
            if number >= MAX_CALLS_A_STEP:
                problem = f"Not carried out: a reply may hold {MAX_CALLS_A_STEP} calls."
            name = call["function"]["name"]
            result = json.dumps({"error": problem}) if problem else answer_call(name, arguments)
            kept[call["id"]] = call
            results.append({"role": "tool", "tool_call_id": call["id"], "content": result})
        sent = [*sent, {**reply.message, "tool_calls": list(kept.values())}, *results]
    return replace(attempt, stop="step_limit", messages=sent)


def _readable(call: Any, names: Sequence[str]) -> tuple[Message, dict[str, Any], str]:
    """Return the call in a form that servers take back, its arguments, and what is wrong."""
    call = dict(call) if isinstance(call, dict) else {}
    function = call.get("function") if isinstance(call.get("function"), dict) else None
    name, written = (function.get(key) if function else None for key in ("name", "arguments"))
    arguments, problem = _arguments(written)
    if name not in names:
        problem = f"There is no tool {name!r:.80}. The tools are: {', '.join(names)}."
    # Servers refuse a conversation that holds broken arguments, so the result quotes them.
    text = written if isinstance(written, str) and arguments else json.dumps(arguments)
    is_named = isinstance(name, str) and name.isascii() and name.replace("-", "_").isidentifier()
    stated = {"name": name if is_named else "unknown", "arguments": text}
    return call | {"type": "function", "function": (function or {}) | stated}, arguments, problem


def _arguments(written: Any) -> tuple[dict[str, Any], str]:
    try:
        value = strict_json.loads(written) if isinstance(written, str) and written else written
    except (ValueError, RecursionError) as error:
        return {}, f"The arguments are not JSON ({error}): {written[:500]}"
    if isinstance(value, dict) or not written:
        return value or {}, ""
    return {}, f"The arguments must be one JSON object, and are: {written!r:.500}"
