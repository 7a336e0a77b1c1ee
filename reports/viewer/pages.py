"""Finds the page that a name stands for, and renders it when it is asked for."""

import hashlib
from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

from clinsuite.reports.document import Notice, Page, Paragraph
from clinsuite.reports.places import OVERVIEW, harm_place, model_link, overview_link
from clinsuite.reports.viewer.case_pages import case_page, further_runs
from clinsuite.reports.viewer.frame import Frame
from clinsuite.reports.viewer.live import Live
from clinsuite.reports.viewer.run_list import RUNS, Query, run_list

_KEPT_PAGES = 16


class Shown(NamedTuple):
    html: str
    digest: str
    """An open page asks for this again and again, and loads anew once it differs."""
    status: int


class Pages:
    """Keeps the latest pages until the results change."""

    def __init__(self, frame: Frame) -> None:
        self._frame, self._revision = frame, 0
        self._kept: dict[tuple[str, Query | None], Shown] = {}

    def shown(self, name: str, fields: Mapping[str, str], live: Live) -> Shown:
        if live.revision != self._revision:
            self._kept, self._revision = {}, live.revision
        key = name, Query.of(fields) if name == f"{RUNS}.html" else None
        self._kept[key] = self._kept.pop(key) if key in self._kept else self._rendered(*key, live)
        if len(self._kept) > _KEPT_PAGES:
            del self._kept[next(iter(self._kept))]
        return self._kept[key]

    def _rendered(self, name: str, query: Query | None, live: Live) -> Shown:
        words, content, status = live.words, "", 200
        place = OVERVIEW if name in ("", "index.html") else name.removesuffix(".html")
        if query:
            page, content = run_list(query, live)
        elif found := next((p for p in _candidates(place, live) if p.place == place), None):
            page = found
        else:
            blocks = [Paragraph(words("viewer.not_found_help"))]
            page, status = (
                Page(place, words("viewer.not_found"), [overview_link(words)], blocks),
                404,
            )
        if live.outdated:
            page.blocks = [Notice(words("viewer.outdated", n=live.outdated)), *page.blocks]
        html = self._frame.html(page, content, ["viewer.js"])
        digest = hashlib.sha256(html.encode()).hexdigest()[:32]
        switch = (
            f'<label id="follow" data-digest="{digest}" data-lost="{escape(words("viewer.lost"))}" '
            f'hidden><input type="checkbox" checked> {escape(words("viewer.follow"))}</label>'
        )
        return Shown(html.replace("</nav>", f"{switch}</nav>", 1), digest, status)


def prepare(live: Live) -> None:
    """Work out the intervals and comparisons of these pages, which the results then keep."""
    live.site.overview_page()
    for number in live.site.series:
        next(live.site.series_pages(number))


def _candidates(place: str, live: Live) -> Iterator[Page]:
    """Yield a few pages, among which is the one at this place if there is any."""
    site = live.site
    folder, _, name = place.partition("/")
    if place == OVERVIEW:
        yield site.overview_page()
    elif folder == "series":
        for number in site.series:
            if str(number) == name.partition(".")[0]:
                yield from site.series_pages(number)
    elif folder == "cases" and name in site.catalog.cases:
        yield case_page(site.catalog.cases[name], live)
    elif folder == "runs":
        id, _, page = name.rpartition(".")
        if id in site.catalog.cases:
            yield from further_runs(site.catalog.cases[id], page, live)
    else:
        for contestant in site.results.contestants.values():
            if place == model_link(contestant).page:
                yield site.model_page(contestant)
            elif place.partition(".")[0] == harm_place(contestant):
                yield from site.harm_pages(contestant)
