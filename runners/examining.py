"""Has judges grade labelled answers, for their exam and for calibration."""

import asyncio
from collections.abc import Sequence
from dataclasses import asdict, replace

from clinsuite.catalog.errors import InputError, Stopped
from clinsuite.judges.calibration import Comparison
from clinsuite.judges.core import Attempt
from clinsuite.judges.exam import exam_items, exam_key, is_miss
from clinsuite.judges.grades import Grade, JudgeInfo
from clinsuite.judges.panel import consult
from clinsuite.judges.question import LabelledAnswer
from clinsuite.judges.replies import Reply
from clinsuite.runners.caller import Caller, ModelStopped
from clinsuite.runners.executor import Executor
from clinsuite.runners.judge_model import StoredJudge
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.store.calls import run_scope
from clinsuite.store.store import Store
from clinsuite.validators.registry import NoResult

MISSES_SHOWN = 3
"""The exam ends after so many: one miss already fails it."""


async def grade_labelled(
    item: LabelledAnswer, judges: Sequence[Caller], store: Store, executor: Executor
) -> tuple[Grade, Grade]:
    """Return the validators' grade of the answer, and its grade after the judges."""
    attempt = Attempt.of(Reply(item.answer))
    try:
        grade = await executor.assess(item.case, attempt)
    except NoResult as failure:
        raise Stopped(f"{item.name}: {failure}") from None
    if grade.status != "awaiting_judge":
        return grade, grade
    scope = run_scope(item.case.request_hash)
    panel = [
        StoredJudge(JudgeInfo(j.spec.name, j.spec.key), j, store.calls, scope=scope) for j in judges
    ]
    try:
        return grade, await consult(item.case, attempt.answer, grade, panel)
    except ModelStopped as stop:
        names = ", ".join(judge.spec.name for judge in judges if judge.stopped_by)
        raise InputError(f"The judge {names} was stopped ({stop}).") from None


def judge_info(spec: ModelSpec, language: str, store: Store) -> JudgeInfo:
    """Return the judge with the result of its stored exam."""
    info = JudgeInfo(spec.name, spec.key, model=spec.model)
    # The key needs the exam's cases, which take time to load.
    if not store.has_exams() or (result := store.exam(exam_key(spec.key, language))) is None:
        return info
    return replace(info, exam="failed" if result["misses"] else "passed")


async def examine(judge: Caller, language: str, store: Store, executor: Executor) -> None:
    """Examine the judge, and raise Stopped unless it passes now or has passed earlier."""
    key = exam_key(judge.spec.key, language)
    result = store.exam(key)
    # Missing verdicts may have been a passing fault. Those that were given are not asked again.
    if result is None or {miss["given"] for miss in result["misses"]} == {None}:
        misses = await _misses(judge, language, store, executor)
        result = {"judge": judge.spec.name, "misses": [asdict(miss) for miss in misses]}
        store.add_exam(key, result)
    if result["misses"]:
        lines = "".join(
            f"\n  {miss['name']}: expected {miss['expected']}, got "
            f"{miss['given'] or 'no verdict'} ({' '.join(miss['reason'].split())[:200]})"
            for miss in result["misses"]
        )
        raise Stopped(
            f"The judge {judge.spec.name} failed its exam ({language}), so it has graded nothing."
            f"{lines}\nChoose a stronger judge, or go on with --trust-judge; the report then says "
            "that the judge failed."
        )


async def _misses(
    judge: Caller, language: str, store: Store, executor: Executor
) -> list[Comparison]:
    items = exam_items(language)
    # An item keeps its turn through its retries, so that a hopeless judge is found out early.
    turns = asyncio.Semaphore(judge.limit.concurrency)

    async def graded(item: LabelledAnswer) -> Grade:
        async with turns:
            return (await grade_labelled(item, [judge], store, executor))[1]

    tasks = [asyncio.ensure_future(graded(item)) for item in items]
    misses: list[Comparison] = []
    try:
        for item, task in zip(items, tasks, strict=True):
            grade = await task
            if grade.votes[0].unreachable:
                raise Stopped(
                    f"The judge {judge.spec.name} could not take its exam "
                    f"at {judge.spec.destination} ({grade.votes[0].error}). "
                    "Try again, or skip the exam with --trust-judge."
                )
            result = Comparison(item.name, item.label, grade.label, grade.reason)
            if is_miss(result):
                misses.append(result)
            if len(misses) == MISSES_SHOWN:
                break
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    return misses
