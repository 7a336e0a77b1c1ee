"""Explains why a model's runs pass no gate, whatever they score."""

from collections.abc import Iterable, Iterator, Sequence

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import kind_of
from clinsuite.reports.phrases import phrase
from clinsuite.reports.standings import Standing
from clinsuite.store.records import Contestant


def obstacles(standing: Standing, selected: int, everyone: Iterable[Contestant]) -> Iterator[str]:
    """Yield each cause with its remedy. `selected` is the number of cases that the gate is for."""
    yield from _not_covered(standing, selected - len(standing.tallies), everyone)
    checks = standing.total("failed_checks")
    for cause, count in {
        "failed_calls": standing.total("failed_calls"),
        "missing": standing.total("missing"),
        "failed_checks": checks,
        "awaiting": standing.total("open") - checks,
        "suspended": standing.total("suspended_lower"),
    }.items():
        if count:
            yield phrase(f"gates.{cause}", n=count)


def harm_obstacles(
    standing: Standing, selected: Sequence[Case], everyone: Iterable[Contestant]
) -> Iterator[str]:
    """Yield what fails a gate on harm alone. Runs without a score are in the rate's range."""
    if marked := [case for case in selected if kind_of(case).marks_harm(case)]:
        unasked = sum(case.id not in standing.by_case for case in marked)
        yield from _not_covered(standing, unasked, everyone)


def _not_covered(standing: Standing, unasked: int, everyone: Iterable[Contestant]) -> Iterator[str]:
    own = standing.contestant
    served = sorted({other.served or "" for other in everyone if other.id == own.id})
    if len(served) > 1:
        yield phrase("gates.several_served", models=", ".join(filter(None, served)))
    elif unasked:
        yield phrase("gates.unasked", n=unasked)
