"""The validators alone: on an answer, and on a catalogue's own examples."""

from pathlib import Path

from clinsuite.catalog.case_files import CaseFiles
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import Stopped
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import read_cases, select_from, with_faults
from clinsuite.catalog.selection import Selection
from clinsuite.judges.core import Context, kind_of
from clinsuite.judges.grades import Grade
from clinsuite.validators.reasoning import split_reasoning
from clinsuite.validators.registry import NoResult


def check_answer(case: Case, answer: str, options: Context | None = None) -> Grade:
    """Grades a model's reply as a run would, as far as that needs no judge."""
    content = split_reasoning(answer.replace("\0", "\ufffd"))[1]
    try:
        return kind_of(case).assess(case, content, options or Context())
    except NoResult as error:
        raise Stopped(str(error)) from error


def lint_catalog(
    root: Path | None = None,
    selection: Selection | None = None,
    options: Context | None = None,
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
    for path, case, faults in with_faults(loaded):
        if case.id in chosen:
            try:
                found = kind_of(case).lint(case, options or Context())
            except NoResult as error:
                found = [str(error).removeprefix(f"{case.id}, ")]
            problems.setdefault(case.id, []).extend([*faults, *(f"{path}: {p}" for p in found)])
    return problems
