"""Counts the calls that a command would still make, and estimates their cost."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic_core import to_json

from clinsuite.judges.core import kind_of
from clinsuite.judges.exam import exam_items
from clinsuite.judges.grades import JudgeInfo
from clinsuite.runners.budget import output_cap
from clinsuite.runners.jobs import GradingSetup, Job, is_finished, offered_tools
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.prices import ASSUMED_OUTPUT_TOKENS, BYTES_PER_TOKEN, estimated_tokens
from clinsuite.runners.variants import varied
from clinsuite.store.calls import run_scope
from clinsuite.store.store import Store

_JUDGE_PROMPT_TOKENS = 1200
_EXAM_PROMPT_TOKENS = 700
_VERDICT_TOKENS = 300
# What is assumed of a run with tools.
_STEPS = 6
_TOOL_TOKENS = 300
_CALL_TOKENS = 200
_RESULT_TOKENS = 1500


@dataclass(frozen=True)
class PlannedCalls:
    model: str
    role: Literal["model", "judge"]
    calls: int
    """For a judge, an upper bound, as validators may settle an answer. Retries are not counted."""
    input_tokens: int
    output_tokens: int
    cost: float | None
    """US dollars. None where the price is not known."""
    destination: str
    """Where the prompts go."""


class Planner:
    def __init__(self, store: Store, setup: GradingSetup) -> None:
        self._store, self._setup = store, setup
        self._to_judge: Counter[str] = Counter()
        self._judged_tokens: Counter[str] = Counter()

    def model(self, spec: ModelSpec, jobs: Iterable[Job]) -> PlannedCalls:
        """Return the model's missing calls, and note the answers that the judges would get."""
        typical = min(output_cap(spec) or ASSUMED_OUTPUT_TOKENS, ASSUMED_OUTPUT_TOKENS)
        calls = sent = received = 0
        counted = set()
        for job in jobs:
            self.grading([job], typical)
            if job.first_key in counted or not (steps := self._missing_steps(job)):
                continue
            counted.add(job.first_key)
            prompt = estimated_tokens(varied(job.case.messages, job.variant, job.case))
            if tools := offered_tools(job.case):
                prompt += len(to_json(tools)) // BYTES_PER_TOKEN
            elif kind_of(job.case).converses:
                prompt += _TOOL_TOKENS
            call = min(typical, _CALL_TOKENS)
            calls += len(steps)
            # Each step sends all the earlier calls and results again.
            sent += sum(prompt + step * (call + _RESULT_TOKENS) for step in steps)
            received += (len(steps) - 1) * call + typical
        return _planned(spec, "model", calls, sent, received)

    def _missing_steps(self, job: Job) -> range:
        """Return the calls that the run is assumed still to need, counted from 0."""
        tools = offered_tools(job.case)
        if not (tools or kind_of(job.case).converses):
            return range(0 if self._store.calls.has(job.first_key) else 1)
        if is_finished(job.case, state := self._store.state(job.run_id)):
            return range(0)
        assumed = min(len(tools) + 1, _STEPS) if tools else _STEPS
        assumed = min(assumed, kind_of(job.case).max_steps(job.case))
        # The steps of a run on other records are of no use.
        stored = 0 if state.answer_key else self._stored_calls.get(run_scope(*job.run_id[1:]), 0)
        return range(stored, max(assumed, stored + 1))

    @cached_property
    def _stored_calls(self) -> dict[str, int]:
        return self._store.calls.count_by_scope()

    def grading(self, jobs: Iterable[Job], unknown_answer_tokens: int = 0) -> None:
        for job in jobs:
            if not (judges := self._missing_judges(job)):
                continue
            reply = self._store.calls.reply(job.first_key)
            size = len(reply.text.encode()) // BYTES_PER_TOKEN if reply else unknown_answer_tokens
            for key in judges:
                self._to_judge[key] += 1
                self._judged_tokens[key] += (
                    _JUDGE_PROMPT_TOKENS + estimated_tokens(job.case.messages) + size
                )

    def _missing_judges(self, job: Job) -> set[str]:
        """Return the keys of the judges whose verdict the job may still need."""
        panel = self._setup.panels.get(job.case.language)
        if not (panel and kind_of(job.case).question(job.case)):
            return set()
        grade = self._store.grade(job.run_id, self._setup.bases[job.case.id].rubric_hash)
        if grade and not (grade.needs_verdict or grade.votes):
            return set()
        voted = {vote.judge.key for vote in grade.votes if vote.label} if grade else set()
        return {judge.key for judge in panel} - voted

    def judge(self, spec: ModelSpec, exams: Sequence[tuple[str, JudgeInfo]]) -> PlannedCalls:
        """Return the judge's missing calls.

        `exams` has the judge's exam result for each language in which it must pass.
        """
        exam = sum(len(exam_items(name)) for name, info in exams if info.exam == "unexamined")
        calls = self._to_judge[spec.key] + exam
        tokens = self._judged_tokens[spec.key] + exam * _EXAM_PROMPT_TOKENS
        return _planned(spec, "judge", calls, tokens, calls * _VERDICT_TOKENS)


def _planned(
    spec: ModelSpec, role: Literal["model", "judge"], calls: int, sent: int, received: int
) -> PlannedCalls:
    cost = spec.price.of(sent, received) if spec.price else None if calls else 0.0
    if spec.settings.call_price is not None:
        cost = calls * spec.settings.call_price
    return PlannedCalls(spec.title, role, calls, sent, received, cost, spec.destination)
