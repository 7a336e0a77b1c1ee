"""The intervals of one contestant's scores."""

from collections.abc import Sequence

from clinsuite.judges.graders import grader_of
from clinsuite.reports import statistics
from clinsuite.reports.statistics import Span
from clinsuite.reports.tally import Tally


def intervals_of(tallies: Sequence[Tally]) -> dict[str, Span]:
    grader = grader_of(tallies[0].case)
    return statistics.intervals([tally.counts for tally in tallies], grader.metrics, grader.pooled)
