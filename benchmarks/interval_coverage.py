"""Measures coverage, false findings and power of the statistics in seeded simulations.

Run: uv run python benchmarks/interval_coverage.py
It exits 1 where a figure misses its target. All trials of a row are drawn at once, and those
with the same scenarios in another order are worked out once.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

import numpy
from numpy.typing import NDArray

from clinsuite.judges.grades import Counts
from clinsuite.kinds.qc import scoring
from clinsuite.reports.statistics import Difference, Span, corrected, intervals, paired, wilson

SEED = 1
TRIALS = 10_000
SLOW_TRIALS = 1_000
MOST_FALSE_FINDINGS = 0.055
LEAST_COVERAGE_WITH_TRANSLATIONS = 0.93
MOST_POWER_LOST = 0.10

LABELS = (1.0, 0.8, 0.5, 0.0)
LABEL_SHARES = (0.68, 0.15, 0.1, 0.07)
GAPS = (0.0, 0.2, 0.5)
STUDENT_T = {10: 2.2622, 15: 2.1448, 20: 2.0930, 60: 2.0010}
"""The 97.5 % quantile, by the number of cases."""
UNEVEN = (1,) * 10 + (3,) * 8 + (10,) * 2
"""The cases of each scenario."""

Trials = NDArray[numpy.float64]
"""A row for each trial, with a column for each scenario."""

random = numpy.random.RandomState(SEED)
misses: list[str] = []


def mean_score(counts: Counts) -> dict[str, float]:
    return {"score": counts["score"] / counts["runs"]}


def final_score(counts: Counts) -> dict[str, float]:
    figures = scoring.metrics(counts)
    return {"score": figures["score_final"], "score_compliant": figures["score_compliant"]}


def pass_or_fail(n: int, chance: float) -> Trials:
    return (random.random_sample((TRIALS, n)) < chance).astype(float)


def drawn(n: int, values: Sequence[float], shares: Sequence[float], trials: int = TRIALS) -> Trials:
    return random.choice(values, (trials, n), p=shares)


def holds(span: Span | None, truth: float) -> bool:
    return span is not None and span[0] - 1e-9 <= truth <= span[1] + 1e-9


def as_cases(values: Sequence[float], sizes: Sequence[int]) -> tuple[list[Counts], list[int]]:
    """Return the cases and their scenarios. At worst, and here, a scenario's cases score alike."""
    scenarios = [number for number, size in enumerate(sizes) for _ in range(size)]
    return [{"runs": 1, "score": values[number]} for number in scenarios], scenarios


def difference_of(gaps: Sequence[float], sizes: Sequence[int]) -> Difference:
    first, scenarios = as_cases([max(gap, 0) for gap in gaps], sizes)
    second, _ = as_cases([max(-gap, 0) for gap in gaps], sizes)
    return paired(first, second, mean_score, False, scenarios)


def share(trials: Trials, sizes: Sequence[int], test: Callable[[list[float]], bool]) -> float:
    trials = trials.round(9)
    for size in set(sizes):
        alike = numpy.equal(sizes, size)
        trials[:, alike] = numpy.sort(trials[:, alike])
    distinct, counts = numpy.unique(trials, axis=0, return_counts=True)
    return float(numpy.average([test(trial) for trial in distinct.tolist()], weights=counts))


def row(*cells: object, is_met: bool = True) -> None:
    line = " | ".join(f"{cell:.1%}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {line} |", flush=True)
    if not is_met:
        misses.append(line)


def header(*names: str) -> None:
    print(f"\n| Simulated | Scenarios | {' | '.join(names)} |\n|---|{'--:|' * (len(names) + 1)}")


