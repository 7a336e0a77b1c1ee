"""Gives routes the store, the catalogue and the frame of a page."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from aiohttp import web

from clinsuite.catalog.loader import Catalog
from clinsuite.reports.document import Link, Page
from clinsuite.reports.places import overview_link
from clinsuite.reports.viewer.frame import Frame
from clinsuite.reports.viewer.live import Live
from clinsuite.reports.viewer.pages import prepare
from clinsuite.reports.viewer.run_list import runs_link
from clinsuite.reports.viewer.source import Source
from clinsuite.reports.wording import Words
from clinsuite.store.reader import StoreReader
from clinsuite.store.store import Store

T = TypeVar("T")


@dataclass(frozen=True)
class Part:
    """Describes a further part of the site. Its routes stand behind the token and the guards."""

    routes: Callable[["Viewer"], Iterable[web.RouteDef]]
    """Paths start at the site's root, as in `web.post("/review/label", handler)`."""
    menu: Callable[[Words], Sequence[Link]] = lambda _: ()
    """The links that every page's menu gets."""


class Viewer:
    def __init__(self, load: Callable[[], Source], words: Words, parts: Sequence[Part]) -> None:
        self.words = words
        menu = [overview_link(words), runs_link(words)]
        menu += [link for part in parts for link in part.menu(words)]
        self.frame = Frame(words, menu)
        # On the caller's thread, where Ctrl-C ends it.
        self._live = Live(load, words)
        try:
            self._up_to_date(prepare)
        except BaseException:
            self._live.close()
            raise
        # From here on, this one thread uses the store and the results.
        self._thread = ThreadPoolExecutor(1, "store")

    @property
    def catalog(self) -> Catalog:
        return self._live.source.catalog

    async def read(self, work: Callable[[StoreReader], T]) -> T:
        """Return what `work` makes of one state of the store."""

        def reading() -> T:
            with self._live.source.store.snapshot():
                return work(self._live.source.store)

        return await asyncio.wrap_future(self._thread.submit(reading))

    async def write(self, work: Callable[[Store], T]) -> T:
        """Keep all that `work` writes, or none of it. Other writers wait, so it must be short."""

        def writing() -> T:
            with self._live.source.store.writing():
                return work(self._live.source.store)

        return await asyncio.wrap_future(self._thread.submit(writing))

    async def follow(self, work: Callable[[Live], T]) -> T:
        """Return what `work` makes of the results, once they have caught up with the store."""
        return await asyncio.wrap_future(self._thread.submit(self._up_to_date, work))

    def page(
        self, page: Page, content: str = "", assets: Sequence[str] = (), status: int = 200
    ) -> web.Response:
        """Answer with the page, as `Frame.html` gives it. `assets` are files in `assets/`."""
        return html_response(self.frame.html(page, content, assets), status)

    def close(self) -> None:
        self._thread.submit(self._live.close)
        self._thread.shutdown()

    def _up_to_date(self, work: Callable[[Live], T]) -> T:
        with self._live.current():
            return work(self._live)


def html_response(text: str, status: int = 200) -> web.Response:
    return web.Response(text=text, content_type="text/html", status=status)
