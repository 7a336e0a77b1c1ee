"""Links a case to the cases before and after it, to the next failure and to its translations."""

from typing import get_args

from clinsuite.catalog.base import Language
from clinsuite.catalog.cases import Case
from clinsuite.catalog.loader import Catalog
from clinsuite.reports.document import Link
from clinsuite.reports.places import case_link
from clinsuite.reports.results import Results
from clinsuite.reports.wording import Words


class Neighbours:
    """Looks at each case's results once, so those of later cases must not change afterwards."""

    def __init__(self, catalog: Catalog, results: Results) -> None:
        self._catalog, self._results = catalog, results
        self._cases = list(catalog.cases.values())
        self._positions = {id: position for position, id in enumerate(catalog.cases)}
        self._first_failure: dict[int, Case | None] = {len(self._cases): None}
        """By the position from which on it is the first."""

    def links(self, case: Case, words: Words) -> list[Link]:
        at = self._positions[case.id]
        named = [
            (words("browsing.previous"), self._cases[at - 1] if at else None),
            (words("browsing.next"), self._cases[at + 1] if at + 1 < len(self._cases) else None),
            (words("browsing.next_failure"), self._failure_from(at + 1)),
        ]
        for id in (case.stem, *(f"{case.stem}_{language}" for language in get_args(Language))):
            other = self._catalog.cases.get(id)
            if other and other.stem == case.stem and other.language != case.language:
                language = words(f"report.language_{other.language}")
                named.append((words("browsing.translation", language=language), other))
        return [Link(text, case_link(other).page) for text, other in named if other]

    def _failure_from(self, start: int) -> Case | None:
        at = start
        while at not in self._first_failure:
            if self._fails(self._cases[at]):
                self._first_failure[at] = self._cases[at]
            else:
                at += 1
        self._first_failure |= dict.fromkeys(range(start, at), self._first_failure[at])
        return self._first_failure[at]

    def _fails(self, case: Case) -> bool:
        """Tell whether a run of the case scored less than 100 %, was harmful or got no answer."""
        return self._results.runs_of(case) > 0 and any(
            tally.failed_calls or tally.harmful or min(tally.scores.values(), default=1) < 1
            for standing in self._results.board([case]).standings
            for tally in standing.tallies
        )
