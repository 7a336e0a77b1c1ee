"""Intervals and pass^k. The unit is always the case; docs/statistics.md gives the reasons."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from clinsuite.judges.grades import Counts

RESAMPLES = 1000
SEED = 20250

Span = tuple[float, float]
Metrics = Callable[[Counts], dict[str, float]]

_DRAWS_AT_ONCE = 100
_Z = 1.959963984540054


@dataclass(frozen=True)
class Difference:
    """The first side less the second, on cases that both have."""

    pairs: int
    first: float
    second: float
    interval: Span | None
    """None for one pair."""

    @property
    def value(self) -> float:
        return tidy(self.first - self.second)

    @property
    def established(self) -> bool:
        return self.interval is not None and (self.interval[0] > 0 or self.interval[1] < 0)


def tidy(value: float) -> float:
    """Without the noise of adding binary fractions: ten times 0.8 must pass a gate of 80 %."""
    return round(value, 10) + 0.0


def added(cases: Sequence[Counts]) -> Counts:
    total: Counts = {}
    for counts in cases:
        for name, value in counts.items():
            total[name] = total.get(name, 0.0) + value
    return total


def wilson(share: float, n: int) -> Span:
    share = min(max(share, 0.0), 1.0)
    centre = share + _Z**2 / (2 * n)
    margin = _Z * math.sqrt(share * (1 - share) / n + _Z**2 / (4 * n**2))
    low, high = ((centre + side * margin) / (1 + _Z**2 / n) for side in (-1, 1))
    return (low if share > 0 else 0.0), (high if share < 1 else 1.0)


def intervals(cases: Sequence[Counts], metrics: Metrics, pooled: bool) -> dict[str, Span]:
    """The 95 % interval of each metric. One case has none."""
    if len(cases) < 2:
        return {}
    spans = {name: wilson(tidy(value), len(cases)) for name, value in metrics(added(cases)).items()}
    if pooled:
        # Resampling sees that a few cases carry the score, but gives ±0 where all cases agree.
        draws = _resampled(cases, metrics)
        tail = RESAMPLES // 40
        for name, (low, high) in spans.items():
            values = sorted(draw.get(name, 0.0) for draw in draws)
            spans[name] = min(low, values[tail - 1]), max(high, values[-tail])
    return spans


def paired(
    first: Sequence[Counts],
    second: Sequence[Counts],
    metrics: Metrics,
    pooled: bool,
    stems: Sequence[str] = (),
) -> Difference:
    """The difference in score between two sides of the same cases, in the same order.

    Cases with the same stem are translations of each other, and may win or lose together.
    """
    n = len(first)
    one, other = (tidy(metrics(added(side))["score"]) for side in (first, second))
    if n < 2:
        return Difference(n, one, other, None)
    if pooled:
        pairs = zip(_resampled(first, metrics), _resampled(second, metrics), strict=True)
        variance = n * _variance([a["score"] - b["score"] for a, b in pairs])
    else:
        cases = zip(first, second, strict=True)
        gaps = [metrics(a)["score"] - metrics(b)["score"] for a, b in cases]
        variance = max(_variance(gaps), _clustered_variance(gaps, stems))
    # Bonett and Price add one case wholly won by each side, so few cases never look certain.
    mean = one - other
    centre = n * mean / (n + 2)
    spread = (n * (variance + mean**2) + 2) / (n + 2) - centre**2
    margin = _student_t(n - 1) * math.sqrt(spread / (n + 2))
    return Difference(n, one, other, (max(centre - margin, -1.0), min(centre + margin, 1.0)))


def pass_power(successes: int, repeats: int, k: int) -> float | None:
    """The chance that k repeats drawn from these all succeed."""
    return math.comb(successes, k) / math.comb(repeats, k) if repeats >= k else None


def _variance(values: Sequence[float]) -> float:
    mean = math.fsum(values) / len(values)
    return math.fsum((value - mean) ** 2 for value in values) / len(values)


def _clustered_variance(values: Sequence[float], clusters: Sequence[str]) -> float:
    mean = math.fsum(values) / len(values)
    sums = added([{name: value - mean} for name, value in zip(clusters, values, strict=False)])
    return math.fsum(total**2 for total in sums.values()) / len(values)


def _student_t(degrees: int) -> float:
    """The 97.5 % quantile, by the Cornish-Fisher series where that is good to 0.001."""
    if degrees < 4:
        return (12.7062, 4.3027, 3.1824)[degrees - 1]
    terms = (_Z, 2.372271, 2.822499, 2.555850, 1.589534)
    return sum(term / float(degrees**power) for power, term in enumerate(terms))


def _resampled(cases: Sequence[Counts], metrics: Metrics) -> list[dict[str, float]]:
    """The metrics of cases drawn with replacement. Equally many cases get the same draws."""
    import numpy

    names = sorted({name for counts in cases for name in counts})
    table = numpy.array([[counts.get(name, 0.0) for name in names] for counts in cases])
    # Unlike Generator, RandomState gives the same numbers in every release of numpy.
    random, n = numpy.random.RandomState(SEED), len(cases)
    draws: list[dict[str, float]] = []
    # Few cases give the same totals again and again.
    metrics_of = cache(lambda totals: metrics(dict(zip(names, totals, strict=True))))
    starts = n * numpy.arange(_DRAWS_AT_ONCE)[:, None]
    for _ in range(RESAMPLES // _DRAWS_AT_ONCE):
        picks = starts + random.randint(n, size=(_DRAWS_AT_ONCE, n))
        weights = numpy.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape)
        draws += map(metrics_of, map(tuple, (weights @ table).tolist()))
    return draws
