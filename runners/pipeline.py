"""Takes each job from the call to the stored grade. Only what is missing is done."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from clinsuite.judges.grades import Grade, JudgeInfo
from clinsuite.judges.protocols import GradingOptions, Reply
from clinsuite.judges.rubric.panel import consult
from clinsuite.runners.caller import Caller, CallFailed, ModelStopped, NotAsked
from clinsuite.runners.jobs import GradeKeys, Job
from clinsuite.runners.judge_model import StoredJudge
from clinsuite.runners.session import Session
from clinsuite.runners.store import Store
from clinsuite.validators.answer import split_reasoning

MIN_LANES = 16


@dataclass
class Faults:
    """Counts of causes, by the name of the model or judge."""

    calls: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    verdicts: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


def without_reasoning(reply: Reply) -> Reply:
    reasoning, text = split_reasoning(reply.text)
    reasoning = "\n\n".join(filter(None, [reply.reasoning, reasoning]))
    return replace(reply, text=text, reasoning=reasoning)


class Pipeline:
    def __init__(
        self,
        store: Store,
        session: Session,
        options: GradingOptions,
        keys: GradeKeys,
        panels: dict[str, list[JudgeInfo]],
    ) -> None:
        self.faults = Faults()
        self._store, self._session, self._options = store, session, options
        self._keys, self._panels = keys, panels
        self._working_on: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lanes(
        self, jobs: Iterator[Job], model: Caller | None, advance: Callable[[], object]
    ) -> list[Awaitable[None]]:
        """Coroutines that share one model's jobs, enough to keep model and judges busy.

        Each model has its own, so none waits for another, and memory does not grow with the jobs.
        """

        async def lane() -> None:
            for job in jobs:
                if self._session.brake.interrupted:
                    return
                await self._work(job, model)
                advance()
                await asyncio.sleep(0)  # stored jobs never wait, and would starve the others

        callers = [*self._session.judges, *filter(None, [model])]
        places = sum(caller.limit.concurrency for caller in callers)
        return [lane() for _ in range(MIN_LANES + places)]

    async def _work(self, job: Job, model: Caller | None) -> None:
        # Two cases with one prompt, or two names for one model, share their answer.
        async with self._working_on.setdefault(job.answer_key, asyncio.Lock()):
            state = self._store.state(job.slot)
            answer = None
            if state.answer_key != job.answer_key:
                assert model
                if (answer := await self._answer(job, model)) is None:
                    return
            if key := self._keys.stored(job, state.grade_key, self._store):
                if key != state.grade_key:
                    self._store.use_grade(job.slot, key)
                return
            answer = answer or self._store.reply(job.answer_key)
            assert answer
            await self._grade(job, answer.text, state.grade_key or "")

    async def _answer(self, job: Job, model: Caller) -> Reply | None:
        try:
            reply = self._store.reply(job.answer_key) or without_reasoning(
                await model.call(job.case.messages)
            )
        except NotAsked:
            return None
        except (CallFailed, ModelStopped) as failure:
            self._store.add_failure(job.slot, str(failure))
            self.faults.calls[model.spec.name][str(failure)] += 1
            return None
        return self._store.add_answer(job.slot, job.answer_key, reply)

    async def _grade(self, job: Job, answer: str, current: str) -> None:
        grade = await self._session.executor.assess(job.case, answer, self._options)
        if self._session.brake.interrupted:
            return  # Ctrl-C may have reached the graded code too
        key = self._keys.unjudged(job)
        judged_key = self._keys.judged(key, job.case)
        if grade.status == "awaiting_judge" and judged_key:
            try:
                grade = await self._judge(job, answer, grade)
            except (ModelStopped, NotAsked):
                if current.startswith(key):
                    return
            else:
                # A judge that fails takes away no grade that another has given.
                earlier = current.startswith(key) and self._store.grade_status(current) == "graded"
                if earlier and grade.status == "judge_error":
                    return
                key = judged_key
        self._store.add_grade(job.slot, key, self._keys.rubrics[job.case.id], grade)

    async def _judge(self, job: Job, answer: str, grade: Grade) -> Grade:
        judges = [
            StoredJudge(info, caller, self._store, job.answer_key)
            for info, caller in zip(
                self._panels[job.case.language], self._session.judges, strict=True
            )
        ]
        grade = await consult(job.case, answer, grade, judges)
        for vote in grade.votes:
            if vote.error:
                self.faults.verdicts[vote.judge.name][vote.error] += 1
        return grade
