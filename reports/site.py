"""Writes all pages of a report, in one pass over the runs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog
from clinsuite.reports.acceptance import acceptances
from clinsuite.reports.document import Page
from clinsuite.reports.filters import Filter
from clinsuite.reports.folder import FILTERED_FOLDER, Folder
from clinsuite.reports.pages.case import case_pages
from clinsuite.reports.pages.harm import harm_pages
from clinsuite.reports.pages.model import model_page
from clinsuite.reports.pages.overview import overview_page
from clinsuite.reports.pages.series import series_pages
from clinsuite.reports.render.base import Renderer
from clinsuite.reports.requirements import Requirements
from clinsuite.reports.results import Results, by_series
from clinsuite.reports.summary import SeriesScore, series_scores
from clinsuite.reports.wording import Words
from clinsuite.store.reader import StoreReader
from clinsuite.store.records import Run, Stale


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


def write_report(
    catalog: Catalog,
    store: StoreReader,
    out: Path,
    lang: str = "de",
    format: str = "md",
    required: Requirements | None = None,
    only: Filter = Filter(),  # noqa: B008 (frozen)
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
        runs = results.counting(run for run in store.runs(cases) if only.shows(run.contestant))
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
        for page in _pages(shown, runs, stale, results, required, words):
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


def _pages(
    catalog: Catalog,
    runs: Iterable[Run],
    stale: Sequence[Stale],
    results: Results,
    required: Requirements,
    words: Words,
) -> Iterator[Page]:
    stale_of = {id: list(own) for id, own in groupby(stale, lambda entry: entry.case)}
    groups = groupby(runs, lambda run: run.case)
    waiting = next(groups, None)
    for case in catalog.cases.values():
        own = waiting[1] if waiting and waiting[0] == case.id else None
        yield from case_pages(case, own or (), stale_of.get(case.id, ()), catalog, results, words)
        if own:
            waiting = next(groups, None)
    boards = results.boards_with_baselines(words)
    for number, cases in by_series(catalog.cases.values()):
        yield from series_pages(catalog.series[number], cases, boards, words)
    verdicts = acceptances(results, required, catalog.cases.values())
    for contestant in results.contestants.values():
        its_own = [each for each in verdicts if each.contestant.slug == contestant.slug]
        yield model_page(contestant, results, boards, stale, catalog, its_own, words)
        yield from harm_pages(contestant, boards, catalog, words)
    yield overview_page(catalog, boards, stale, results, verdicts, words)
