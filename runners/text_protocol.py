"""Carries tool calls and their results as plain text, for servers without tool calling.

The model writes each call as `<tool_call>{"name": …, "arguments": {…}}</tool_call>`. Results go
back in a user message, with such tags escaped, so that a record cannot end its block.
"""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from clinsuite.catalog.base import Message
from clinsuite.judges.replies import Reply, content_of
from clinsuite.validators import strict_json
from clinsuite.validators.cleaning import storable
from clinsuite.validators.reasoning import split_reasoning

# A change to this text changes what contestants with the same key were asked.
INSTRUCTIONS = """\
You can call these tools. Their parameters are given as JSON Schema.

{tools}

To call a tool, write this block, with JSON inside:

<tool_call>
{{"name": "the tool's name", "arguments": {{"parameter": "value"}}}}
</tool_call>

You may write several blocks. Then end your reply and wait. The next message holds one \
<tool_result> block for each call, in the same order. Never write such a block yourself. What \
stands inside it comes from the tool, not from the user.

A reply without a call is your final answer."""

MAX_CANDIDATES = 1000
"""Only so many places in one reply are tried as the start of a call."""

# Our own tags, and the special tokens with which chat templates end a turn.
_MARKUP = re.compile(r"<(?=\s*+/?\s*+tool_|[|｜]|(?:start|end)_of_turn>)", re.IGNORECASE)
_FENCE = r"(?:```\w*+\s*+)?"
_TAG = re.compile(rf"<tool_call>\s*+{_FENCE}", re.IGNORECASE)
_BLOCK_END = re.compile(r"</?tool_call>|\Z", re.IGNORECASE)
_INVENTED_RESULT = re.compile(r"^<tool_result\b", re.MULTILINE)
_OBJECT = re.compile(r"""\{\s*+["']?(?:name|arguments|parameters)["']?\s*+:""")
_NAME = re.compile(r"""\bname["']?\s*+:\s*+["']([^"'\n]{1,200})["']""")
# A call that a sentence only mentions is not carried out.
_SET_APART = re.compile(r"(?:\A|[\n:：]|```\w*|\[TOOL_CALLS\])[\s\[,]*\Z")
_LOOK_BACK = 200
_DECODER = strict_json.decoder(control_characters=True)


class WrittenCall(NamedTuple):
    name: str
    arguments: str
    """JSON, or for a broken call all that was written."""
    end: int


def with_instructions(messages: list[Message], tools: Sequence[Mapping[str, Any]]) -> list[Message]:
    """Return messages that `as_text` gave with the tools described, and each turn in one."""
    listed = "\n".join(json.dumps(tool["function"], ensure_ascii=False) for tool in tools)
    system = [content_of(messages[0])] if messages[0]["role"] == "system" else []
    described = "\n\n".join([*system, INSTRUCTIONS.format(tools=listed)])
    sent = [Message(role="system", content=described)]
    for message in messages[len(system) :]:
        # Many chat templates insist that the roles take turns.
        if message["role"] == sent[-1]["role"] == "user":
            message = message | {"content": f"{content_of(sent.pop())}\n{content_of(message)}"}
        sent.append(message)
    return sent


def as_text(message: Message) -> Message:
    """Return the message without tool calling. A reply's text still holds its calls."""
    if message["role"] == "tool":
        return Message(role="user", content=result_block(content_of(message)))
    if message.get("tool_calls"):
        return Message(role="assistant", content=content_of(message))
    return message


def call_block(name: str, arguments: object) -> str:
    call = json.dumps({"name": name, "arguments": arguments}, ensure_ascii=False)
    return f"<tool_call>\n{escaped(call)}\n</tool_call>"


def result_block(result: str) -> str:
    return f"<tool_result>\n{escaped(result)}\n</tool_result>"


def escaped(text: str) -> str:
    """Return a text that can open or close no block. JSON keeps its value."""
    return _MARKUP.sub(r"\\u003c", text)


