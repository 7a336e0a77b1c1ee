"""One run to be made, and the keys that say what of it is already stored."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from clinsuite.catalog.cases import Case
from clinsuite.catalog.files import read_text
from clinsuite.catalog.hashing import digest
from clinsuite.judges.graders import grader_of, rubric_hash
from clinsuite.judges.grades import JudgeInfo
from clinsuite.judges.protocols import GradingOptions
from clinsuite.judges.rubric.judge_prompt import INSTRUCTIONS
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.store import Slot, Store


class Job(NamedTuple):
    case: Case
    slot: Slot
    answer_key: str


def jobs_to_ask(
    cases: Iterable[Case], spec: ModelSpec, contestant: int, repeats: int
) -> Iterator[Job]:
    """Every case once before any case twice, so that a run cut short covers the most."""
    for repeat in range(1, repeats + 1):
        for case in cases:
            key = digest(spec.key, case.request_hash, repeat)
            yield Job(case, Slot.of(case, contestant, repeat), key)


def stored_jobs(cases: Iterable[Case], contestant: int, store: Store) -> Iterator[Job]:
    for case in cases:
        for repeat in store.answered_repeats(case, contestant):
            slot = Slot.of(case, contestant, repeat)
            yield Job(case, slot, store.state(slot).answer_key or "")


@dataclass(frozen=True)
class GradeKeys:
    rubrics: dict[str, str]
    """Each case's rubric hash."""
    settings: dict[str, str]
    """Per case, the hash of the options that its grade depends on."""
    panels: dict[str, str]
    """Per language, since a judge is examined in each."""

    @classmethod
    def of(
        cls, cases: Sequence[Case], options: GradingOptions, judges: dict[str, list[JudgeInfo]]
    ) -> "GradeKeys":
        own_checks = digest([read_text(path) for path in options.check_files])
        # Without a URL's login: a new password changes no grade, and must not reach the store.
        servers = (options.fhir_server, options.sandbox_model)
        with_servers = digest([url and url.rpartition("@")[2] for url in servers])
        return cls(
            {case.id: rubric_hash(case) for case in cases},
            {case.id: with_servers if grader_of(case).slow else own_checks for case in cases},
            {
                language: digest(INSTRUCTIONS, sorted((i.key, i.name, i.exam) for i in panel))[:24]
                for language, panel in judges.items()
                if panel
            },
        )

    def unjudged(self, job: Job) -> str:
        """Of the grade that the validators give."""
        return digest(job.answer_key, self.rubrics[job.case.id], self.settings[job.case.id])

    def judged(self, unjudged: str, case: Case) -> str | None:
        panel = self.panels.get(case.language)
        return panel and f"{unjudged}:{panel}"

    def stored(self, job: Job, current: str | None, store: Store) -> str | None:
        """The key of a stored grade that needs no more work. `current` is the run's own."""
        unjudged = self.unjudged(job)
        status = store.grade_status(unjudged)
        if status == "graded":
            return unjudged
        if judged := self.judged(unjudged, job.case):
            return judged if store.grade_status(judged) == "graded" else None
        # A run without a judge does not take away an earlier judge's grade.
        if current and current.startswith(unjudged):
            return current
        return unjudged if status else None
