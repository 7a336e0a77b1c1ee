"""Runs a rubric case that offers tools, and notes the calls that were carried out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.core import Attempt, Generate
from clinsuite.judges.grades import Grade
from clinsuite.judges.replies import Reply
from clinsuite.judges.tool_loop import converse
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import label_counts
from clinsuite.runners.transcripts import read_transcript
from clinsuite.validators.tool_calls import Call


async def with_tools(case: RubricCase, generate: Generate) -> Attempt:
    by_name = {tool.name: tool for tool in case.tools}
    calls: list[Call] = []
    replies = 0

    async def counted(
        messages: Sequence[Message], tools: Sequence[Mapping[str, Any]] = ()
    ) -> Reply:
        nonlocal replies
        replies += 1
        return await generate(messages, tools)

    def answer_call(name: str, arguments: dict[str, Any]) -> str:
        calls.append(Call(name, arguments, replies))
        return by_name[name].result_for(arguments)

    attempt = await converse(
        counted, case.messages, case.tool_definitions, answer_call, case.max_steps
    )
    return replace(attempt, observed={"calls": list(map(list, calls))})


def calls_and_answer(attempt: Attempt) -> tuple[list[Call], str]:
    """Return a run's calls, or those that a given text states before its answer."""
    if attempt.observed is None:
        return read_transcript(attempt.answer)
    return [Call(*call) for call in attempt.observed["calls"]], attempt.answer


def unfinished(grade: Grade, marks_harm: bool) -> Grade:
    """Return the grade of a run that ended before its answer. The harm of its calls stands."""
    changes = {"status": "graded", "label": "wrong", "ceiling": "wrong", "score": 0.0}
    changes["judge_decides_only_harm"] = marks_harm and grade.needs_verdict
    return grade.model_copy(update=changes | {"counts": label_counts("wrong")})