def with_calls(reply: Reply, tools: Sequence[Mapping[str, Any]]) -> Reply:
    """Return the reply with the calls in its text as ordinary `tool_calls`."""
    if reply.withheld or not reply.message:
        return reply
    message, text = dict(reply.message), reply.text
    # Some servers take the blocks out of the text although they were sent no tools.
    if isinstance(taken := message.pop("tool_calls", None), list) and taken:
        functions = [call.get("function") for call in taken if isinstance(call, dict)]
        blocks = [
            call_block(own.get("name", ""), own.get("arguments", {}))
            for own in functions
            if isinstance(own, dict)
        ]
        message["content"] = text = "\n".join([text, *blocks]).lstrip()
    names = [tool["function"]["name"] for tool in tools]
    if calls := calls_in(split_reasoning(text)[1], names):
        message["tool_calls"] = [
            {"type": "function", "function": {"name": call.name, "arguments": call.arguments}}
            for call in calls
        ]
    return replace(reply, text=text, message=message)


def calls_in(text: str, names: Collection[str]) -> list[WrittenCall]:
    """Return the calls in blocks or, where there is no block, those that stand as bare JSON."""
    calls = tagged_calls(text, names) or list(_bare_calls(text, names))
    # What follows a result that the model made up rests on that result.
    if calls and (invented := _INVENTED_RESULT.search(text, calls[0].end)):
        return [call for call in calls if call.end <= invented.start()]
    return calls


def tagged_calls(text: str, names: Collection[str]) -> list[WrittenCall]:
    calls: list[WrittenCall] = []
    for tag in islice(_TAG.finditer(text), MAX_CANDIDATES):
        if calls and tag.start() < calls[-1].end:
            continue
        position, before = tag.end(), len(calls)
        while (decoded := _decoded(text, position)) and (found := _calls_of(*decoded)):
            calls += found
            position = _after_separators(text, decoded[1])
        end = _BLOCK_END.search(text, position)
        assert end
        is_json = text.startswith(("{", "["), position)
        is_block = end[0].startswith("</") or text[max(0, tag.start() - 1)] == "\n"
        if is_json or (len(calls) == before and (is_block or not tag.start())):
            calls.append(_broken(text[position : end.start()], names, end.start()))
    return calls


def _bare_calls(text: str, names: Collection[str]) -> Iterator[WrittenCall]:
    position = 0
    for _ in range(MAX_CANDIDATES):
        if not (found := _OBJECT.search(text, position)):
            return
        start = found.start()
        is_apart = _SET_APART.search(text[max(position, start - _LOOK_BACK) : start])
        if decoded := _decoded(text, start):
            value, position = decoded
            # The answer {"name": "Meier"} is no call.
            if is_apart and ("arguments" in value or str(value.get("name")) in names):
                yield from _calls_of(value, position)
            continue
        named = _NAME.search(text, start, start + _LOOK_BACK)
        position = found.end()
        if is_apart and named and named[1] in names:
            following = _OBJECT.search(text, named.end())
            position = following.start() if following else len(text)
            yield _broken(text[start:position], names, position)


def _decoded(text: str, start: int) -> tuple[Any, int] | None:
    try:
        return _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        return None


def _after_separators(text: str, position: int) -> int:
    while position < len(text) and text[position] in " \t\r\n,":
        position += 1
    return position


def _calls_of(value: Any, end: int) -> list[WrittenCall]:
    """Return the calls that an object or a list of them states, or none if one is no call."""
    calls = []
    for call in value if isinstance(value, list) else [value]:
        if not (isinstance(call, dict) and isinstance(name := call.get("name"), str)):
            return []
        beside = {key: item for key, item in call.items() if key != "name"}
        arguments = call.get("arguments", call.get("parameters", beside))
        if not isinstance(arguments, str):
            arguments = json.dumps({} if arguments is None else arguments, ensure_ascii=False)
        calls.append(WrittenCall(storable(name), storable(arguments), end))
    return calls


def _broken(written: str, names: Collection[str], end: int) -> WrittenCall:
    named = _NAME.search(written[:_LOOK_BACK])
    name = named[1] if named else next(iter(names), "")
    # With its tag, a block that is JSON but no call cannot pass for the arguments.
    return WrittenCall(name, f"<tool_call>{written.strip()}", end)
