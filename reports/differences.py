"""Works out paired differences between contestants, and between languages.

A judge error scores 0 % but says nothing of the model. A finding must therefore also hold had
either side's judge errors reached their ceilings.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from weakref import WeakKeyDictionary

from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.judges.core import kind_of
from clinsuite.reports import statistics
from clinsuite.reports.standings import Standing, graded_alike
from clinsuite.reports.statistics import Difference
from clinsuite.reports.tally import Tally


@dataclass(frozen=True, eq=False)
class Pairing:
    """Matches the tallies of two sides one to one, including those without any answer."""

    first: Standing
    second: Standing
    scenarios: Sequence[str]
    """The scenario of each pair."""

    @property
    def sides(self) -> tuple[Standing, Standing]:
        return self.first, self.second

    @property
    def is_graded_alike(self) -> bool:
        return graded_alike(self.sides)

    def total(self, name: str) -> int:
        return self.first.total(name) + self.second.total(name)

    @cached_property
    def difference(self) -> Difference | None:
        """Return None without a pair, while a run has no score, and where the judges differ."""
        if not self.scenarios or self.total("unscored") or not self.is_graded_alike:
            return None
        kind = kind_of(self.first.tallies[0].case)
        paired = partial(
            statistics.paired,
            metrics=kind.metrics,
            pooled=kind.pooled,
            scenarios=self.scenarios,
        )
        first, second = ([tally.counts for tally in side.tallies] for side in self.sides)
        gap = paired(first, second)
        if not self.total("judge_errors"):
            return gap
        # A judge error scores 0 % but says nothing of the model, so it must not make a winner.
        best_first, best_second = ([t.best_counts for t in side.tallies] for side in self.sides)
        extremes = paired(best_first, second).estimates + paired(first, best_second).estimates
        return replace(gap, estimates=gap.estimates + extremes)


# A pairing lasts as long as its standings, which the viewer keeps while their runs are the same.
_SHARED: WeakKeyDictionary[Standing, WeakKeyDictionary[Standing, Pairing]] = WeakKeyDictionary()
_PARALLEL: WeakKeyDictionary[Standing, dict[tuple[str, str], Pairing]] = WeakKeyDictionary()


def shared_cases(first: Standing, second: Standing) -> Pairing:
    """Pair two contestants on the cases that both were asked."""
    if second not in (known := _SHARED.setdefault(first, WeakKeyDictionary())):
        others = second.by_case
        pairs = [(t, others[t.case.id]) for t in first.tallies if t.case.id in others]
        known[second] = _pairing(first, second, pairs)
    return known[second]


def parallel_cases(standing: Standing, first: str, second: str) -> Pairing:
    """Pair the cases that a contestant was asked in both languages."""
    if (first, second) not in (known := _PARALLEL.setdefault(standing, {})):
        others = {t.case.stem: t for t in standing.tallies if t.case.language == second}
        pairs = [
            (tally, others[tally.case.stem])
            for tally in standing.tallies
            if tally.case.language == first and tally.case.stem in others
        ]
        known[first, second] = _pairing(standing, standing, pairs)
    return known[first, second]


def _pairing(first: Standing, second: Standing, pairs: Sequence[tuple[Tally, Tally]]) -> Pairing:
    # A case without a partner can still link two that have one.
    scenarios = scenarios_of(tally.case for tally in (first.by_case | second.by_case).values())
    return Pairing(
        Standing(first.contestant, [tally for tally, _ in pairs]),
        Standing(second.contestant, [tally for _, tally in pairs]),
        [scenarios[tally.case.id] for tally, _ in pairs],
    )
