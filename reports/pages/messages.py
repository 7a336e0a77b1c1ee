"""Shows a run's messages as they were sent and received."""

import json
from collections.abc import Iterator

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.judges.core import Attempt
from clinsuite.reports.document import Block, Code, Details, Paragraph, Strong
from clinsuite.reports.places import case_link
from clinsuite.reports.wording import Words


def messages_block(case: Case, attempt: Attempt, words: Words) -> Block:
    """Return the folded list of messages. Text that the page shows anyway is not repeated."""
    blocks: list[Block] = []
    for position, message in enumerate(attempt.messages):
        role = Strong(str(message.get("role")))
        if _is_from_case(case, position, message):
            blocks.append(Paragraph((role, " · ", words("report.as_in_prompt"), case_link(case))))
        elif _is_the_answer(attempt, position, message):
            blocks.append(Paragraph((role, " · ", words("report.as_answered"))))
        else:
            blocks += [Paragraph(role), *_shown(message)]
    return Details(words("report.messages"), blocks or [Paragraph(words("report.no_messages"))])


def shown_texts(case: Case, attempt: Attempt) -> Iterator[str]:
    """Yield the texts that the list of messages adds to a page."""
    for position, message in enumerate(attempt.messages):
        if not (
            _is_from_case(case, position, message) or _is_the_answer(attempt, position, message)
        ):
            yield from (code.text for code in _shown(message))


def _is_from_case(case: Case, position: int, message: Message) -> bool:
    # A prompt variant moves the case's messages back.
    return message in case.messages[: position + 1]


def _is_the_answer(attempt: Attempt, position: int, message: Message) -> bool:
    stated = {name: value for name, value in message.items() if value}
    is_last = position == len(attempt.messages) - 1
    return is_last and stated == {"role": "assistant", "content": attempt.answer}


def _shown(message: Message) -> Iterator[Code]:
    fields = {name: value for name, value in message.items() if value and name != "role"}
    if isinstance(fields.get("content"), str):
        yield Code(fields.pop("content"))
    if fields:
        yield Code(json.dumps(fields, ensure_ascii=False, indent=2), "json")
