"""Computes the intervals of one contestant's scores."""

from collections.abc import Sequence

from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.judges.core import kind_of
from clinsuite.reports import statistics
from clinsuite.reports.statistics import Span
from clinsuite.reports.tally import Tally


def intervals_of(tallies: Sequence[Tally]) -> dict[str, Span]:
    """Return the 95 % interval of each metric that covers two scenarios or more."""
    kind = kind_of(tallies[0].case)
    scenarios = scenarios_of(tally.case for tally in tallies)
    return statistics.intervals(
        [tally.counts for tally in tallies],
        kind.metrics,
        kind.pooled,
        [scenarios[tally.case.id] for tally in tallies],
        kind.counts_behind,
    )
