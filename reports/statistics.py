"""Computes intervals, paired differences and pass^k, as docs/reference/statistics.md explains.

The unit is the scenario. `scenarios` names each case's; without it, every case is its own.

A difference's interval is Bonett and Price's. It adds one scenario wholly won by each side, so that
a few like results do not look certain. The end nearer to 0 is Miettinen's test-based limit where
that is needed to agree with the sign-flip test. A t-test would find more among many ties, but it
accepts five wins and five ties, which no exact test can.

Holm's correction also counts the pairs that a table leaves out, because the scores decide who is
next to whom.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import NormalDist

from clinsuite.judges.grades import Counts
from clinsuite.reports.sign_flips import sign_flip_p

ALPHA = 0.05
POWER = 0.8
RESAMPLES = 1000
SEED = 20250

Span = tuple[float, float]
Metrics = Callable[[Counts], dict[str, float]]

_DRAWS_AT_ONCE = 100


@dataclass(frozen=True)
class Estimate:
    """Holds a difference with its test, and the centre and standard error of its interval."""

    value: float
    p_value: float
    centre: float
    error: float
    variance: float = 0.0
    """That of one scenario's gap."""
    scenario_size: float = 1.0
    """The number of cases for each effective scenario."""

    def interval(self, alpha: float) -> Span:
        """Return an interval that excludes 0 if and only if `p_value` is below `alpha`."""
        side, z = math.copysign(1, self.value), _z(alpha)
        near, far = (side * self.centre + sign * z * self.error for sign in (-1, 1))
        # Miettinen's test-based limit lies on the side of 0 that the test has chosen.
        tested = abs(self.value) * (1 - z / _z(self.p_value)) if self.p_value < 1 else 0.0
        if self.p_value < alpha:
            near = max(near, tested)
        elif near > 0:
            near = tested
        low, high = sorted((side * max(near, -1.0), side * min(max(far, abs(self.value)), 1.0)))
        return low, high


@dataclass(frozen=True)
class Difference:
    """Holds the first side's score minus the second's, on the cases that both have."""

    pairs: int
    scenarios: int
    first: float
    second: float
    estimates: tuple[Estimate, ...]
    """One for each way to read the grades. A finding must hold in all. Empty for one scenario."""
    alpha: float = ALPHA
    """The level of the test and the interval. It is lower for one pair among many."""

    @property
    def value(self) -> float:
        return tidy(self.first - self.second)

    @property
    def p_value(self) -> float:
        if len({estimate.value > 0 for estimate in self.estimates}) != 1:
            return 1.0
        return max(estimate.p_value for estimate in self.estimates)

    @property
    def established(self) -> bool:
        return self.p_value < self.alpha

    @property
    def interval(self) -> Span | None:
        ends = [end for estimate in self.estimates for end in estimate.interval(self.alpha)]
        return (min(ends), max(ends)) if ends else None

    def cases_needed(self, size: float) -> int | None:
        """Return how many such cases would establish a true difference of this size, at `POWER`.

        It is Connor's formula for paired proportions, with a correction for the exact test.
        """
        if not self.estimates:
            return None
        own = self.estimates[0]
        # A difference that comes of scenarios wholly won has a mean square of its own size.
        square = min(max(own.variance + size**2, size), 1.0)
        z_power = NormalDist().inv_cdf(POWER)
        root = _z(self.alpha) * math.sqrt(square) + z_power * math.sqrt(square - size**2)
        return math.ceil(((root / size) ** 2 + 2 / size) * own.scenario_size)


def tidy(value: float) -> float:
    """Round off the noise of binary fractions, so that ten times 0.8 passes a gate of 80 %."""
    return round(value, 10) + 0.0


def added(cases: Iterable[Counts]) -> Counts:
    total: Counts = {}
    for counts in cases:
        for name, value in counts.items():
            total[name] = total.get(name, 0.0) + value
    return total


