"""Finds the lines of a formatted answer to which the evidence on its minified form refers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from clinsuite.judges.grades import Evidence, Grade
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.criteria import compile_criterion
from clinsuite.kinds.rubric.criterion import Criterion
from clinsuite.reports.pages.answer import Formatted
from clinsuite.validators.answer import Answer
from clinsuite.validators.fhir.checks import lines_of, read_answer
from clinsuite.validators.registry import CheckError, compile_checks

if TYPE_CHECKING:
    from clinsuite.validators.fhir.node import Node


def with_formatted_lines(case: RubricCase, grade: Grade, view: Formatted) -> Grade:
    """Return the grade with the view's lines in its evidence, and no line where that is unsure.

    Evidence has no column, so the built-in checks read the view and say where they find the same.
    Nothing else is taken from them.
    """
    finder = _Finder(case, view)
    criteria = dict(grade.criteria)
    for criterion in case.criteria:
        decision = criteria[criterion.id]
        criteria[criterion.id] = replace(
            decision, evidence=finder.moved(decision.evidence, criterion)
        )
    issues = finder.moved(grade.fhir_issues, None)
    return grade.model_copy(update={"criteria": criteria, "fhir_issues": issues})


class _Finder:
    def __init__(self, case: RubricCase, view: Formatted) -> None:
        self._case, self._answer = case, Answer(view.text)
        self._lines: dict[int, set[int]] = {}
        """The view's lines by the answer's line."""
        for line, origin in enumerate(view.origins, start=1):
            self._lines.setdefault(origin, set()).add(line)

    def moved(
        self, evidence: Sequence[Evidence], criterion: Criterion | None
    ) -> tuple[Evidence, ...]:
        again = self._checked(criterion) if any(item.line for item in evidence) else ()
        seen: Counter[str] = Counter()
        moved = []
        for item in evidence:
            lines = self._lines.get(item.line or 0, set())
            alike = [
                e for e in again if e.line in lines and (e.key, e.path) == (item.key, item.path)
            ]
            # A parser's message may quote the place, which is now another.
            same = [e for e in alike if e.args == item.args] or (alike if len(alike) == 1 else [])
            if len(lines) <= 1:
                line = min(lines, default=None)
            elif same:
                line = same[seen[repr(item)] % len(same)].line
                seen[repr(item)] += 1
            else:
                line = next(iter(lines & {self._line_of(item.path)}), None)
            moved.append(replace(item, line=line))
        return tuple(moved)

    def _checked(self, criterion: Criterion | None) -> Sequence[Evidence]:
        try:
            if criterion is None:
                return compile_checks(["fhir.valid"])(self._answer).evidence
            return compile_criterion(self._case, criterion, {})(self._answer).evidence
        except CheckError:  # A report runs none of the user's own checks.
            return ()

    def _line_of(self, path: str) -> int | None:
        """Return the line of the element or, if that is missing, of its parent.

        This places what a profile's rules found, as a report loads no guides.
        """
        node = path and (self._nodes.get(path) or self._nodes.get(path.rpartition(".")[0]))
        return lines_of(self._answer, [node])[0] if node else None

    @cached_property
    def _nodes(self) -> dict[str, "Node"]:
        root = self._answer.derived(read_answer).root
        return {node.path: node for node in (root, *root.descendants())} if root else {}
