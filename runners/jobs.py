"""One run to be made, and whether its stored grade needs more work."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from clinsuite.catalog.cases import Case
from clinsuite.catalog.hashing import digest
from clinsuite.judges.core import Context, kind_of
from clinsuite.judges.grades import JudgeInfo
from clinsuite.runners.grading import basis_of
from clinsuite.store.store import Basis, RunId, RunState, Store, panel_hash


class Job(NamedTuple):
    case: Case
    run_id: RunId
    answer_key: str


def jobs_to_ask(
    cases: Iterable[Case], model_key: str, contestant: int, repeats: int
) -> Iterator[Job]:
    """Every case once before any case twice, so that a run cut short covers the most."""
    for repeat in range(1, repeats + 1):
        for case in cases:
            key = digest(model_key, case.request_hash, repeat)
            yield Job(case, RunId.of(case, contestant, repeat), key)


def stored_jobs(cases: Iterable[Case], contestant: int, store: Store) -> Iterator[Job]:
    for case in cases:
        for repeat in store.answered_repeats(case, contestant):
            run_id = RunId.of(case, contestant, repeat)
            yield Job(case, run_id, store.state(run_id).answer_key or "")


@dataclass(frozen=True)
class Standard:
    """What one command grades by."""

    bases: dict[str, Basis]
    """By case id."""
    with_own_checks: set[str]
    """These cases are always graded again: a user's check may read data that has changed."""
    panels: dict[str, list[JudgeInfo]]
    """By language, since a judge is examined in each."""

    @classmethod
    def of(
        cls, cases: Sequence[Case], options: Context, panels: dict[str, list[JudgeInfo]]
    ) -> "Standard":
        own = {
            case.id for case in cases if options.check_files and kind_of(case).uses_own_checks(case)
        }
        return cls({case.id: basis_of(case, options) for case in cases}, own, panels)

    def is_met(self, case: Case, state: RunState) -> bool:
        if state.error or state.basis != self.bases[case.id] or case.id in self.with_own_checks:
            return False
        if not (judges := self.panels.get(case.language)):
            return True
        return state.grade == "graded" and state.panel in ("", panel_hash(judges))
