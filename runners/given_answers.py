"""Solves and assesses an answer that is given as text, outside any run and store."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError, Stopped
from clinsuite.judges.core import Attempt, Context, RunProgram, kind_of
from clinsuite.judges.grades import Grade
from clinsuite.judges.replies import Reply
from clinsuite.runners.graders import Graders
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.validators.cleaning import storable

_T = TypeVar("_T")


def with_programs(
    work: Callable[[RunProgram], Awaitable[_T]],
    context: Context,
    sandbox_model: ModelSpec | None = None,
    max_cost: float | None = None,
) -> _T:
    """Return the result of work that runs programs. Their model's calls are not stored."""
    # Imported late, because checking a text needs no event loop.
    from clinsuite.runners.caller import NotAsked
    from clinsuite.runners.interrupts import run_to_end
    from clinsuite.runners.session import open_session
    from clinsuite.runners.solving import ProgramModelFailed, Programs

    async def in_session() -> _T:
        async with open_session([], [], max_cost, None, context, sandbox_model) as session:
            return await work(Programs(session))

    try:
        return run_to_end(in_session)
    except ProgramModelFailed as failure:
        raise InputError(f"No score, because {failure}.") from None
    except NotAsked:
        raise Stopped("Stopped by --max-cost: the next call might have gone over it.") from None


class GivenAnswers(Graders):
    def __init__(self, context: Context, sandbox_model: ModelSpec | None = None) -> None:
        super().__init__(context)
        self._sandbox_model = sandbox_model

    def grade(self, case: Case, text: str) -> Grade:
        """Return the validators' grade of this reply, or raise NoResult if a check gave none."""
        reply = Reply(storable(text))
        if not kind_of(case).observes:
            return self.assess(case, Attempt.of(reply))

        async def generate(
            messages: Sequence[Message], tools: Sequence[Mapping[str, Any]] = ()
        ) -> Reply:
            return reply

        attempt = with_programs(
            lambda run: kind_of(case).solve(case, generate, run), self._context, self._sandbox_model
        )
        return self.assess(case, attempt)