def wilson(share: float, n: float) -> Span:
    share, z = min(max(share, 0.0), 1.0), _z(ALPHA)
    centre = share + z**2 / (2 * n)
    margin = z * math.sqrt(share * (1 - share) / n + z**2 / (4 * n**2))
    low, high = ((centre + side * margin) / (1 + z**2 / n) for side in (-1, 1))
    return (low if share > 0 else 0.0), (high if share < 1 else 1.0)


def interval_of_mean(shares: Sequence[float], scenarios: Sequence[Hashable]) -> Span | None:
    """Return the 95 % interval of the mean over cases, or None for a single scenario."""
    groups = _grouped(range(len(shares)), scenarios)
    mean = tidy(sum(shares) / len(shares))
    return wilson(mean, _effective_number(groups)) if len(groups) > 1 else None


def effective_scenarios(scenarios: Sequence[Hashable]) -> float:
    """Return the n of an interval over cases with these scenarios."""
    return _effective_number(_grouped(range(len(scenarios)), scenarios))


def scenarios_to_settle(share: float, limit: float, n: float, interval: Span | None) -> float:
    """Return at how many scenarios the interval of this share would no longer hold the limit."""
    distance = abs(share - limit)
    needed = _z(ALPHA) ** 2 * limit * (1 - limit) / distance**2
    side = int(limit > share)
    # An end that the bootstrap has moved beyond Wilson's comes back with the root of n.
    if interval and tidy(interval[side]) != tidy(wilson(share, n)[side]):
        needed = max(needed, n * ((interval[side] - share) / distance) ** 2)
    return max(needed, 2)


def intervals(
    cases: Sequence[Counts],
    metrics: Metrics,
    pooled: bool,
    scenarios: Sequence[Hashable] = (),
    counts_behind: Callable[[str], Sequence[str]] | None = None,
) -> dict[str, Span]:
    """Return the 95 % interval of each metric that covers two scenarios or more.

    A metric covers the cases that have any of the counts behind it, and by default all.
    """
    figures = metrics(added(cases))
    names_by_cover: dict[tuple[int, ...], list[str]] = {}
    for name in figures:
        cover: Iterable[int] = range(len(cases))
        if counts_behind:
            behind = counts_behind(name)
            cover = (index for index in cover if any(map(cases[index].get, behind)))
        names_by_cover.setdefault(tuple(cover), []).append(name)
    spans: dict[str, Span] = {}
    for cover, names in names_by_cover.items():
        groups = _grouped(cover, scenarios)
        if len(groups) < 2:
            continue
        n = _effective_number(groups)
        spans |= {name: wilson(tidy(figures[name]), n) for name in names}
        if pooled:
            # Resampling sees that a few cases carry the score, but gives ±0 where all agree.
            draws = _resampled([added(cases[i] for i in group) for group in groups], metrics)
            tail = RESAMPLES // 40
            for name in names:
                low, high = spans[name]
                values = sorted(tidy(draw[name]) for draw in draws)
                spans[name] = min(low, values[tail - 1]), max(high, values[-tail])
    return spans


def paired(
    first: Sequence[Counts],
    second: Sequence[Counts],
    metrics: Metrics,
    pooled: bool,
    scenarios: Sequence[Hashable] = (),
) -> Difference:
    """Return the difference in score between two sides of the same cases, in the same order."""
    cases, groups = len(first), _grouped(range(len(first)), scenarios)
    one, other = (tidy(metrics(added(side))["score"]) for side in (first, second))
    if len(groups) < 2:
        return Difference(cases, len(groups), one, other, ())
    if pooled:
        gaps = _pooled_gaps(first, second, metrics, groups)
    else:
        own = [
            metrics(a)["score"] - metrics(b)["score"] for a, b in zip(first, second, strict=True)
        ]
        gaps = [math.fsum(own[index] for index in group) for group in groups]
    value, mean, n = tidy(one - other), math.fsum(gaps) / cases, _effective_number(groups)
    # A pooled difference is only nearly the mean of its gaps, and may point the other way.
    p_value = sign_flip_p(gaps) if value * mean > 0 else 1.0
    residuals = (gap - mean * len(group) for gap, group in zip(gaps, groups, strict=True))
    variance = n * math.fsum(residual**2 for residual in residuals) / cases**2
    # Bonett and Price add one scenario wholly won by each side, so that few never look certain.
    centre = n * value / (n + 2)
    spread = (n * (variance + value**2) + 2) / (n + 2) - centre**2
    estimate = Estimate(value, p_value, centre, math.sqrt(spread / (n + 1)), spread, cases / n)
    return Difference(cases, len(groups), one, other, (estimate,))


