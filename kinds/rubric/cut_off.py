"""Caps an answer that the token limit cut off, as it may have been about to take back its words."""

from typing import Any

from clinsuite.judges.grades import SCORES, Grade, lower
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import label_counts
from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import compile_checks

# Of checks that look for a value, the parameter that holds it.
_VALUES = {"equals": "value", "contains": "text", "choice": "correct", "number": "value"}


def capped(case: RubricCase, answer: str, grade: Grade) -> Grade:
    """Limit a cut-off answer to `partial`, unless as a whole it is the expected one."""
    if grade.ceiling is None or SCORES[grade.ceiling] <= SCORES["partial"]:
        return grade
    wholes = [
        {"equals": {"value": text, "ignore_case": "true"}}
        for text in (case.reference, case.expected, case.expectation)
        if text.strip()
    ]
    wholes += [whole for must in case.must for spec in must.checks for whole in _as_whole(spec)]
    if wholes and compile_checks([{"any": wholes}])(Answer(answer)).holds:
        return grade
    changes: dict[str, object] = {"ceiling": "partial"}
    if grade.label:
        label = lower(grade.label, "partial")
        changes |= {"label": label, "score": SCORES[label], "counts": label_counts(label)}
    return grade.model_copy(update=changes)


def _as_whole(spec: Any) -> list[Any]:
    """Return checks that hold where the answer is what this one looks for, and nothing else."""
    if not isinstance(spec, dict):
        return []
    ((name, given),) = spec.items()
    if name in ("all", "any"):
        parts = given if isinstance(given, list) else [given]
        return [whole for part in parts for whole in _as_whole(part)]
    if name == "regex" and isinstance(given, dict) and str(given.get("whole")).lower() == "true":
        return [spec]
    if name not in _VALUES:
        return []
    value = given[_VALUES[name]] if isinstance(given, dict) else given
    return [{"equals": {"value": value, "ignore_case": "true"}}]
