"""The intervals of one contestant's scores."""

from collections.abc import Sequence

from clinsuite.catalog.defects_case import DefectsCase
from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.judges.defects.scoring import counts_behind
from clinsuite.judges.graders import grader_of
from clinsuite.reports import statistics
from clinsuite.reports.statistics import Span
from clinsuite.reports.tally import Tally


def intervals_of(tallies: Sequence[Tally]) -> dict[str, Span]:
    """Return the 95 % interval of each metric that covers two scenarios or more."""
    grader = grader_of(tallies[0].case)
    scenarios = scenarios_of(tally.case for tally in tallies)
    return statistics.intervals(
        [tally.counts for tally in tallies],
        grader.metrics,
        grader.pooled,
        [scenarios[tally.case.id] for tally in tallies],
        counts_behind if isinstance(tallies[0].case, DefectsCase) else None,
    )
