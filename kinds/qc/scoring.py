"""Computes the contest's three scores from counts that add up over notes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz.distance import LCSseq

from clinsuite.judges.grades import Counts
from clinsuite.kinds.qc.problems import Problem, RuleBook, distinct


@dataclass(frozen=True, slots=True)
class Comparison:
    """Compares one note's predicted defects with its labels."""

    found: list[tuple[Problem, float]]
    """As predicted, with the ROUGE-L of its description."""
    missed: list[Problem]
    invented: list[Problem]
    true_points: float
    matched_points: float
    """With only the found defects deducted, as the contest does."""
    predicted_points: float
    """With every predicted defect deducted, as a hospital would."""

    def counts(self, threshold: float) -> Counts:
        fails = self.true_points < threshold
        counts: Counts = {
            "notes": 1,
            "tp": len(self.found),
            "fp": len(self.invented),
            "fn": len(self.missed),
            "rouge_l_sum": sum(rouge for _, rouge in self.found),
        }
        for name, points in (
            ("compliance", self.matched_points),
            ("all_deducted", self.predicted_points),
        ):
            flagged = points < threshold
            counts[f"{name}_tp"] = int(flagged and fails)
            counts[f"{name}_fp"] = int(flagged and not fails)
            counts[f"{name}_fn"] = int(fails and not flagged)
        return counts


def compare(labels: Iterable[Problem], predicted: Iterable[Problem], book: RuleBook) -> Comparison:
    true, claimed = distinct(labels), distinct(predicted)
    return Comparison(
        found=[
            (problem, rouge_l(true[triple].description, problem.description))
            for triple, problem in claimed.items()
            if triple in true
        ],
        missed=[problem for triple, problem in true.items() if triple not in claimed],
        invented=[problem for triple, problem in claimed.items() if triple not in true],
        true_points=book.points(true),
        matched_points=book.points(true.keys() & claimed.keys()),
        predicted_points=book.points(claimed),
    )


def rouge_l(reference: str, candidate: str) -> float:
    """Return the F1 of the longest common subsequence of characters."""
    return _ratio(2 * LCSseq.similarity(reference, candidate), len(reference) + len(candidate))


def precision_recall_f1(tp: float, fp: float, fn: float) -> tuple[float, float, float]:
    return _ratio(tp, tp + fp), _ratio(tp, tp + fn), _ratio(2 * tp, 2 * tp + fp + fn)


def total(counts: Iterable[Counts]) -> Counts:
    added: Counter[str] = Counter()
    for each in counts:
        added.update(each)
    return dict(added)


def metrics(counts: Counts) -> dict[str, float]:
    def rates(prefix: str) -> tuple[float, float, float]:
        return precision_recall_f1(*(counts.get(prefix + name, 0) for name in ("tp", "fp", "fn")))

    precision, recall, f1 = rates("")
    rouge = _ratio(counts.get("rouge_l_sum", 0), counts.get("tp", 0))
    extract = 0.4 * f1 + 0.25 * precision + 0.15 * recall + 0.2 * rouge
    figures = {"precision": precision, "recall": recall, "f1": f1, "rouge_l": rouge}
    figures["score_extract"] = extract
    for prefix, score in (
        ("compliance_", "score_compliant"),
        ("all_deducted_", "score_compliant_all_deducted"),
    ):
        precision, recall, f1 = rates(prefix)
        figures |= {f"{prefix}precision": precision, f"{prefix}recall": recall, f"{prefix}f1": f1}
        figures[score] = 0.5 * f1 + 0.25 * precision + 0.25 * recall
    figures["score_final"] = 0.7 * extract + 0.3 * figures["score_compliant"]
    return figures


def counts_behind(metric: str) -> list[str]:
    """Return the counts that a metric is a share of. It covers the notes that have any."""
    if metric.endswith("_all_deducted") or metric.startswith("all_deducted_"):
        prefix = "all_deducted_"
    else:
        prefix = "compliance_" if metric.startswith(("compliance_", "score_compliant")) else ""
    shares = {"precision": ("tp", "fp"), "recall": ("tp", "fn"), "rouge_l": ("tp",)}
    return [prefix + name for name in shares.get(metric.removeprefix(prefix), ("tp", "fp", "fn"))]


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
