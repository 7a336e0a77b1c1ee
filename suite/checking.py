"""The validators alone: on an answer, and on a catalogue's own examples."""

from pathlib import Path

from clinsuite.catalog.cases import Case
from clinsuite.catalog.loader import Selection, read_cases, select_from, with_faults
from clinsuite.judges.graders import grader_of
from clinsuite.judges.grades import Grade
from clinsuite.judges.protocols import GradingOptions
from clinsuite.validators.answer import split_reasoning


def check_answer(case: Case, answer: str, options: GradingOptions | None = None) -> Grade:
    """Grades a model's reply as a run would, as far as that needs no judge."""
    content = split_reasoning(answer.replace("\0", "\ufffd"))[1]
    return grader_of(case).assess(case, content, options or GradingOptions())


def lint_catalog(
    root: Path | None = None,
    selection: Selection | None = None,
    options: GradingOptions | None = None,
) -> dict[str, list[str]]:
    """What is wrong with each selected case, by id. The list of a sound case is empty."""
    loaded = read_cases(root)
    chosen = {case.id for case in select_from(loaded.values(), selection or Selection())}
    problems: dict[str, list[str]] = {}
    for path, case, faults in with_faults(loaded):
        if case.id in chosen:
            found = grader_of(case).lint(case, options or GradingOptions())
            problems.setdefault(case.id, []).extend([*faults, *(f"{path}: {p}" for p in found)])
    return problems
