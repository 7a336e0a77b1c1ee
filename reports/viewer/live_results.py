"""Keeps the statistics of a contestant for as long as its runs stay the same."""

from collections.abc import Collection, Iterable, Sequence

from clinsuite.catalog.cases import Case
from clinsuite.reports.document import Inline, Link
from clinsuite.reports.results import Results
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Standing
from clinsuite.reports.tally import Tally
from clinsuite.reports.wording import Words
from clinsuite.store.records import Contestant, Run


class LiveResults(Results):
    """Needs `remove` for a case and contestant before their runs are added."""

    def __init__(self, cases: Iterable[Case]) -> None:
        super().__init__(cases)
        self._standings: dict[tuple[int, str], dict[tuple[int, ...], Standing]] = {}
        """By contestant id and kind, and then by the tallies."""
        self._fitted: dict[str, tuple[frozenset[str], list[Standing]]] = {}
        """By kind, the baselines and the cases that they were scored on."""

    def set_cases(self, cases: Iterable[Case]) -> None:
        """Take another catalogue's cases. The runs of those that differ must then be removed."""
        if (by_id := {case.id: case for case in cases}) != self.cases:
            self.cases, self._fitted = by_id, {}

    def remove(self, case_id: str, contestants: Collection[int]) -> None:
        super().remove(case_id, contestants)
        case = self.cases.get(case_id)
        for id, kind in list(self._standings):
            if id in contestants and (case is None or case.kind == kind):
                del self._standings[id, kind]

    def note(self, run: Run, link: Link, words: Words) -> None:
        """Note where a run that was added is shown, as building its case's pages would."""
        super().add_link(run, link)
        if run.grade and run.grade.harmful:
            case = self.cases[run.case]
            super().add_harm(run, link, sections_of(case).harm_evidence(case, run.grade, words))

    def add_link(self, run: Run, link: Link) -> None:
        """Do nothing, since a case's pages are built any number of times. See `note`."""

    def add_harm(self, run: Run, link: Link, evidence: Inline) -> None:
        """Do nothing, for the same reason."""

    def _standing(self, contestant: Contestant, tallies: Sequence[Tally]) -> Standing:
        if len(tallies) < 2:
            return Standing(contestant, tallies)
        known = self._standings.setdefault((contestant.id, tallies[0].case.kind), {})
        return known.setdefault(tuple(map(id, tallies)), Standing(contestant, tallies))

    def _baselines(
        self, cases: Sequence[Case], answered: frozenset[str], words: Words
    ) -> list[Standing]:
        kind = cases[0].kind
        if kind not in self._fitted or self._fitted[kind][0] != answered:
            self._fitted[kind] = answered, super()._baselines(cases, answered, words)
        return self._fitted[kind][1]