def coverage_row(
    title: str,
    truth: float,
    trials: Trials,
    sizes: Sequence[int] = (),
    of_gaps: bool = False,
    has_target: bool = True,
) -> None:
    sizes = sizes or [1] * trials.shape[1]

    def is_covered(values: list[float]) -> bool:
        if of_gaps:
            return holds(difference_of(values, sizes).interval, truth)
        cases, scenarios = as_cases(values, sizes)
        return holds(intervals(cases, mean_score, False, scenarios)["score"], truth)

    coverage = share(trials, sizes, is_covered)
    is_met = not has_target or max(sizes) == 1 or coverage >= LEAST_COVERAGE_WITH_TRANSLATIONS
    row(title, len(sizes), truth, coverage, is_met=is_met)


def findings(gaps: Trials, sizes: Sequence[int]) -> float:
    return share(gaps, sizes, lambda trial: difference_of(trial, sizes).established)


def false_row(title: str, n: int, found: float) -> None:
    row(title, n, found, is_met=found <= MOST_FALSE_FINDINGS)


def power_row(n: int, shares: Sequence[float], has_target: bool = True) -> None:
    gaps = drawn(n, GAPS, shares)
    by_t = float(numpy.mean(gaps.mean(1) > STUDENT_T[n] * gaps.std(1, ddof=1) / math.sqrt(n)))
    ours = findings(gaps, [1] * n)
    title = f"Gaps of 0, 20 or 50 points, {shares[0]:.0%} of them 0"
    row(title, n, ours, by_t, is_met=not has_target or by_t - ours <= MOST_POWER_LOST)


def note(defects: float, is_found: bool, invented: float) -> Counts:
    """Return a note whose defects are all found or all missed. Six make it non-compliant."""
    outcome = "tp" if is_found else "fn"
    return {
        outcome: defects,
        "fp": invented,
        "rouge_l_sum": 0.7 * defects * is_found,
        f"compliance_{outcome}": float(defects == 6),
    }


def notes(n: int, *recalls: float) -> Iterator[list[list[Counts]]]:
    """Yield each trial's notes for each model. A defect is invented in every fifth note."""
    for sizes in drawn(n, (0, 1, 2, 6), (0.2, 0.35, 0.2, 0.25), SLOW_TRIALS).tolist():
        luck = random.random_sample((len(recalls), n, 2)).tolist()
        yield [
            [note(size, a < recall, b < 0.2) for size, (a, b) in zip(sizes, own, strict=True)]
            for recall, own in zip(recalls, luck, strict=True)
        ]


def true_scores(recall: float) -> dict[str, float]:
    found = {"tp": 2.25, "rouge_l_sum": 0.7 * 2.25, "compliance_tp": 0.25}
    missed = {"fn": 2.25 * (1 - recall), "compliance_fn": 0.25 * (1 - recall), "fp": 0.2}
    return final_score({name: recall * count for name, count in found.items()} | missed)


def pooled_coverage_rows(n: int, recall: float, lower: float) -> None:
    truth = true_scores(recall)
    gap = truth["score"] - true_scores(lower)["score"]
    covered: list[list[bool]] = []
    for first, second in notes(n, recall, lower):
        spans = intervals(first, final_score, True, counts_behind=scoring.counts_behind)
        difference = paired(first, second, final_score, True).interval
        covered.append([holds(spans.get(name, (0, 1)), truth[name]) for name in truth])
        covered[-1].append(holds(difference, gap))
    titles = ("Series 4's final score", "Its score over compliance", "Its difference")
    means = numpy.mean(covered, axis=0).tolist()
    for title, value, coverage in zip(titles, (*truth.values(), gap), means, strict=True):
        row(title, n, value, coverage)


