"""Measures judges against answers whose labels are known."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.rubric_case import RubricCase
from clinsuite.judges.grades import LABELS, SCORES, Label

JUDGE_ERROR = "judge_error"


@dataclass(frozen=True)
class LabelledAnswer:
    name: str
    case: RubricCase
    answer: str
    label: Label


@dataclass(frozen=True)
class Comparison:
    name: str
    expected: Label
    given: Label | None
    """None for a judge error."""
    reason: str

    @property
    def distance(self) -> float:
        return abs(SCORES[self.expected] - (SCORES[self.given] if self.given else 0))


@dataclass(frozen=True)
class Calibration:
    """A judge error counts as a disagreement."""

    judge: str
    comparisons: tuple[Comparison, ...]
    settled_by_validators: int
    """Answers that never reach a judge, and so do not measure it."""

    @property
    def judge_errors(self) -> int:
        return sum(item.given is None for item in self.comparisons)

    @property
    def agreement(self) -> float:
        return sum(item.expected == item.given for item in self.comparisons) / len(self.comparisons)

    @property
    def kappa(self) -> float | None:
        """Cohen's, unweighted. Undefined where both sides use one and the same label only."""
        expected = Counter(item.expected for item in self.comparisons)
        given = Counter(item.given for item in self.comparisons)
        chance = sum(expected[name] * given[name] for name in LABELS) / len(self.comparisons) ** 2
        return None if chance == 1 else (self.agreement - chance) / (1 - chance)

    @property
    def confusion(self) -> dict[str, dict[str, int]]:
        """Counts by known label, then by the judge's."""
        counts = Counter((item.expected, item.given or JUDGE_ERROR) for item in self.comparisons)
        best_first = LABELS[::-1]
        return {
            expected: {given: counts[expected, given] for given in (*best_first, JUDGE_ERROR)}
            for expected in best_first
        }

    def worst(self, count: int = 10) -> Sequence[Comparison]:
        disagreements = (item for item in self.comparisons if item.expected != item.given)
        return sorted(disagreements, key=lambda item: -item.distance)[:count]


def catalogue_examples(cases: Iterable[Case]) -> Iterator[LabelledAnswer]:
    """Of cases with a judge: the reference answer, and each example that states a label."""
    for case in cases:
        if not isinstance(case, RubricCase) or case.judge is None:
            continue
        if case.reference:
            yield LabelledAnswer(f"{case.id}: reference", case, case.reference, "correct")
        for example in case.examples:
            if example.label:
                try:
                    answer = case.answer_of(example)
                except ValueError as error:
                    raise InputError(f"{case.id}: {error}") from None
                yield LabelledAnswer(f"{case.id}: {example.name}", case, answer, example.label)
