"""Measures judges against labelled answers."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError, Stopped
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.catalog.selection import Selection
from clinsuite.judges.calibration import (
    Calibration,
    Comparison,
    catalogue_examples,
)
from clinsuite.judges.core import kind_of
from clinsuite.judges.grades import Grade
from clinsuite.judges.panel import decide
from clinsuite.judges.question import LabelledAnswer
from clinsuite.kinds.rubric.labelled_file import read_labelled
from clinsuite.reviewing.answers import labelled
from clinsuite.runners.caller import Caller, NotAsked
from clinsuite.runners.examining import grade_labelled
from clinsuite.runners.interrupts import run_to_end, until_interrupted
from clinsuite.runners.session import open_session
from clinsuite.settings import Settings
from clinsuite.store.store import Store
from clinsuite.stores import open_for_reading


def labelled_answers(
    catalog: Catalog,
    selection: Selection,
    settings: Settings,
    file: Path | None,
    overrides: bool,
    encoding: str | None = None,
    reviews: bool = False,
) -> list[LabelledAnswer]:
    """Return a file's labels, the overrides or the reviews. With none, examples and reviews."""
    items = read_labelled(file, catalog, selection, encoding) if file else []
    from_store = overrides or reviews
    if from_store or not file:
        cases = catalog.select(selection)
        if not from_store:
            items += catalogue_examples(cases)
        if from_store or settings.store.exists():
            items += _reviewed(cases, catalog, settings, reviews or not overrides)
    if not items:
        raise InputError(f"No labelled answers in {file or 'these cases and their reviews'}.")
    return items


def calibrate_judges(
    items: Sequence[LabelledAnswer],
    settings: Settings,
    judges: Sequence[str],
    max_cost: float | None = None,
) -> list[Calibration]:
    """Measure each judge, and with several, their panel. Verdicts are stored."""
    specs = settings.resolve_judges(judges or settings.default_judges)
    if not specs:
        raise InputError("Name the judge to measure: --judge NAME.")
    grades: dict[int, Grade] = {}
    assessed: dict[int, Grade] = {}
    outages: list[str] = []
    pending = enumerate(items)

    async def work(store: Store) -> None:
        async with open_session([], specs, max_cost, context=settings.grading) as session:

            async def worker() -> None:
                for index, item in pending:
                    try:
                        assessed[index], grade = await grade_labelled(
                            item, session.judges, store, session.executor
                        )
                    except NotAsked:
                        return
                    except InputError:
                        if not (given_up := _given_up(session.judges)):
                            raise
                        outages.extend(given_up)
                        return
                    if failed := [vote for vote in grade.votes if vote.unreachable]:
                        name, cause = failed[0].judge.name, failed[0].error
                        outages.append(
                            f"The judge {name} could not be asked about {item.name} ({cause}). "
                        )
                    else:
                        grades[index] = grade
                    if outages:
                        return

            workers = max(judge.limit.concurrency for judge in session.judges)
            await until_interrupted([worker() for _ in range(workers)], session.stop_signal)

    async def in_store() -> None:
        with Store.open(settings.store) as store:
            await work(store)

    run_to_end(in_store)
    if len(grades) < len(items):
        # By Ctrl-C, the budget or an outage. Figures from a part of the answers would mislead.
        cause = outages[0] if outages else ""
        raise Stopped(
            f"{cause}Stopped after {len(grades)} of {len(items)} answers. Their verdicts are "
            "stored, and the same command goes on from there."
        )
    judged = [
        (item, assessed[index], grades[index].votes)
        for index, item in enumerate(items)
        if grades[index].votes
    ]
    if not judged:
        raise InputError("The validators settle all of these answers, so none measures a judge.")
    cases = [item.case for item, _, _ in judged]
    with_reference = sum(
        bool((asked := kind_of(case).question(case)) and asked.expected) for case in cases
    )
    scenario_of = scenarios_of(cases)
    scenarios = tuple(scenario_of[case.id] for case in cases)

    def measured(name: str, members: slice) -> Calibration:
        results = (
            (item, decide(item.case, grade, votes[members])) for item, grade, votes in judged
        )
        comparisons = tuple(Comparison(i.name, i.label, g.label, g.reason) for i, g in results)
        return Calibration(name, comparisons, len(items) - len(judged), with_reference, scenarios)

    each = [measured(spec.name, slice(n, n + 1)) for n, spec in enumerate(specs)]
    return [*each, measured("panel", slice(None))] if len(specs) > 1 else each


def _given_up(judges: Sequence[Caller]) -> list[str]:
    """Return a sentence for each judge that failed too often. A refused key is no such outage."""
    return [
        f"The judge {judge.spec.name} could not be reached ({judge.stopped_by}). "
        for judge in judges
        if judge.stopped_by and judge.stopped_by.fault != "refused"
    ]


def _reviewed(
    cases: Sequence[Case], catalog: Catalog, settings: Settings, with_agreed: bool
) -> Iterator[LabelledAnswer]:
    """Yield the overrides, and on request the answers on which all their reviewers agree."""
    judged = {case.id: case for case in cases if kind_of(case).question(case)}
    with open_for_reading(settings) as store:
        known = [(run, run.override.label) for run in store.runs(judged.values()) if run.override]
        known += [
            (each.run, agreed)
            for each in (labelled(catalog, store) if with_agreed else ())
            if each.case.id in judged and (agreed := each.agreed_label) and not each.run.override
        ]
        for run, label in known:
            if run.attempt:
                name = f"{run.case}: {run.contestant.title}, repeat {run.repeat}"
                yield LabelledAnswer(name, judged[run.case], run.attempt.answer, label)
