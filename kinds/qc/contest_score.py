"""Scores the contest's files for admission-note quality control."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.kinds.qc import scoring
from clinsuite.kinds.qc.case import DEFAULT_THRESHOLD
from clinsuite.kinds.qc.constant import constant_predictions
from clinsuite.kinds.qc.contest_files import (
    Record,
    long_descriptions,
    read_labels,
    read_predictions,
    some,
)
from clinsuite.kinds.qc.problems import FULL_POINTS, Problem, RuleBook
from clinsuite.kinds.qc.rule_files import read_rules

Figures = dict[str, float]


@dataclass(frozen=True)
class QcScore:
    figures: Figures
    """The counts and scores, under the keys of `suite qc score --json`."""
    constant_baseline: Figures
    warnings: list[str]


def score_qc(
    gold: Path,
    predictions: Path,
    rules: Path | None = None,
    threshold: float = DEFAULT_THRESHOLD,
    *,
    encoding: str | None = None,
) -> QcScore:
    """Score a prediction file against labelled notes. `encoding` is that of a CSV rule sheet."""
    check_threshold(threshold)
    book = RuleBook(read_rules(rules, encoding))
    warnings: list[str] = []
    notes = read_labels(gold, book, warnings)
    if all(note.problems is None for note in notes):
        raise InputError(f"{gold}: no record has `problems`, so there is nothing to score against")
    records = read_predictions(predictions, book, warnings)
    known = {note.id for note in notes}
    if unknown := [record.id for record in records if record.id not in known]:
        warnings.append(f"{predictions}: unknown record_id, not scored: {some(unknown)}")
    warnings += long_descriptions(gold, notes) + long_descriptions(predictions, records)
    predicted = {record.id: record.problems for record in records}
    return score_notes(notes, predicted, book, threshold, warnings)


def score_notes(
    notes: Sequence[Record],
    predicted: Mapping[str, Sequence[Problem] | None],
    book: RuleBook,
    threshold: float,
    warnings: Sequence[str] = (),
) -> QcScore:
    """Score the predictions, among which None is one that could not be read."""
    labels = {note.id: note.problems for note in notes if note.problems is not None}
    nothing_found = "counted as no defects found"
    cases = {
        "Not labelled, and not scored": [note.id for note in notes if note.id not in labels],
        f"No prediction, {nothing_found}": [id for id in labels if id not in predicted],
        f"No readable list of problems, {nothing_found}": [
            id for id in labels if predicted.get(id, ()) is None
        ],
    }

    def figures(claims: Mapping[str, Sequence[Problem] | None]) -> Figures:
        counts = scoring.total(
            scoring.compare(problems, claims.get(id) or (), book).counts(threshold)
            for id, problems in labels.items()
        )
        scores = scoring.metrics(counts)
        del counts["rouge_l_sum"]
        return counts | scores

    return QcScore(
        figures(predicted),
        figures(constant_predictions(labels)),
        [*warnings, *(f"{cause}: {some(ids)}" for cause, ids in cases.items() if ids)],
    )


def check_threshold(threshold: float) -> None:
    if not 0 <= threshold <= FULL_POINTS:
        raise InputError(f"The threshold must be from 0 to {FULL_POINTS} points.")
