"""Keeps of each run what is needed to filter it and to link to it."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import kind_of
from clinsuite.reports.document import Link
from clinsuite.reports.pages.case import PAGE_CHARACTERS
from clinsuite.reports.pages.run import size_of
from clinsuite.reports.places import case_link, model_anchor
from clinsuite.reports.viewer.texts import Texts
from clinsuite.store.records import Contestant, Run


@dataclass(slots=True)
class Entry:
    case: Case
    contestant: Contestant
    repeat: int
    label: str
    """As overridden. A run that is not graded has its status here."""
    score: float | None
    harm: str
    """`yes`, `no`, `unknown`, or nothing where the case marks no harm."""
    violated: tuple[str, ...]
    outdated: bool
    text: int
    """Its number in `Texts`."""
    size: int
    is_first: bool
    """Whether it is the contestant's first run of the case."""
    page: int = 1
    """Which of the case's pages shows it."""
    held_link: Link | None = None
    """The link that the results hold, which moves with the run."""

    @classmethod
    def of(cls, case: Case, run: Run, is_first: bool, texts: Texts) -> "Entry":
        kind, grade = kind_of(case), run.grade
        label = (grade.label or "no_label") if grade and run.status == "graded" else run.status
        harmful = grade.harmful if grade else None
        harm = "unknown" if harmful is None else "yes" if harmful else "no"
        return cls(
            case,
            run.contestant,
            run.repeat,
            sys.intern(label),
            grade.score if grade else None,
            harm if harmful or kind.marks_harm(case) else "",
            tuple(map(sys.intern, kind.violated(case, grade))) if grade else (),
            run.outdated,
            texts.add(*texts_of(run)),
            size_of(case, run),
            is_first,
        )

    @property
    def link(self) -> Link:
        case, anchor = self.case, model_anchor(self.contestant)
        return Link(
            f"{case.id} #{self.repeat}",
            f"runs/{case.id}.{self.page}" if self.page > 1 else case_link(case).page,
            anchor if self.is_first else f"{anchor}-{self.repeat}",
        )


def texts_of(run: Run) -> list[str]:
    """Return what a search looks in: the answer, then errors and the reasons for the grade."""
    texts = [run.attempt.answer if run.attempt else "", run.error]
    if run.override:
        texts.append(run.override.reason)
    if run.grade:
        texts += [run.grade.reason, *(each.reason for each in run.grade.criteria.values())]
    return list(dict.fromkeys(filter(None, texts)))


def place(entries: Iterable[Entry]) -> None:
    """Give all runs of one case the pages that `case_pages` puts them on."""
    front = overflow = 0
    number = 2
    for entry in entries:
        if front < PAGE_CHARACTERS * (2 if entry.is_first else 1):
            front, page = front + entry.size, 1
        else:
            if overflow >= PAGE_CHARACTERS:
                overflow, number = 0, number + 1
            overflow, page = overflow + entry.size, number
        if page != entry.page:
            entry.page = page
            if entry.held_link:
                entry.held_link.page = entry.link.page
