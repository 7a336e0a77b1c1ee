"""Provides what the formats share: templates, links between pages and limits on text."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from clinsuite.reports.document import Code, Link, Page, RunCard
from clinsuite.reports.places import OVERVIEW
from clinsuite.reports.wording import Words

TEMPLATES = Path(__file__).parent / "templates"
MAX_CODE_CHARACTERS = 60_000
MAX_INLINE_CHARACTERS = 6_000
MAX_EXCERPT_CHARACTERS = 300

# Controls are not allowed in XML, act on a terminal, or reorder the text around them.
_UNSHOWABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def showable(text: str) -> str:
    if text.replace("\n", "").isprintable():  # Much quicker than the search.
        return text
    return _UNSHOWABLE.sub("\ufffd", text.replace("\r\n", "\n"))


def shortened(text: str, limit: int = MAX_INLINE_CHARACTERS) -> str:
    return text if len(text) <= limit else text[:limit] + "…"


def environment(autoescape: bool) -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=autoescape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


class Renderer:
    suffix: str
    overview: str
    own_suffixes: tuple[str, ...]
    """The suffixes of all files that this format writes."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.root = ""
        """The way from the page being rendered to the report's root."""
        self._run = ""

    def files(self, page: Page) -> Iterator[tuple[str, str]]:
        """Yield the name and text of the page's file, and of each file that belongs to it."""
        raise NotImplementedError

    def shared_files(self) -> Iterator[tuple[str, str]]:
        return iter(())

    def file_name(self, place: str) -> str:
        return self.overview if place == OVERVIEW else place + self.suffix

    def enter(self, page: Page) -> None:
        self.root = "../" * page.place.count("/")

    def enter_run(self, run: RunCard) -> str:
        """Return the run's anchor, from which the anchors of its lines are then made."""
        self._run = run.anchor
        return run.anchor

    def line_anchor(self, line: int) -> str:
        return f"{self._run}-line-{line}"

    def excerpts(self, code: Code, first: int = 1) -> Iterator[tuple[str, str, str]]:
        """Yield the anchor, the name and the text of each cited line from the first on."""
        lines = code.text.split("\n") if code.cited else []
        for number in sorted(line for line in code.cited if line >= first):
            text = shortened("".join(lines[number - 1 : number]).strip(), MAX_EXCERPT_CHARACTERS)
            name = self.words("browsing.cited_line", line=str(number))
            yield self.line_anchor(number), name, text

    def href(self, link: Link) -> str:
        anchor = f"#{link.anchor}" if link.anchor else ""
        return self.root + quote(self.file_name(link.page)) + anchor

    def shown_code(self, code: Code) -> tuple[str, str]:
        """Return the text to show, and a remark if it was cut."""
        over = len(code.text) - MAX_CODE_CHARACTERS
        remark = self.words("report.cut", n=over) if over > 0 else ""
        return showable(code.text[:MAX_CODE_CHARACTERS]).removesuffix("\n"), remark
