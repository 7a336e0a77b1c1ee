"""Scores or builds a submission to the contest of cohort code generation."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.locks import require_locked
from clinsuite.judges.core import RunProgram
from clinsuite.kinds.cohort import contest_files, steps
from clinsuite.kinds.cohort.case import CONTEST_NOW, CohortCase
from clinsuite.kinds.cohort.code import code_in
from clinsuite.kinds.cohort.contest_score import CohortScore
from clinsuite.kinds.cohort.criterion import Criterion
from clinsuite.kinds.cohort.outcome import Outcome
from clinsuite.kinds.cohort.packing import check_submission, generators_in, write_submission
from clinsuite.kinds.cohort.submission import PREFIX, Submission, read_submission
from clinsuite.runners.given_answers import with_programs
from clinsuite.settings import Settings, load_settings


def score_cohort(
    submission: Path,
    criteria: Path | None = None,
    patients: Path | None = None,
    *,
    split: str | None = None,
    now: datetime | None = None,
    encoding: str | None = None,
    max_cost: float | None = None,
    settings: Settings | None = None,
) -> CohortScore:
    """Score against the user's table and patients, or else the catalogue's cohort cases."""
    settings = settings or load_settings()
    if criteria and patients and not split:
        clock = now or CONTEST_NOW
        clock = clock if clock.tzinfo else clock.replace(tzinfo=CONTEST_NOW.tzinfo)
        records = contest_files.read_patients(patients)
        asked = contest_files.read_criteria(criteria, records, clock, encoding)
    elif criteria or patients or now:
        raise InputError(
            "Your own data needs both --criteria and --patients. --now goes with them, and "
            "--split with the catalogue's cases."
        )
    else:
        asked = [Criterion.of(case) for case in _cases(settings, split)]
    given = read_submission(submission)
    steps.check_set_up(settings.grading)
    outcomes = _observe_all(asked, given, settings, max_cost)
    unasked = sorted(given.entries.keys() - {(PREFIX + id).lower() for id in outcomes})
    unscored = [f"No criterion belongs to the Library {', '.join(unasked)}."] if unasked else []
    return CohortScore(outcomes, [*unscored, *given.warnings])


def pack_cohort(
    out: Path,
    folder: Path | None = None,
    *,
    model: str | None = None,
    repeat: int = 1,
    team: str = "clinsuite",
    split: str | None = None,
    settings: Settings | None = None,
) -> list[str]:
    """Write a submission from a folder or a model's stored answers. Return its profile ids."""
    check_submission(out, team)
    if folder and not (model or split):
        generators = generators_in(folder)
    elif model and not folder:
        settings = settings or load_settings()
        generators = _in_store(model, repeat, _cases(settings, split), settings)
    else:
        raise InputError("Give either a folder of .py files, or --model (and perhaps --split).")
    write_submission(out, generators, team)
    return list(generators)


def _observe_all(
    criteria: Sequence[Criterion], given: Submission, settings: Settings, max_cost: float | None
) -> dict[str, Outcome]:
    async def work(run: RunProgram) -> list[Outcome]:
        entries = ((criterion, given.entry_for(criterion.profile_id)) for criterion in criteria)
        tasks = [asyncio.ensure_future(run(steps.observe, *entry)) for entry in entries]
        try:
            return await asyncio.gather(*tasks)
        finally:
            for task in tasks:  # Ctrl-C, or a fault in one criterion, stops the others.
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    seen = with_programs(work, settings.grading, settings.resolve_sandbox_model(), max_cost)
    return {c.profile_id: own.against(c.gold) for c, own in zip(criteria, seen, strict=True)}


def _cases(settings: Settings, split: str | None) -> list[CohortCase]:
    catalogs = Catalogs(settings.catalog, settings.include)
    for catalog in (catalogs.covering, catalogs.everything):
        if cases := [case for case in catalog().cases.values() if isinstance(case, CohortCase)]:
            break
    if not cases:
        raise InputError("The catalogue has no cohort cases.")
    if split:
        chosen = [case for case in cases if case.split.casefold() == split.casefold()]
    else:
        chosen = [case for case in cases if case.contest] or cases
    if not chosen:
        known = ", ".join(sorted({case.split for case in cases if case.split})) or "none"
        raise InputError(f"Unknown split {split!r}. Known: {known}.")
    require_locked(chosen)
    owners: dict[str, str] = {}
    for case in chosen:
        if (other := owners.setdefault(case.profile_id.lower(), case.id)) != case.id:
            raise InputError(f"{other} and {case.id} have the same profile_id, {case.profile_id}.")
    return chosen


def _in_store(
    model: str, repeat: int, cases: Sequence[CohortCase], settings: Settings
) -> dict[str, str]:
    from clinsuite.reports.comparison import find_contestant
    from clinsuite.stores import open_for_reading

    profile_ids = {case.id: case.profile_id for case in cases}
    with open_for_reading(settings) as store:
        contestant = find_contestant(model, store.contestants())
        generators = {
            profile_ids[run.case]: code_in(run.attempt.answer)
            for run in store.runs(cases)
            if run.attempt and (run.contestant.id, run.repeat) == (contestant.id, repeat)
        }
    if not generators:
        raise InputError(f"{settings.store} has no cohort answers of {model} in repeat {repeat}.")
    return generators
