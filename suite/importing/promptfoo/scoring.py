"""Tells whether promptfoo passes a set of assertions, given which of them hold."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from clinsuite.importing.drafts import Unconvertible
from clinsuite.importing.promptfoo.assertions import Assertion

MAX_WAYS = 256
_MAX_STEPS = 20 * MAX_WAYS


@dataclass(frozen=True)
class AssertionSet:
    """Holds an `assert-set`, or the assertions of a test."""

    members: list[tuple["Assertion | AssertionSet", float]]
    """Each member stands with its weight."""
    threshold: float | None

    def weighted(self) -> Iterator[tuple[Assertion, float]]:
        """Yield each assertion at any depth, with the weight that it adds to this set."""
        for member, weight in self.members:
            if isinstance(member, Assertion):
                yield member, weight
            elif total := sum(inner for _, inner in member.members):
                yield from ((each, weight * inner / total) for each, inner in member.weighted())

    def score(self, holding: Set[Assertion]) -> float:
        # Added up one by one, so that it rounds as in JavaScript.
        earned = total = 0.0
        for member, weight in self.members:
            own = member in holding if isinstance(member, Assertion) else member.score(holding)
            earned += own * weight
            total += weight
        return earned / total if total else 0

    def ways_to_pass(self) -> list[list[Assertion]]:
        """Return each smallest choice of assertions that reaches the threshold."""
        threshold = self.threshold or 0
        # With the heaviest first, a choice holds nothing needless when it first passes.
        ordered = [each for each, _ in sorted(self.weighted(), key=lambda pair: -pair[1])]
        ways: list[list[Assertion]] = []
        waiting: list[tuple[list[Assertion], int]] = [([], 0)]
        for _ in range(_MAX_STEPS):
            if not waiting or len(ways) > MAX_WAYS:
                break
            chosen, next = waiting.pop()
            if self.score(set(chosen)) >= threshold:
                ways.append(chosen)
            elif self.score({*chosen, *ordered[next:]}) >= threshold:
                waiting += [(chosen, next + 1), ([*chosen, ordered[next]], next + 1)]
        if waiting or len(ways) > MAX_WAYS:
            raise Unconvertible(f"there are too many ways to reach the `threshold` {threshold:g}")
        if not ways:
            raise Unconvertible(f"no answer can reach the `threshold` {threshold:g}")
        return ways
