"""Provides the baseline that reads no note and always names the commonest defects."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from clinsuite.kinds.qc.problems import Problem, Triple, distinct
from clinsuite.kinds.qc.scoring import rouge_l

FOLDS = 5
RULES_NAMED = 3
_DESCRIPTIONS_COMPARED = 30


def constant_predictions(labels: Mapping[str, Sequence[Problem]]) -> dict[str, list[Problem]]:
    """Return predictions by note id. Each fifth gets the list fitted on the other four."""
    ids = sorted(labels)
    fitted = [
        commonest(labels[id] for index, id in enumerate(ids) if index % FOLDS != fold)
        for fold in range(FOLDS)
    ]
    return {id: fitted[index % FOLDS] for index, id in enumerate(ids)}


def commonest(notes: Iterable[Sequence[Problem]]) -> list[Problem]:
    descriptions: dict[Triple, list[str]] = defaultdict(list)
    for labels in notes:
        for triple, problem in distinct(labels).items():
            descriptions[triple].append(problem.description)
    ranked = sorted(descriptions, key=lambda triple: (-len(descriptions[triple]), triple))
    return [Problem(*triple, _typical(descriptions[triple])) for triple in ranked[:RULES_NAMED]]


def _typical(descriptions: list[str]) -> str:
    sample = descriptions[:_DESCRIPTIONS_COMPARED]
    return max(sample, key=lambda text: sum(rouge_l(text, other) for other in sample))
