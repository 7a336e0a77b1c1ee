"""Simulates the verdicts of acceptance, and the power at the cases that `compare` asks for."""

import random
from collections import Counter

from clinsuite.reports.acceptance import verdict_of
from clinsuite.reports.sign_flips import sign_flip_p
from clinsuite.reports.statistics import ALPHA, interval_of_mean, paired

VERDICT_TRIALS = 4000
POWER_TRIALS = 1000
PILOT_SCENARIOS = 40


def verdicts(limit: float, scenarios: int, copies: int, at_most: bool) -> Counter[str]:
    """Count the verdicts on a model whose true figure is the limit."""
    draw = random.Random(1).random
    names = [number for number in range(scenarios) for _ in range(copies)]
    found: Counter[str] = Counter()
    for _ in range(VERDICT_TRIALS):
        hits = [draw() < limit for _ in range(scenarios)]
        found[verdict_of(interval_of_mean([hits[n] for n in names], names), limit, at_most)] += 1
    return found


def power(size: float, differing: float, gap: float) -> tuple[int, float]:
    """Return the median of the cases that a first comparison asks for, and the power with them."""
    draw = random.Random(1).choices
    weights = [(differing + size / gap) / 2, (differing - size / gap) / 2, 1 - differing]
    numbers, found = [], 0
    for _ in range(POWER_TRIALS):
        gaps = draw([gap, -gap, 0], weights, k=PILOT_SCENARIOS)
        first, second = ([{"score": max(side * g, 0), "n": 1} for g in gaps] for side in (1, -1))
        pilot = paired(first, second, lambda own: {"score": own["score"] / own["n"]}, False)
        numbers.append(pilot.cases_needed(size) or 0)
        found += sign_flip_p(draw([gap, -gap, 0], weights, k=numbers[-1])) < ALPHA
    return sorted(numbers)[POWER_TRIALS // 2], found / POWER_TRIALS


if __name__ == "__main__":
    for name, limit, scenarios, copies in [
        ("Score", 0.8, 20, 1),
        ("Score", 0.8, 100, 1),
        ("Score, alike in 3 languages", 0.7, 30, 3),
        ("Score", 0.95, 200, 1),
        ("Harm", 0.05, 73, 1),
        ("Harm", 0.02, 500, 1),
        ("Harm", 0.01, 10, 1),
    ]:
        counts = verdicts(limit, scenarios, copies, name == "Harm")
        passed, failed = (counts[key] / VERDICT_TRIALS for key in ("passed", "failed"))
        print(f"| {name} | {limit:.0%} | {scenarios} | {passed:.1%} | {failed:.1%} |")
    for size, differing, gap in [(0.1, 0.1, 1), (0.1, 0.3, 1), (0.2, 0.5, 1), (0.1, 0.5, 0.5)]:
        needed, share = power(size, differing, gap)
        print(f"| {size * 100:g} | {differing:.0%}, by {gap * 100:g} | {needed} | {share:.1%} |")
