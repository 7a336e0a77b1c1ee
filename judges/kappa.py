"""Computes the weighted kappa of a judge's labels against known ones, with its interval.

The jackknife is over scenarios, since a judge tends to misread the answers to one scenario alike.
benchmarks/kappa_coverage.py simulates how often the interval holds the true value.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_Floats = NDArray[np.float64]

_RANKS = 4
_NO_VERDICT = _RANKS
_DRAWS = 4000
# Answers imagined in each cell, so that a few that all agree prove no perfect judge.
_PRIOR = 1 / 8
# By known rank and the judge's. A missing verdict is as far off as a label can be.
_DISAGREEMENT = np.array(
    [[((i - j) / (_RANKS - 1)) ** 2 for j in range(_RANKS)] + [1] for i in range(_RANKS)]
)


class Rating(NamedTuple):
    """Holds one answer's known and given label, as ranks from 0 to 3."""

    known: int
    given: int | None
    scenario: Hashable


def weighted_kappa(ratings: Sequence[Rating]) -> float | None:
    """Return Cohen's kappa with quadratic weights, or None if both sides use one label only."""
    kappa = _kappa(_tables(ratings).sum(axis=0))
    return None if np.isnan(kappa) else float(kappa)


def weighted_kappa_interval(ratings: Sequence[Rating]) -> tuple[float, float] | None:
    """Return the 95 % interval that spans one over answers and one over scenarios."""
    if (kappa := weighted_kappa(ratings)) is None:
        return None
    tables = _tables(ratings)
    table = tables.sum(axis=0)
    random = np.random.default_rng(0)
    weights = table.copy()
    weights[:, :_NO_VERDICT] += _PRIOR
    draws = _kappa(random.gamma(weights, size=(_DRAWS, *table.shape)))
    ends = [kappa, *np.quantile(draws, [0.025, 0.975])]
    # A judge tends to misread the answers to one scenario alike, so each is left out in turn.
    if (count := len(tables)) > 1:
        # Where only agreement on one label is left, there is no disagreement to weigh.
        without = np.nan_to_num(_kappa(table - tables), nan=1)
        error = np.sqrt((count - 1) * without.var())
        margin = error * np.quantile(abs(random.standard_t(count - 1, 10 * _DRAWS)), 0.95)
        ends += [kappa - margin, kappa + margin]
    return float(max(-1, min(ends))), float(min(1, max(ends)))


def _tables(ratings: Sequence[Rating]) -> _Floats:
    """Return each scenario's confusion matrix."""
    index = {name: n for n, name in enumerate(dict.fromkeys(item.scenario for item in ratings))}
    tables = np.zeros((len(index), *_DISAGREEMENT.shape))
    for known, given, scenario in ratings:
        tables[index[scenario], known, _NO_VERDICT if given is None else given] += 1
    return tables


def _kappa(tables: _Floats) -> _Floats:
    """Return the kappa of each matrix in the last two axes, and NaN where it is undefined."""
    cells = (-2, -1)
    by_chance = tables.sum(-1, keepdims=True) * tables.sum(-2, keepdims=True)
    observed = (tables * _DISAGREEMENT).sum(cells) * tables.sum(cells)
    with np.errstate(invalid="ignore"):
        return np.asarray(1 - observed / (by_chance * _DISAGREEMENT).sum(cells))
