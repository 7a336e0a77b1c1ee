"""Lists the runs to be made, and tells whether a stored run needs more work."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from clinsuite.catalog.cases import Case
from clinsuite.catalog.hashing import digest
from clinsuite.judges.core import Context, kind_of
from clinsuite.judges.grades import JudgeInfo
from clinsuite.runners.grading import basis_of, observation_of
from clinsuite.store.records import Contestant, Variant
from clinsuite.store.states import Basis, Observation, RunId, RunState, panel_hash, valid_inputs
from clinsuite.store.store import Store


class Job(NamedTuple):
    case: Case
    run_id: RunId
    model_key: str
    first_key: str
    """The key of the call that sends the case's messages."""
    variant: Variant = Variant()


def call_key(model_key: str, request_hash: str, repeat: int, tools: Sequence[object] = ()) -> str:
    return digest(model_key, request_hash, repeat, *([list(tools)] if tools else []))


def is_finished(case: Case, state: RunState) -> bool:
    """Return whether the run has an attempt at the case as it is now, and so costs nothing more."""
    return state.answer_key is not None and state.observation.inputs in valid_inputs(case)


def offered_tools(case: Case) -> Sequence[object]:
    """Return the definitions of the tools that the case itself offers, where its kind has any."""
    return kind_of(case).offered_tools(case)


def jobs_to_ask(
    cases: Iterable[Case], model_key: str, contestant: int, repeats: int, variant: Variant
) -> Iterator[Job]:
    """Yield every case once before any case twice, so that a run cut short covers the most."""
    for repeat in range(1, repeats + 1):
        for case in cases:
            key = call_key(model_key, case.request_hash, repeat)
            yield Job(case, RunId.of(case, contestant, repeat), model_key, key, variant)


def stored_jobs(cases: Iterable[Case], contestant: Contestant, store: Store) -> Iterator[Job]:
    for case in cases:
        for repeat in store.answered_repeats(case, contestant.id):
            run_id = RunId.of(case, contestant.id, repeat)
            key = call_key(contestant.key, case.request_hash, repeat)
            if not store.calls.has(key):  # An imported answer has a key of its own.
                key = store.state(run_id).answer_key or key
            yield Job(case, run_id, contestant.key, key, contestant.variant)


@dataclass(frozen=True)
class GradingSetup:
    """Holds the criteria, code and judges by which one command observes and grades."""

    bases: dict[str, Basis]
    """The basis of each case's grades, by case id."""
    observations: dict[str, Observation]
    with_own_checks: set[str]
    """These cases are always graded again: a user's check may read data that has changed."""
    panels: dict[str, list[JudgeInfo]]
    """The judges by language, since a judge is examined in each."""

    @classmethod
    def of(
        cls,
        cases: Sequence[Case],
        context: Context,
        panels: dict[str, list[JudgeInfo]],
        guides: Mapping[str, str],
    ) -> "GradingSetup":
        return cls(
            {case.id: basis_of(case, context, guides.get(case.id, "")) for case in cases},
            {case.id: observation_of(case, context) for case in cases},
            {c.id for c in cases if context.check_files and kind_of(c).uses_own_checks(c)},
            panels,
        )

    def is_met(self, case: Case, state: RunState) -> bool:
        """Return whether the stored grade is the one that this command would give."""
        if state.error or state.basis != self.bases[case.id] or case.id in self.with_own_checks:
            return False
        if not (judges := self.panels.get(case.language)):
            return True
        return state.grade == "graded" and state.panel in ("", panel_hash(judges))
