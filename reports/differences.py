"""Paired differences between contestants, and between languages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from clinsuite.judges.graders import grader_of
from clinsuite.reports import statistics
from clinsuite.reports.standings import Standing
from clinsuite.reports.statistics import Difference
from clinsuite.reports.tally import Tally


def difference(pairs: Sequence[tuple[Tally, Tally]]) -> Difference | None:
    """None without a pair, and while a run is open: leaving it out would keep the worst ones."""
    if not pairs or any(first.unscored or second.unscored for first, second in pairs):
        return None
    grader = grader_of(pairs[0][0].case)
    first, second = ([tally.counts for tally in side] for side in zip(*pairs, strict=True))
    stems = [tally.case.stem for tally, _ in pairs]
    paired = partial(statistics.paired, metrics=grader.metrics, pooled=grader.pooled, stems=stems)
    gap = paired(first, second)
    if gap.interval is None or not any(tally.judge_errors for pair in pairs for tally in pair):
        return gap
    # A judge error scores 0 % but says nothing of the model, so it must not make a winner.
    best_first, best_second = ([t.best_counts for t in side] for side in zip(*pairs, strict=True))
    extremes = (gap, paired(best_first, second), paired(first, best_second))
    ends = [end for extreme in extremes for end in extreme.interval or ()]
    return replace(gap, interval=(min(ends), max(ends)))


def shared_cases(first: Standing, second: Standing) -> list[tuple[Tally, Tally]]:
    others = {tally.case.id: tally for tally in second.answered}
    return [(tally, others[tally.case.id]) for tally in first.answered if tally.case.id in others]


def parallel_cases(standing: Standing, first: str, second: str) -> list[tuple[Tally, Tally]]:
    """The contestant's cases that exist in both languages."""
    others = {t.case.stem: t for t in standing.answered if t.case.language == second}
    return [
        (tally, others[tally.case.stem])
        for tally in standing.answered
        if tally.case.language == first and tally.case.stem in others
    ]
