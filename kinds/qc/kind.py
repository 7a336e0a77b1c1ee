"""Grades the defects that a model finds in an admission note."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from clinsuite.judges.core import Attempt, Context, Kind
from clinsuite.judges.grades import Counts, Grade
from clinsuite.kinds.qc import scoring
from clinsuite.kinds.qc.answers import read_answer
from clinsuite.kinds.qc.case import Defect, NearMiss, QcCase
from clinsuite.kinds.qc.checker import check_note
from clinsuite.kinds.qc.constant import constant_predictions
from clinsuite.kinds.qc.cues import cue_predictions
from clinsuite.kinds.qc.problems import Problem, RuleBook, labels_of


class QcKind(Kind[QcCase]):
    pooled = True
    counts_behind = staticmethod(scoring.counts_behind)
    rubric_form = ("defects", 1)

    def rubric(self, case: QcCase) -> object:
        rules = [(rule.id, rule.field, rule.issue_type, rule.deduction) for rule in case.rules]
        return {"labels": labels_of(case), "rules": rules, "threshold": case.threshold}

    def assess(self, case: QcCase, attempt: Attempt, context: Context) -> Grade:
        return _grade(case, read_answer(attempt.answer))

    def metrics(self, counts: Counts) -> dict[str, float]:
        figures = scoring.metrics(counts)
        return {"score": figures["score_final"], **figures}

    def baselines(self, cases: Sequence[QcCase]) -> Mapping[str, Mapping[str, Grade]]:
        constant = constant_predictions({case.id: labels_of(case) for case in cases})
        return {
            "constant": {case.id: _grade(case, constant[case.id]) for case in cases},
            "cues": {
                case.id: _grade(case, cue_predictions(case.prompt, RuleBook(case.rules)))
                for case in cases
            },
            "checker": {
                case.id: _grade(case, check_note(case.prompt, RuleBook(case.rules)))
                for case in cases
            },
        }

    def lint(self, case: QcCase, grade: Callable[[str], Grade], context: Context) -> list[str]:
        return list(_faults(case))


def _grade(case: QcCase, predicted: Sequence[Problem] | None) -> Grade:
    """Return the grade of the predicted defects, which are None for an unreadable answer."""
    book = RuleBook(case.rules)
    result = scoring.compare(labels_of(case), map(book.respelled, predicted or ()), book)
    counts = result.counts(case.threshold) | {"unreadable": int(predicted is None)}
    *_, f1 = scoring.precision_recall_f1(counts["tp"], counts["fp"], counts["fn"])
    return Grade(
        status="graded",
        # For reading one run. The contest's scores come from the counts alone.
        score=1.0 if predicted == [] and not case.defects else f1,
        counts=counts,
        details={
            "unreadable": predicted is None,
            "found": [{**problem._asdict(), "rouge_l": rouge} for problem, rouge in result.found],
            "missed": [problem._asdict() for problem in result.missed],
            "invented": [problem._asdict() for problem in result.invented],
            "true_points": result.true_points,
            "matched_points": result.matched_points,
            "predicted_points": result.predicted_points,
        },
    )


def _faults(case: QcCase) -> Iterator[str]:
    for (*_, id), count in Counter(label.triple for label in labels_of(case)).items():
        if count > 1:
            yield f"{id} is labelled {count} times; only the first description is scored"
    # The contest's files quote nothing, so an imported note need not.
    quotes = case.near_misses or any(defect.evidence for defect in case.defects)
    for defect in case.defects:
        if not defect.description.strip():
            yield f"{defect.rule_id} has no description"
        if quotes and not defect.evidence:
            yield f"{defect.rule_id} quotes no evidence"
    entries: tuple[Defect | NearMiss, ...] = (*case.defects, *case.near_misses)
    for entry in entries:
        for quotation in entry.evidence:
            if not quotation.strip() or quotation not in case.prompt:
                yield f"the evidence for {entry.rule_id} is not in the note: {quotation!r}"
    labelled = {(defect.rule_id, text) for defect in case.defects for text in defect.evidence}
    for miss in case.near_misses:
        if not miss.evidence:
            yield f"the near miss of {miss.rule_id} quotes no evidence"
        if any((miss.rule_id, text) in labelled for text in miss.evidence):
            yield f"one passage is both a defect and a near miss of {miss.rule_id}"


KIND = QcKind()