def corrected(differences: Sequence[Difference], among: int = 0) -> list[Difference]:
    """Return the differences at Holm's levels, which keep any false finding to a chance of 5 %.

    `among` is the number of pairs from which these were picked, if they are not all.
    """
    remaining, is_open = max(among, len(differences)), True
    levels: dict[float, float] = {}
    for p_value in sorted(difference.p_value for difference in differences):
        is_open = is_open and p_value < ALPHA / remaining
        levels.setdefault(p_value, ALPHA / remaining)
        remaining -= is_open
    return [replace(difference, alpha=levels[difference.p_value]) for difference in differences]


def pass_power(successes: int, repeats: int, k: int) -> float | None:
    """Return the chance that k repeats drawn from these all succeed."""
    return math.comb(successes, k) / math.comb(repeats, k) if repeats >= k else None


def _z(alpha: float) -> float:
    return -NormalDist().inv_cdf(alpha / 2)


def _grouped(indices: Iterable[int], scenarios: Sequence[Hashable]) -> list[list[int]]:
    groups: dict[Hashable, list[int]] = {}
    for index in indices:
        groups.setdefault(scenarios[index] if scenarios else index, []).append(index)
    return list(groups.values())


def _effective_number(groups: Sequence[Sequence[int]]) -> float:
    """Return how many scenarios of equal size would give as steady a mean, after Kish."""
    return sum(map(len, groups)) ** 2 / sum(len(group) ** 2 for group in groups)


def _pooled_gaps(
    first: Sequence[Counts],
    second: Sequence[Counts],
    metrics: Metrics,
    groups: Sequence[Sequence[int]],
) -> list[float]:
    """Return what each scenario adds to the difference, times the number of cases.

    All other scenarios stand at the mean of both sides. Swapping the sides of a scenario then
    turns the sign of its own gap and changes no other, as the sign-flip test requires.
    """
    both = added([*first, *second])
    gaps = []
    for group in groups:
        a, b = (added(side[index] for index in group) for side in (first, second))
        rest = {name: tidy(n - a.get(name, 0) - b.get(name, 0)) / 2 for name, n in both.items()}
        one, other = (metrics(added([rest, own]))["score"] for own in (a, b))
        gaps.append(len(first) * (one - other))
    return gaps


def _resampled(scenarios: Sequence[Counts], metrics: Metrics) -> list[dict[str, float]]:
    """Return the metrics of scenarios drawn with replacement."""
    import numpy

    names = sorted({name for counts in scenarios for name in counts})
    table = numpy.array([[counts.get(name, 0.0) for name in names] for counts in scenarios])
    # Unlike Generator, RandomState gives the same numbers in every release of numpy.
    random, n = numpy.random.RandomState(SEED), len(scenarios)
    draws: list[dict[str, float]] = []
    # Few scenarios give the same totals again and again.
    metrics_of = cache(lambda totals: metrics(dict(zip(names, totals, strict=True))))
    starts = n * numpy.arange(_DRAWS_AT_ONCE)[:, None]
    for _ in range(RESAMPLES // _DRAWS_AT_ONCE):
        picks = starts + random.randint(n, size=(_DRAWS_AT_ONCE, n))
        weights = numpy.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape)
        draws += map(metrics_of, map(tuple, (weights @ table).tolist()))
    return draws
