"""Computes precision and recall by kind of fact."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

CountsByKind = Mapping[str, tuple[int, int, int]]
"""For each kind of fact, how many are right, how many are expected and how many are stated."""


@dataclass(frozen=True)
class FactScore:
    """Holds the counts of one kind of fact. A share of no facts is None."""

    right: int
    expected: int
    stated: int
    precision: float | None
    recall: float | None


def added_facts(parts: Iterable[CountsByKind]) -> dict[str, tuple[int, int, int]]:
    totals: dict[str, tuple[int, int, int]] = {}
    for part in parts:
        for kind, (right, expected, stated) in part.items():
            before = totals.get(kind, (0, 0, 0))
            totals[kind] = before[0] + right, before[1] + expected, before[2] + stated
    return totals


def fact_scores(parts: Iterable[CountsByKind]) -> dict[str, FactScore]:
    """Return the score of each kind of fact, with the counts of all parts added up."""
    return {
        kind: FactScore(
            right,
            expected,
            stated,
            precision=right / stated if stated else None,
            recall=right / expected if expected else None,
        )
        for kind, (right, expected, stated) in added_facts(parts).items()
        if expected or stated
    }
