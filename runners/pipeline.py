"""Takes each job from the call to the stored grade. Only what is missing is done."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from clinsuite.judges.core import Context, Reply
from clinsuite.judges.grades import Grade
from clinsuite.judges.panel import consult, standing_votes
from clinsuite.runners.caller import Caller, CallFailed, ModelStopped, NotAsked
from clinsuite.runners.grading import graded_text, store_grade, within_limit
from clinsuite.runners.jobs import Job, Standard
from clinsuite.runners.judge_model import StoredJudge
from clinsuite.runners.session import Session
from clinsuite.store.store import Basis, Store
from clinsuite.validators.reasoning import split_reasoning
from clinsuite.validators.registry import NoResult

MIN_WORKERS = 16


@dataclass
class Faults:
    """Counts of causes, by the name of the model or judge."""

    calls: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    verdicts: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    checks: Counter[str] = field(default_factory=Counter)


def without_reasoning(reply: Reply) -> Reply:
    reasoning, text = split_reasoning(reply.text)
    reasoning = "\n\n".join(filter(None, [reply.reasoning, reasoning]))
    return replace(reply, text=text, reasoning=reasoning)


class Pipeline:
    def __init__(
        self,
        store: Store,
        session: Session,
        options: Context,
        standard: Standard,
    ) -> None:
        self.faults = Faults()
        self._store, self._session, self._options = store, session, options
        self._standard = standard
        self._working_on: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def workers(
        self, jobs: Iterator[Job], model: Caller | None, advance: Callable[[], object]
    ) -> list[Awaitable[None]]:
        """Coroutines that share one model's jobs, enough to keep model and judges busy.

        Each model has its own, so none waits for another, and memory does not grow with the jobs.
        """

        async def worker() -> None:
            for job in jobs:
                if self._session.stop_signal.interrupted:
                    return
                await self._work(job, model)
                advance()
                await asyncio.sleep(0)  # stored jobs never wait, and would starve the others

        callers = [*self._session.judges, *filter(None, [model])]
        places = sum(caller.limit.concurrency for caller in callers)
        return [worker() for _ in range(MIN_WORKERS + places)]

    async def _work(self, job: Job, model: Caller | None) -> None:
        # Two cases with one prompt, or two names for one model, share their answer.
        async with self._working_on.setdefault(job.answer_key, asyncio.Lock()):
            state = self._store.state(job.run_id)
            answer = None
            if state.answer_key is None:
                assert model
                if (answer := await self._answer(job, model)) is None:
                    return
            elif self._standard.is_met(job.case, state):
                return
            answer = answer or self._store.reply(job.answer_key)
            assert answer
            await self._grade(job, answer)

    async def _answer(self, job: Job, model: Caller) -> Reply | None:
        try:
            reply = self._store.reply(job.answer_key) or without_reasoning(
                await model.call(job.case.messages)
            )
        except NotAsked:
            return None
        except (CallFailed, ModelStopped) as failure:
            self._store.add_failure(job.run_id, str(failure))
            self.faults.calls[model.spec.name][str(failure)] += 1
            return None
        return self._store.add_answer(job.run_id, job.answer_key, reply)

    async def _grade(self, job: Job, answer: Reply) -> None:
        try:
            assessed = await self._session.executor.assess(
                job.case, graded_text(answer), self._options
            )
        except NoResult as failure:
            self._store.add_check_failure(job.run_id, str(failure))
            self.faults.checks[f"{job.case.id}: {failure}"] += 1
            return
        if self._session.stop_signal.interrupted:
            return  # Ctrl-C may have reached the graded code too
        assessed = within_limit(job.case, answer, assessed)
        basis, judged = self._standard.bases[job.case.id], None
        if assessed.status == "awaiting_judge" and self._session.judges:
            with suppress(ModelStopped, NotAsked):
                judged = await self._judge(job, answer.text, assessed, basis)
        store_grade(self._store, job.case, job.run_id, basis, assessed, judged)

    async def _judge(self, job: Job, answer: str, grade: Grade, basis: Basis) -> Grade:
        judges = [
            StoredJudge(info, caller, self._store, job.answer_key)
            for info, caller in zip(
                self._standard.panels[job.case.language], self._session.judges, strict=True
            )
        ]
        given = standing_votes(self._store.grade(job.run_id, basis.rubric_hash), grade)
        grade = await consult(job.case, answer, grade, judges, given)
        for vote in grade.votes:
            if vote.error:
                self.faults.verdicts[vote.judge.name][vote.error] += 1
        return grade