def coverage_table() -> None:
    header("True value", "Coverage")
    for n, chance in ((10, 0.5), (10, 0.8), (10, 0.95), (60, 0.9)):
        coverage_row("Pass or fail", chance, pass_or_fail(n, chance))
    for n in (10, 60):
        coverage_row("Four labels", 0.85, drawn(n, LABELS, LABEL_SHARES))
    repeats = random.binomial(5, random.beta(2, 0.5, (TRIALS, 10))) / 5
    coverage_row("Five repeats of each case", 0.8, repeats)
    for n, chance in ((10, 0.8), (20, 0.5), (20, 0.8)):
        coverage_row("Alike in 3 languages", chance, pass_or_fail(n, chance), [3] * n)
    # Wilson's interval has one of its dips here, with or without translations.
    coverage_row("Alike in 3 languages", 0.9, pass_or_fail(35, 0.9), [3] * 35, has_target=False)
    coverage_row("Alike in 1, 3 or 10 cases", 0.8, pass_or_fail(20, 0.8), UNEVEN)
    for title, sizes, first, second in (
        ("", [1] * 10, 0.95, 0.8),
        ("", [1] * 10, 0.9, 0.3),
        ("", [1] * 60, 0.8, 0.7),
        (", alike in 3 languages", [3] * 20, 0.8, 0.8),
        (", alike in 3 languages", [3] * 20, 0.8, 0.5),
        (", alike in 1, 3 or 10 cases", UNEVEN, 0.8, 0.5),
    ):
        gaps = pass_or_fail(len(sizes), first) - pass_or_fail(len(sizes), second)
        title = f"Difference, {first:.0%} against {second:.0%}{title}"
        coverage_row(title, first - second, gaps, sizes, of_gaps=True)
    gaps = drawn(10, GAPS, (0.2, 0.4, 0.4))
    coverage_row("Difference, gaps of 0, 20 or 50 points", 0.28, gaps, of_gaps=True)
    pooled_coverage_rows(60, 0.8, 0.5)


def false_findings_table() -> None:
    header("False findings")
    for title, sizes in (
        ("Pass or fail", [1] * 10),
        ("Pass or fail", [1] * 60),
        ("Alike in 3 languages", [3] * 2),
        ("Alike in 3 languages", [3] * 20),
        ("Imported five times", [5] * 3),
        ("Alike in 1, 3 or 10 cases", UNEVEN),
    ):
        n = len(sizes)
        false_row(title, n, findings(pass_or_fail(n, 0.5) - pass_or_fail(n, 0.5), sizes))
    for n in (10, 60):
        gaps = drawn(n, LABELS, LABEL_SHARES) - drawn(n, LABELS, LABEL_SHARES)
        false_row("Four labels", n, findings(gaps, [1] * n))
    for n in (10, 60):
        trials = (trial for _ in range(4) for trial in notes(n, 0.6, 0.6))
        found = [paired(a, b, final_score, True).established for a, b in trials]
        false_row("Series 4's final score", n, float(numpy.mean(found)))
    found = []
    for models in drawn(5 * 30, LABELS, LABEL_SHARES, 2 * SLOW_TRIALS).reshape(-1, 5, 30):
        table = [difference_of((a - b).tolist(), [1] * 30) for a, b in combinations(models, 2)]
        found.append(any(difference.established for difference in corrected(table)))
    false_row("Four labels, any of the ten pairs of five models", 30, float(numpy.mean(found)))


def power_table() -> None:
    header("Established", "By the t-test")
    for n in STUDENT_T:
        power_row(n, (0.2, 0.4, 0.4))
    for n in STUDENT_T:
        # No exact test can find a difference on which fewer than six scenarios differ.
        power_row(n, (1 / 3, 1 / 3, 1 / 3), has_target=n > 10)


def exact_coverage(n: int, chance: float) -> float:
    return sum(
        math.comb(n, k) * chance**k * (1 - chance) ** (n - k)
        for k in range(n + 1)
        if holds(wilson(k / n, n), chance)
    )


def main() -> None:
    false_findings_table()
    power_table()
    coverage_table()
    coverages = {step / 1000: exact_coverage(10, step / 1000) for step in range(500, 1001)}
    worst = min(coverages, key=coverages.__getitem__)
    print(
        f"\nPass or fail on 10 cases, computed exactly for true values from 50% to 100%: "
        f"{numpy.mean(list(coverages.values())):.1%} on average, "
        f"and {coverages[worst]:.1%} at worst (at {worst:.1%})."
    )
    if misses:
        raise SystemExit("\n".join(["Targets missed:", *misses]))


if __name__ == "__main__":
    main()
