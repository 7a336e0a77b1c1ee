"""Adds to a page of the report what only the viewer has."""

import re
from collections.abc import Sequence
from html import escape
from threading import Lock

from clinsuite.reports.document import Link, Page
from clinsuite.reports.render.html import Html
from clinsuite.reports.wording import Words

# The file's own policy forbids forms and polling. The server sends its policy as a header.
_POLICY = re.compile(r'<meta http-equiv="Content-Security-Policy"[^>]*>\n')
_HEADER = re.compile(r"<header\b[^>]*>\n?")
_MAIN = re.compile(r"<main\b[^>]*>\n?")


class Frame:
    def __init__(self, words: Words, menu: Sequence[Link]) -> None:
        self._words, self._menu = words, menu
        # The renderer holds the place of the page that it is at.
        self._renderer, self._lock = Html(words), Lock()

    def html(self, page: Page, content: str = "", assets: Sequence[str] = ()) -> str:
        """Return the page with the menu, further assets, and `content` before its blocks.

        `content` is HTML, which the caller has escaped.
        """
        with self._lock:
            return self._framed(page, content, assets)

    def _framed(self, page: Page, content: str, assets: Sequence[str]) -> str:
        renderer = self._renderer
        _, text = next(renderer.files(page))
        links = " ".join(
            f'<a href="{renderer.href(link)}">{escape(link.text)}</a>' for link in self._menu
        )
        menu = f'<nav id="viewer" aria-label="{escape(self._words("viewer.menu"))}">{links}</nav>\n'
        head = "".join(_asset(f"{renderer.root}assets/{name}") for name in ("viewer.css", *assets))
        text = _POLICY.sub("", text, count=1).replace("</head>", f"{head}</head>", 1)
        text = _HEADER.sub(lambda start: start[0] + menu, text, count=1)
        return _MAIN.sub(lambda start: start[0] + content, text, count=1)


def _asset(address: str) -> str:
    if address.endswith(".css"):
        return f'<link rel="stylesheet" href="{address}">\n'
    return f'<script defer src="{address}"></script>\n'
