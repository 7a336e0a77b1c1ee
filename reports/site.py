"""Writes all pages of a report, in one pass over the runs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog
from clinsuite.reports.acceptance import Acceptance, acceptances
from clinsuite.reports.document import Page
from clinsuite.reports.filters import Filter
from clinsuite.reports.folder import FILTERED_FOLDER, Folder
from clinsuite.reports.letterhead import NO_LETTERHEAD, Letterhead
from clinsuite.reports.pages.case import case_pages
from clinsuite.reports.pages.harm import harm_pages
from clinsuite.reports.pages.model import model_page
from clinsuite.reports.pages.neighbours import Neighbours
from clinsuite.reports.pages.overview import overview_page
from clinsuite.reports.pages.series import series_pages
from clinsuite.reports.render.base import Renderer
from clinsuite.reports.requirements import Requirements
from clinsuite.reports.results import Results, by_series
from clinsuite.reports.standings import Board
from clinsuite.reports.summary import SeriesScore, series_scores
from clinsuite.reports.wording import Words
from clinsuite.store.reader import StoreReader
from clinsuite.store.records import Contestant, Run, Stale


@dataclass(frozen=True)
class Report:
    path: Path
    """The overview."""
    runs: int
    results: Results = field(repr=False)

    def scores(
        self, cases: Iterable[Case] | None = None, contestants: Iterable[int] | None = None
    ) -> list[SeriesScore]:
        """Return the scores of these cases and contestant ids, without reading the store again."""
        return series_scores(
            self.results,
            self.results.cases.values() if cases is None else cases,
            None if contestants is None else set(contestants),
        )


@dataclass(frozen=True)
class Site:
    """Builds each page from the results, for the report and for the viewer."""

    catalog: Catalog
    results: Results
    stale: Sequence[Stale]
    required: Requirements
    words: Words
    letterhead: Letterhead = NO_LETTERHEAD

    def pages(self, runs: Iterable[Run]) -> Iterator[Page]:
        """Yield all pages. The results may be filled while the runs pass.

        The runs come from the last case to the first, so that each page knows the next failure.
        """
        neighbours = Neighbours(self.catalog, self.results)
        groups = groupby(runs, lambda run: run.case)
        waiting = next(groups, None)
        for case in reversed(self.catalog.cases.values()):
            own = waiting[1] if waiting and waiting[0] == case.id else None
            yield from self.case_pages(case, own or (), neighbours)
            if own:
                waiting = next(groups, None)
        for number in self.series:
            yield from self.series_pages(number)
        for contestant in self.results.contestants.values():
            yield self.model_page(contestant)
            yield from self.harm_pages(contestant)
        yield self.overview_page()

    def case_pages(
        self, case: Case, runs: Iterable[Run], neighbours: Neighbours | None = None
    ) -> Iterator[Page]:
        stale = self._stale_of.get(case.id, ())
        return case_pages(case, runs, stale, self.catalog, self.results, self.words, neighbours)

    def series_pages(self, number: int) -> Iterator[Page]:
        series = self.catalog.series[number]
        return series_pages(series, self.series[number], self.boards, self.words)

    def model_page(self, contestant: Contestant) -> Page:
        own = [each for each in self.verdicts if each.contestant.slug == contestant.slug]
        return model_page(
            contestant, self.results, self.boards, self.stale, self.catalog, own, self.words
        )

    def harm_pages(self, contestant: Contestant) -> Iterator[Page]:
        return harm_pages(contestant, self.boards, self.catalog, self.words)

    def overview_page(self) -> Page:
        return overview_page(
            self.catalog,
            self.boards,
            self.stale,
            self.results,
            self.verdicts,
            self.words,
            self.letterhead,
        )

    @cached_property
    def series(self) -> dict[int, list[Case]]:
        return dict(by_series(self.catalog.cases.values()))

    @cached_property
    def boards(self) -> list[Board]:
        return self.results.boards_with_baselines(self.words)

    @cached_property
    def verdicts(self) -> list[Acceptance]:
        return acceptances(self.results, self.required, self.catalog.cases.values())

    @cached_property
    def _stale_of(self) -> dict[str, list[Stale]]:
        return {id: list(own) for id, own in groupby(self.stale, lambda entry: entry.case)}


def write_report(
    catalog: Catalog,
    store: StoreReader,
    out: Path,
    lang: str = "de",
    format: str = "md",
    required: Requirements | None = None,
    only: Filter = Filter(),  # noqa: B008 (frozen)
    letterhead: Letterhead = NO_LETTERHEAD,
) -> Report:
    """Write the report without calling a model.

    The same store and catalogue give the same bytes. A filtered report never replaces a full
    one: where `out` holds one, it goes to a folder inside.
    """
    words = Words(lang)
    renderer = renderer_of(format, words)
    shown = only.narrowed(catalog)
    while only.is_set and Folder(out).holds_full_report():
        out /= FILTERED_FOLDER
    folder = Folder(out, only.is_set)
    folder.claim(renderer.overview)
    with store.snapshot():
        cases = shown.cases.values()
        missing = (gap for gap in store.missing(cases) if only.shows(gap.contestant))
        # It has every case, as baselines and acceptance need whole series.
        results = Results(catalog.cases.values(), missing=missing)
        backwards = store.runs(reversed(cases))
        runs = results.counting(run for run in backwards if only.shows(run.contestant))
        stale = [
            entry
            for entry in store.stale(catalog)
            if only.shows(entry.contestant)
            and (entry.case in shown.cases or not only.narrows_cases)
        ]
        series = {case.series for case in cases}
        required = {
            number: requirement
            for number, requirement in (required or {}).items()
            if number in series or not only.narrows_cases
        }
        notices = [only.notice(words)] if only.is_set else []
        for page in Site(shown, results, stale, required, words, letterhead).pages(runs):
            page.blocks = [*notices, *page.blocks]
            for name, text in renderer.files(page):
                folder.write(name, text)
    for name, text in renderer.shared_files():
        folder.write(name, text)
    folder.remove_outdated(renderer.own_suffixes)
    return Report(out / renderer.overview, results.runs, results)


def renderer_of(format: str, words: Words) -> Renderer:
    if format.lower() == "md":
        from clinsuite.reports.render.markdown import Markdown

        return Markdown(words)
    if format.lower() == "html":
        from clinsuite.reports.render.html import Html

        return Html(words)
    raise InputError(f"Unknown report format {format!r}. Known: md, html.")
