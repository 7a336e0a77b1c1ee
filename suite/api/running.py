"""Gives `Suite` the methods that ask models and grade their answers."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from clinsuite.api.base import ALL, Base
from clinsuite.catalog.arguments import checked
from clinsuite.catalog.cases import Case
from clinsuite.catalog.locks import require_locked
from clinsuite.catalog.selection import Selection
from clinsuite.running.request import Progress, RunRequest

if TYPE_CHECKING:
    from clinsuite.runners.planning import PlannedCalls
    from clinsuite.running.evaluation import Evaluation
    from clinsuite.running.result import RunResult


class Running(Base):
    @checked
    def run(
        self,
        selection: Selection = ALL,
        request: RunRequest | None = None,
        *,
        lang: str | None = None,
        format: str = "md",
        fail_under: float | str | None = None,
        max_harm: float | str | None = None,
        max_age: str | None = None,
        progress: Progress | None = None,
    ) -> "RunResult":
        """Ask, grade and store what is missing, and write the report.

        `fail_under` sets the gate, as 0.8 or "80%". A harmful answer fails it, unless `max_harm`
        allows that rate; `max_harm` alone is a gate too, and so is `[acceptance]` in `suite.toml`.
        No gate passes on answers older than `max_age`, such as "30d" or "any": by default a day,
        and any age with `stored_only`. Ctrl-C ends the run as incomplete.
        """
        from clinsuite.runners.interrupts import run_to_end

        evaluation = self._prepare(selection, request, lang, format, fail_under, max_harm, max_age)
        return evaluation.finish(run_to_end(lambda: evaluation.ask(progress)))

    @checked
    async def arun(
        self,
        selection: Selection = ALL,
        request: RunRequest | None = None,
        *,
        lang: str | None = None,
        format: str = "md",
        fail_under: float | str | None = None,
        max_harm: float | str | None = None,
        max_age: str | None = None,
        progress: Progress | None = None,
    ) -> "RunResult":
        """Do what `run` does, on the caller's event loop.

        Other threads read the catalogue and write the report. A cancellation starts no more
        calls, and is raised once those in flight are stored, or after three seconds.
        """
        from asyncio import to_thread

        evaluation = await to_thread(
            self._prepare, selection, request, lang, format, fail_under, max_harm, max_age
        )
        return await to_thread(evaluation.finish, await evaluation.ask(progress))

    @checked
    def plan(
        self, selection: Selection = ALL, request: RunRequest | None = None
    ) -> "list[PlannedCalls]":
        """Return the calls that `run` would make, for each model and judge."""
        from clinsuite.running.runs import plan_cases

        request = request or RunRequest()
        return plan_cases(self._cases_to_run(selection, request), self._settings, request)

    def _prepare(
        self,
        selection: Selection,
        request: RunRequest | None,
        lang: str | None,
        format: str,
        fail_under: float | str | None,
        max_harm: float | str | None,
        max_age: str | None,
    ) -> "Evaluation":
        from clinsuite.runners.graders import start_ahead

        request = request or RunRequest()
        cases = self._cases_to_run(selection, request)
        if not request.cluster:
            start_ahead(cases, self._settings.grading)

        from clinsuite.running.answer_age import ANY_AGE, DEFAULT_AGE, AgeLimit
        from clinsuite.running.evaluation import Evaluation
        from clinsuite.running.gates import Gate

        gate = Gate.of(fail_under, max_harm)
        usual_age = ANY_AGE if request.stored_only else DEFAULT_AGE
        age = AgeLimit.of(usual_age if max_age is None else max_age)
        evaluation = Evaluation(
            *(self._settings, self._catalogs, selection, cases, request),
            *(self._report_lang(lang), format, gate, age, max_age is not None),
        )
        evaluation.prepare()
        return evaluation

    def _cases_to_run(self, selection: Selection, request: RunRequest) -> Sequence[Case]:
        covering = self._with_runs if request.stored_only else self._catalogs.covering
        cases = covering(selection).select(selection)
        require_locked(cases)
        return cases
