"""How often the 95 % intervals hold the true value, in seeded simulations.

Run: uv run python benchmarks/interval_coverage.py
"""

import math
import random
import statistics as textbook
from collections.abc import Callable, Sequence
from functools import partial

from clinsuite.judges.grades import Counts
from clinsuite.reports.statistics import Span, intervals, paired, wilson

SEED = 1
TRIALS = 10_000
POOLED_TRIALS = 1_000
LABEL_SCORES = (1.0, 0.8, 0.5, 0.0)

Sample = Callable[[random.Random], list[float]]


def mean_score(counts: Counts) -> dict[str, float]:
    return {"score": counts["score"] / counts["runs"]}


def f1(counts: Counts) -> dict[str, float]:
    return {"score": 2 * counts["tp"] / (2 * counts["tp"] + counts["fp"] + counts["fn"] or 1)}


def as_counts(scores: Sequence[float]) -> list[Counts]:
    return [{"runs": 1, "score": score} for score in scores]


def holds(span: Span | None, truth: float) -> bool:
    return span is not None and span[0] - 1e-9 <= truth <= span[1] + 1e-9


def standard_error_interval(values: Sequence[float]) -> Span:
    mean = textbook.fmean(values)
    variance = sum((value - mean) ** 2 for value in values) / (len(values) - 1)
    margin = 1.96 * math.sqrt(variance / len(values))
    return mean - margin, mean + margin


def pass_or_fail(n: int, chance: float, draw: random.Random) -> list[float]:
    return [float(draw.random() < chance) for _ in range(n)]


def labels(n: int, weights: Sequence[float], draw: random.Random) -> list[float]:
    return draw.choices(LABEL_SCORES, weights, k=n)


def five_repeats(n: int, draw: random.Random) -> list[float]:
    """Cases differ in difficulty around a mean of 80 %."""
    return [textbook.fmean(pass_or_fail(5, draw.betavariate(2, 0.5), draw)) for _ in range(n)]


def three_languages(draw: random.Random) -> list[float]:
    """The worst case: the language changes nothing."""
    return pass_or_fail(20, 0.8, draw) * 3


def score_row(title: str, truth: float, sample: Sample) -> str:
    draw = random.Random(SEED)
    ours = plain = 0
    for _ in range(TRIALS):
        scores = sample(draw)
        ours += holds(intervals(as_counts(scores), mean_score, pooled=False)["score"], truth)
        plain += holds(standard_error_interval(scores), truth)
    return row(title, len(scores), truth, ours / TRIALS, plain / TRIALS)


def difference_row(n: int, first: float, second: float, languages: int = 1) -> str:
    draw, stems = random.Random(SEED), [str(number) for number in range(n)] * languages
    ours = plain = 0
    for _ in range(TRIALS):
        a, b = (pass_or_fail(n, chance, draw) * languages for chance in (first, second))
        gap = paired(as_counts(a), as_counts(b), mean_score, pooled=False, stems=stems)
        ours += holds(gap.interval, first - second)
        differences = [one - other for one, other in zip(a, b, strict=True)]
        plain += holds(standard_error_interval(differences), first - second)
    title = f"Difference, {first:.0%} against {second:.0%}"
    title += f", alike in {languages} languages" if languages > 1 else ""
    return row(title, n * languages, first - second, ours / TRIALS, plain / TRIALS)


def notes(sizes: Sequence[int], recall: float, draw: random.Random) -> list[Counts]:
    """A note's defects are all found or all missed, and one is invented in every fifth note."""
    found = pass_or_fail(len(sizes), recall, draw)
    return [
        {"tp": size * hit, "fn": size * (1 - hit), "fp": float(draw.random() < 0.2)}
        for size, hit in zip(sizes, found, strict=True)
    ]


def pooled_rows(n: int, recall: float) -> list[str]:
    draw, possible = random.Random(SEED), (0, 1, 1, 2, 6)
    mean = textbook.fmean(possible)
    truth = f1({"tp": mean * recall, "fn": mean * (1 - recall), "fp": 0.2})["score"]
    scores = differences = 0
    for _ in range(POOLED_TRIALS):
        sizes = draw.choices(possible, k=n)
        first, second = notes(sizes, recall, draw), notes(sizes, recall, draw)
        scores += holds(intervals(first, f1, pooled=True)["score"], truth)
        differences += holds(paired(first, second, f1, pooled=True).interval, 0)
    return [
        row("Pooled F1", n, truth, scores / POOLED_TRIALS),
        row("Difference of two equal pooled F1", n, 0, differences / POOLED_TRIALS),
    ]


def exact_coverage(n: int, chance: float) -> float:
    return sum(
        math.comb(n, k) * chance**k * (1 - chance) ** (n - k)
        for k in range(n + 1)
        if holds(wilson(k / n, n), chance)
    )


def row(title: str, n: int, truth: float, ours: float, plain: float | None = None) -> str:
    return (
        f"| {title} | {n} | {truth:.1%} | {ours:.1%} | {'–' if plain is None else f'{plain:.1%}'} |"
    )


def main() -> None:
    print("| Simulated | Cases | True value | Coverage | Mean ± 1.96 standard errors |")
    print("|---|--:|--:|--:|--:|")
    for n, chance in ((10, 0.5), (10, 0.8), (10, 0.9), (10, 0.95), (10, 1.0), (60, 0.9)):
        print(score_row("Pass or fail", chance, partial(pass_or_fail, n, chance)))
    for n in (10, 60):
        print(score_row("Four labels", 0.85, partial(labels, n, (0.68, 0.15, 0.1, 0.07))))
    print(score_row("Five repeats of each case", 0.8, partial(five_repeats, 10)))
    print(score_row("20 cases, alike in 3 languages", 0.8, three_languages))
    for n, first, second in ((10, 0.5, 0.5), (10, 0.95, 0.8), (10, 0.9, 0.3), (60, 0.8, 0.8)):
        print(difference_row(n, first, second))
    print(difference_row(20, 0.8, 0.8, languages=3))
    for n, recall in ((10, 0.9), (60, 0.6)):
        print(*pooled_rows(n, recall), sep="\n")
    coverages = {step / 1000: exact_coverage(10, step / 1000) for step in range(500, 1001)}
    worst = min(coverages, key=coverages.__getitem__)
    print(
        f"\nPass or fail on 10 cases, computed exactly for true values from 50% to 100%: "
        f"{textbook.fmean(coverages.values()):.1%} on average, "
        f"and {coverages[worst]:.1%} at worst (at {worst:.1%})."
    )


if __name__ == "__main__":
    main()
