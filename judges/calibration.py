"""Measures judges against answers whose labels are known."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import kind_of
from clinsuite.judges.grades import SCORES, Label
from clinsuite.judges.question import LabelledAnswer

if TYPE_CHECKING:
    from clinsuite.judges.kappa import Rating

JUDGE_ERROR = "judge_error"
CLASSES: tuple[Label, ...] = ("wrong", "partial", "mostly_correct", "correct")
"""From worst to best. `not_answered` counts as `wrong`, since both score 0 %."""


@dataclass(frozen=True)
class Comparison:
    name: str
    expected: Label
    given: Label | None
    """None for a judge error."""
    reason: str

    @property
    def classes(self) -> tuple[Label, Label | None]:
        """Return the known label and the judge's, each as one of CLASSES."""
        return class_of(self.expected), self.given and class_of(self.given)

    @property
    def agrees(self) -> bool:
        expected, given = self.classes
        return expected == given

    @property
    def distance(self) -> float:
        return abs(SCORES[self.expected] - (SCORES[self.given] if self.given else 0))


@dataclass(frozen=True)
class Calibration:
    """Measures one judge against known labels. A judge error counts as a disagreement."""

    judge: str
    comparisons: tuple[Comparison, ...]
    settled_by_validators: int
    """Answers that never reach a judge, and so do not measure it."""
    with_reference: int = 0
    """Answers that the judge saw beside an expected result."""
    scenarios: tuple[str, ...] = ()
    """Each comparison's scenario. Without them, all are of one."""

    @property
    def judge_errors(self) -> int:
        return sum(item.given is None for item in self.comparisons)

    @property
    def agreement(self) -> float:
        return sum(item.agrees for item in self.comparisons) / len(self.comparisons)

    @property
    def kappa(self) -> float | None:
        """Return Cohen's unweighted kappa, or None if both sides use only the same one label."""
        expected = Counter(item.classes[0] for item in self.comparisons)
        given = Counter(item.classes[1] for item in self.comparisons)
        chance = sum(expected[name] * given[name] for name in CLASSES) / len(self.comparisons) ** 2
        return None if chance == 1 else (self.agreement - chance) / (1 - chance)

    @property
    def weighted_kappa(self) -> float | None:
        """Return Cohen's kappa with quadratic weights, or None where `kappa` is undefined."""
        from clinsuite.judges.kappa import weighted_kappa  # numpy is slow to import

        return weighted_kappa(self._ratings())

    @property
    def weighted_kappa_interval(self) -> tuple[float, float] | None:
        """Return the 95 % interval of `weighted_kappa`."""
        from clinsuite.judges.kappa import weighted_kappa_interval

        return weighted_kappa_interval(self._ratings())

    @property
    def confusion(self) -> dict[str, dict[str, int]]:
        """Return the counts by known label, and then by the judge's."""
        pairs = (item.classes for item in self.comparisons)
        counts = Counter((expected, given or JUDGE_ERROR) for expected, given in pairs)
        best_first = CLASSES[::-1]
        return {
            expected: {given: counts[expected, given] for given in (*best_first, JUDGE_ERROR)}
            for expected in best_first
        }

    def worst(self, count: int = 10) -> Sequence[Comparison]:
        disagreements = (item for item in self.comparisons if not item.agrees)
        return sorted(disagreements, key=lambda item: -item.distance)[:count]

    def _ratings(self) -> list["Rating"]:
        from clinsuite.judges.kappa import Rating

        pairs = [item.classes for item in self.comparisons]
        return [
            Rating(CLASSES.index(known), CLASSES.index(given) if given else None, scenario)
            for (known, given), scenario in zip(
                pairs, self.scenarios or [""] * len(pairs), strict=True
            )
        ]


def class_of(label: Label) -> Label:
    return "wrong" if label == "not_answered" else label


def catalogue_examples(cases: Iterable[Case]) -> Iterator[LabelledAnswer]:
    """Yield the answers of known label that the cases hold."""
    for case in cases:
        yield from kind_of(case).labelled_answers(case)
