"""Runs the validators alone, on an answer or on a catalogue's own examples."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, Self

from clinsuite.authoring.case_text import grade_lines, grade_summary
from clinsuite.catalog.bundled import Bundled
from clinsuite.catalog.case_files import CaseFiles
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import Stopped
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import Source, read_sources, select_from, taken_ids, with_clashes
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
    def of(cls, case: Case, grade: Grade, lang: str = "en") -> Self:
        return cls(**dict(grade), text="\n".join(grade_lines(case, grade, lang.lower())))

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
    selection = selection or Selection()
    files = CaseFiles(root) if root else CaseFiles(BUNDLED, Bundled().part_for(selection))
    sources = read_sources(root, files)
    if root:
        sources += _named_bundled(sources, selection)
    cases = (case for source in sources for case in source.cases)
    chosen = {case.id for case in select_from(cases, selection)}
    problems = {str(path): [fault] for path, fault in files.stray_files().items()}
    context = options or Context()
    with GivenAnswers(context, sandbox_model) as given:
        for path, case, clash in with_clashes(sources):
            if case.id not in chosen:
                continue
            try:
                found = kind_of(case).lint(case, partial(given.grade, case), context)
            except NoResult as error:
                found = [str(error).removeprefix(f"{case.id}, ")]
            where = f"{path} with {case.row.place}" if case.row else path
            placed = (p if p.startswith(f"{path}, line") else f"{where}: {p}" for p in found)
            faults = filter(None, [case.lock_fault, clash])
            problems.setdefault(case.id, []).extend([*faults, *placed])
    return problems


def _named_bundled(own: list[Source], selection: Selection) -> list[Source]:
    """Return the bundled cases that no own ones hide, if the selection names others than those."""
    series, ids = {source.cases[0].series for source in own}, taken_ids(own)
    others = Selection(
        [number for number in selection.series if number not in series],
        [id for id in selection.cases if id.casefold() not in ids],
    )
    if not (others.series or others.cases):
        return []
    return [
        source
        for source in read_sources(BUNDLED, CaseFiles(BUNDLED, Bundled().part_for(others)))
        if source.cases[0].series not in series and source.name.casefold() not in ids
    ]
