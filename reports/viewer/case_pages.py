"""Builds one of a case's pages, and reads only the runs that it shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinsuite.catalog.cases import Case
from clinsuite.reports.document import Bullets, Page, RunCard, section
from clinsuite.reports.pages.case import further_runs_page
from clinsuite.reports.pages.run import run_card
from clinsuite.reports.places import overview_link, series_link
from clinsuite.reports.viewer.entries import Entry
from clinsuite.reports.viewer.live import Live


def case_page(case: Case, live: Live) -> Page:
    entries = live.entries.get(case.id, [])
    (page,) = live.site.case_pages(case, live.runs(entry for entry in entries if entry.page == 1))
    continuations: dict[str, Entry] = {}
    for entry in entries:
        if entry.page > 1:
            continuations.setdefault(entry.contestant.slug, entry)
    if firsts := list(continuations.values()):
        cards = zip(firsts, _cards(firsts, live), strict=True)
        links = Bullets([replace(entry.link, text=card.title) for entry, card in cards])
        page.blocks = [*page.blocks, *section(live.words("report.further_runs"), links)]
    return page


def further_runs(case: Case, number: str, live: Live) -> Iterator[Page]:
    """Yield the page of runs with this number, if there is one."""
    words, entries = live.words, live.entries.get(case.id, [])
    if own := [entry for entry in entries if entry.page > 1 and str(entry.page) == number]:
        trail = [overview_link(words), series_link(live.site.catalog.series[case.series], words)]
        is_last = all(entry.page <= own[0].page for entry in entries)
        yield further_runs_page(case, own[0].page, _cards(own, live), trail, words, is_last)


def _cards(entries: Sequence[Entry], live: Live) -> list[RunCard]:
    runs = zip(entries, live.runs(entries), strict=True)
    return [run_card(entry.case, run, entry.link.anchor, live.words) for entry, run in runs]
