"""Measures how far reviewers agree with each other, with the judge and with the checks."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.judges.calibration import CLASSES, class_of
from clinsuite.judges.grades import Label
from clinsuite.judges.kappa import Rating, weighted_kappa, weighted_kappa_interval
from clinsuite.reviewing.answers import Reviewed, labelled, sampled
from clinsuite.store.reader import StoreReader

ENOUGH_ANSWERS = 20
Against = Literal["reviewer", "judge", "checks"]


@dataclass(frozen=True)
class Agreement:
    """Compares a reviewer's blind labels with another's, the judge's or the checks'."""

    reviewer: str
    against: Against
    other: str
    """The other reviewer's name, if it is one."""
    answers: int
    same: int
    weighted_kappa: float | None
    interval: tuple[float, float] | None
    too_few: bool
    criteria: int
    """The criteria that both have decided."""
    same_criteria: int


@dataclass(frozen=True)
class ReviewStatus:
    sample: int
    labelled: dict[str, int]
    """By reviewer, the answers of the sample that they have labelled."""
    agreement: list[Agreement]
    disagreements: int
    """Those that nobody has settled."""


class _Said(NamedTuple):
    label: Label | None
    criteria: Mapping[str, bool | None]


def status_of(catalog: Catalog, store: StoreReader) -> ReviewStatus:
    sample, answers = sampled(catalog, store), labelled(catalog, store)
    names = {key: own.reviewer for answer in answers for key, own in answer.opinions.items()}
    done = Counter(key for answer in sample for key in answer.opinions)
    return ReviewStatus(
        len(sample),
        {names[key]: done[key] for key in sorted(done)},
        _agreement(answers, names),
        sum(answer.is_disputed for answer in answers),
    )


def _agreement(answers: Sequence[Reviewed], names: Mapping[str, str]) -> list[Agreement]:
    scenarios = scenarios_of({each.case.id: each.case for each in answers}.values())
    pairs: dict[tuple[Against, str, str], list[tuple[_Said, _Said, str]]] = defaultdict(list)
    for answer in answers:
        blind, scenario = answer.blind_opinions, scenarios[answer.case.id]
        said = {names[key]: _Said(blind[key].label, blind[key].criteria) for key in sorted(blind)}
        for first, second in combinations(said, 2):
            pairs["reviewer", first, second].append((said[first], said[second], scenario))
        grade = answer.run.grade
        # Without a label, only a judge error is a result. An unreachable judge gave none.
        if grade and (answer.own_label or any(not vote.unreachable for vote in grade.votes)):
            graded = _Said(answer.own_label, {id: d.applies for id, d in grade.criteria.items()})
            for name, own in said.items():
                is_judged = grade.votes and not grade.judge_decides_only_harm
                pairs["judge" if is_judged else "checks", name, ""].append((own, graded, scenario))
    order = sorted(pairs, key=lambda key: (("reviewer", "judge", "checks").index(key[0]), key))
    return [_measured(*key, pairs[key]) for key in order]


def _measured(
    against: Against, reviewer: str, other: str, pairs: Sequence[tuple[_Said, _Said, str]]
) -> Agreement:
    ratings = [
        Rating(_rank(first.label), _rank(second.label) if second.label else None, scenario)
        for first, second, scenario in pairs
        if first.label
    ]
    decided = [
        applies == second.criteria[id]
        for first, second, _ in pairs
        for id, applies in first.criteria.items()
        if second.criteria.get(id) is not None
    ]
    return Agreement(
        *(reviewer, against, other, len(ratings)),
        same=sum(each.known == each.given for each in ratings),
        weighted_kappa=weighted_kappa(ratings),
        interval=weighted_kappa_interval(ratings),
        too_few=len(ratings) < ENOUGH_ANSWERS,
        criteria=len(decided),
        same_criteria=sum(decided),
    )


def _rank(label: Label) -> int:
    return CLASSES.index(class_of(label))
