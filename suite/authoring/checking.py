"""Runs the validators alone, on an answer or on a catalogue's own examples."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, Self

from clinsuite.authoring.case_text import grade_lines, grade_summary
from clinsuite.catalog.case_files import CaseFiles
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import Stopped
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import read_cases, select_from, with_faults
from clinsuite.catalog.selection import Selection
from clinsuite.judges.core import Context, kind_of
from clinsuite.judges.grades import Grade
from clinsuite.runners.given_answers import GivenAnswers
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.validators.registry import NoResult


class CheckResult(Grade):
    """Holds the grade that the validators give an answer."""

    text: str
    """This is what `suite check` prints."""

    @classmethod
    def of(cls, case: Case, grade: Grade) -> Self:
        return cls(**dict(grade), text="\n".join(grade_lines(case, grade)))

    @property
    def passed(self) -> bool:
        """Return whether the validators found no fault. A judge still may."""
        return (self.score is None or self.score >= 1) and self.ceiling in {None, "correct"}

    @property
    def summary(self) -> dict[str, Any]:
        """Return the keys of `suite check --json`."""
        return grade_summary(self)


def check_answer(case: Case, answer: str, given: GivenAnswers | None = None) -> Grade:
    """Grade a model's reply as a run would, as far as that needs no judge."""
    try:
        with nullcontext(given) if given else GivenAnswers(Context()) as answers:
            return answers.grade(case, answer)
    except NoResult as error:
        raise Stopped(str(error)) from error


def lint_catalog(
    root: Path | None = None,
    selection: Selection | None = None,
    options: Context | None = None,
    sandbox_model: ModelSpec | None = None,
) -> dict[str, list[str]]:
    """Return what is wrong with each selected case, by id. The list of a sound case is empty.

    A file that belongs to no case stops every run, so it is listed too, under its path.
    """
    files, selection = CaseFiles(root or BUNDLED), selection or Selection()
    loaded = read_cases(root, files)
    series = {case.series for case in loaded.values()}
    ids = {case.id.casefold() for case in loaded.values()}
    if root and (set(selection.series) - series or set(map(str.casefold, selection.cases)) - ids):
        loaded |= {
            path: case
            for path, case in read_cases(BUNDLED).items()
            if case.series not in series and case.id.casefold() not in ids
        }
    chosen = {case.id for case in select_from(loaded.values(), selection)}
    problems = {str(path): [fault] for path, fault in files.stray_files().items()}
    context = options or Context()
    with GivenAnswers(context, sandbox_model) as given:
        for path, case, faults in with_faults(loaded):
            if case.id not in chosen:
                continue
            try:
                found = kind_of(case).lint(case, partial(given.grade, case), context)
            except NoResult as error:
                found = [str(error).removeprefix(f"{case.id}, ")]
            placed = (p if p.startswith(f"{path}, line") else f"{path}: {p}" for p in found)
            problems.setdefault(case.id, []).extend([*faults, *placed])
    return problems
