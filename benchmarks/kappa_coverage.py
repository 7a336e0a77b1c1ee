"""Measures how often the interval of a judge's weighted kappa holds the true value."""

import numpy as np

from clinsuite.judges.kappa import Rating, weighted_kappa, weighted_kappa_interval

TRIALS = 400
SHARES = [0.25, 0.15, 0.15, 0.45]
DESIGNS = [(20, 1), (50, 1), (200, 1), (5, 10), (20, 10)]
"""Scenarios, and answers to each."""
JUDGES = {"good": 0.3, "fair": 0.7, "poor": 1.5}
"""The spread of a judge's errors in ranks. Half of its variance is shared within a scenario."""


def ratings(random: np.random.Generator, scenarios: int, each: int, spread: float) -> list[Rating]:
    known = random.choice(4, (scenarios, each), p=SHARES)
    errors = random.normal(size=(scenarios, 1)) + random.normal(size=known.shape)
    given = np.clip(np.rint(known + errors * spread / 2**0.5), 0, 3).astype(int)
    return [Rating(known[at], given[at], at[0]) for at in np.ndindex(known.shape)]


def main() -> None:
    random = np.random.default_rng(1)
    print("judge  kappa  scenarios  answers each  coverage  mean width")
    for name, spread in JUDGES.items():
        true = weighted_kappa(ratings(random, 200_000, 1, spread))
        for scenarios, each in DESIGNS:
            samples = (ratings(random, scenarios, each, spread) for _ in range(TRIALS))
            low, high = np.array([*filter(None, map(weighted_kappa_interval, samples))]).T
            covered, width = np.mean((low <= true) & (true <= high)), np.mean(high - low)
            print(f"{name:5} {true:6.2f} {scenarios:10} {each:13} {covered:9.1%} {width:11.2f}")


if __name__ == "__main__":
    main()
