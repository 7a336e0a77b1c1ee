"""Writes a run's tool calls and its answer as one text, for judges, and reads such a text."""

import re
from collections.abc import Iterable, Iterator

from clinsuite.catalog.base import Message
from clinsuite.judges.core import Attempt
from clinsuite.judges.replies import content_of
from clinsuite.runners.clients.json_fields import field, parsed
from clinsuite.runners.text_protocol import call_block, escaped, result_block, tagged_calls
from clinsuite.validators.tool_calls import Call

FOR_JUDGES = (
    "The model could call tools. The answer begins with all calls that it made, as <tool_call> "
    "blocks with their <tool_result> blocks, and its final reply follows. A call that has no "
    "block was not made, whatever the reply claims."
)
_END_OF_BLOCKS = re.compile(
    r"[\s`]*+(?:</tool_call>\s*+)?(?:<tool_result>.*?</tool_result>\s*+)*", re.DOTALL
)


def transcript(attempt: Attempt) -> str:
    """Return the calls, their results and the answer, in which nothing can pass for a call."""
    if attempt.observed is None:  # A given text is a transcript already.
        return attempt.answer
    return "\n".join([*_blocks(attempt.messages), escaped(attempt.answer)])


def read_transcript(text: str) -> tuple[list[Call], str]:
    """Return the calls and the answer in a text that was given in place of a run."""
    if not (written := tagged_calls(text, ())):
        return [], text
    calls = [
        Call(call.name, arguments, number)
        for number, call in enumerate(written)
        if isinstance(arguments := parsed(call.arguments), dict)
    ]
    blocks = _END_OF_BLOCKS.match(text, written[-1].end)
    assert blocks
    return calls, text[blocks.end() :]


def _blocks(messages: Iterable[Message]) -> Iterator[str]:
    for message in messages:
        if message["role"] == "tool":
            yield result_block(content_of(message))
        for call in calls if isinstance(calls := message.get("tool_calls"), list) else ():
            arguments = parsed(str(field(call, "function", "arguments")))
            yield call_block(str(field(call, "function", "name")), arguments)
