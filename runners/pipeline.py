"""Takes each job from the call to the stored grade. Only what is missing is done."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from clinsuite.judges.core import Attempt, kind_of
from clinsuite.judges.grades import Grade
from clinsuite.judges.panel import consult, standing_votes
from clinsuite.runners.caller import Caller, CallFailed, ModelStopped, NotAsked
from clinsuite.runners.grading import store_grade
from clinsuite.runners.jobs import GradingSetup, Job, is_finished, offered_tools
from clinsuite.runners.judge_model import StoredJudge
from clinsuite.runners.session import Session
from clinsuite.runners.solving import ProgramModelFailed, Programs, StoredGenerate
from clinsuite.runners.transcripts import transcript
from clinsuite.runners.variants import varied
from clinsuite.store.reader import RunDeleted
from clinsuite.store.states import Basis, Observation, RunState
from clinsuite.store.store import Store
from clinsuite.validators.registry import NoResult

MIN_WORKERS = 16


@dataclass
class Faults:
    """Counts the causes of failures, by the name of the model or judge."""

    calls: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    verdicts: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    checks: Counter[str] = field(default_factory=Counter)
    deleted: int = 0
    """The runs that another command has deleted meanwhile."""


class Pipeline:
    def __init__(self, store: Store, session: Session, setup: GradingSetup) -> None:
        self.faults = Faults()
        self._store, self._session, self._setup = store, session, setup
        self._working_on: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def workers(
        self, jobs: Iterator[Job], model: Caller | None, advance: Callable[[], object]
    ) -> list[Awaitable[None]]:
        """Return coroutines that share one model's jobs, and keep it and the judges busy.

        Each model has its own, so none waits for another, and memory does not grow with the jobs.
        """

        async def worker() -> None:
            for job in jobs:
                if self._session.stop_signal.interrupted:
                    return
                try:
                    await self._work(job, model)
                except RunDeleted:
                    self.faults.deleted += 1
                advance()
                await asyncio.sleep(0)  # stored jobs never wait, and would starve the others

        callers = [*self._session.judges, *filter(None, [model])]
        places = sum(caller.limit.concurrency for caller in callers)
        return [worker() for _ in range(MIN_WORKERS + places)]

    async def _work(self, job: Job, model: Caller | None) -> None:
        # Two cases with one prompt, or two names for one model, share their calls.
        async with self._working_on.setdefault(job.first_key, asyncio.Lock()):
            state = self._store.state(job.run_id)
            if state.answer_key is None or self._must_be_observed(job, state):
                if solved := await self._solve(job, model):
                    await self._grade(job, *solved)
            elif not self._setup.is_met(job.case, state):
                await self._grade(job, state.answer_key, self._store.attempt(job.run_id))

    def _must_be_observed(self, job: Job, state: RunState) -> bool:
        if state.observation == self._setup.observations[job.case.id]:
            return False
        if state.observation.environment or not is_finished(job.case, state):
            return True
        # Format 1 did not store a program's calls, and an upgrade must not pay for them again.
        return not kind_of(job.case).has_paid_calls(self._store.attempt(job.run_id))

    async def _solve(self, job: Job, model: Caller | None) -> tuple[str, Attempt] | None:
        """Store the job's attempt, and return it with its key. Return None if there is none."""
        self._store.check_not_deleted(job.run_id)
        calls = self._store.calls_of(job.run_id)
        generate = StoredGenerate(job, model, calls)
        programs = Programs(self._session, calls, lambda: generate.last_key)
        try:
            attempt = await kind_of(job.case).solve(job.case, generate, programs)
        except NotAsked:
            return None
        except (CallFailed, ModelStopped) as failure:
            with self._store.writing():
                self._store.check_not_deleted(job.run_id)
                self._store.add_failure(job.run_id, str(failure))
            self.faults.calls[model.spec.title if model else ""][str(failure)] += 1
            return None
        except ProgramModelFailed as failure:
            assert generate.last
            key, sent, reply = generate.last
            self._add_attempt(job, key, Attempt.of(reply, sent), Observation())
            self._fail_check(job, failure)
            return None
        observation = self._setup.observations[job.case.id]
        attempt = replace(attempt, usage=generate.usage)
        return generate.last_key, self._add_attempt(job, generate.last_key, attempt, observation)

    def _add_attempt(
        self, job: Job, key: str, attempt: Attempt, observation: Observation
    ) -> Attempt:
        """Store and return the attempt, with its messages as the contestant got them."""
        if job.variant:
            attempt = replace(attempt, messages=varied(attempt.messages, job.variant, job.case))
        with self._store.writing():
            self._store.check_not_deleted(job.run_id, key)
            self._store.add_attempt(job.run_id, key, attempt, observation)
        return attempt

    async def _grade(self, job: Job, answer_key: str, attempt: Attempt) -> None:
        try:
            assessed = await self._session.executor.assess(job.case, attempt)
        except NoResult as failure:
            self._fail_check(job, failure)
            return
        basis, judged = self._setup.bases[job.case.id], None
        if assessed.needs_verdict and self._session.judges:
            with suppress(ModelStopped, NotAsked):
                answer = attempt.answer
                if offered_tools(job.case):
                    answer = transcript(attempt)
                judged = await self._judge(job, answer_key, answer, assessed, basis)
        store_grade(self._store, job.case, job.run_id, basis, assessed, judged)

    def _fail_check(self, job: Job, failure: Exception) -> None:
        self._store.add_check_failure(job.run_id, str(failure))
        self.faults.checks[f"{job.case.id}: {failure}"] += 1

    async def _judge(
        self, job: Job, answer_key: str, answer: str, grade: Grade, basis: Basis
    ) -> Grade:
        judges = [
            StoredJudge(info, caller, self._store.calls_of(job.run_id), answer_key)
            for info, caller in zip(
                self._setup.panels[job.case.language], self._session.judges, strict=True
            )
        ]
        given = standing_votes(self._store.grade(job.run_id, basis.rubric_hash), grade)
        grade = await consult(job.case, answer, grade, judges, given)
        for vote in grade.votes:
            if vote.error:
                self.faults.verdicts[vote.judge.name][vote.error] += 1
        return grade
