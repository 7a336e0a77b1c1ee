"""Defines the blocks of a page. Every string is plain text, which the renderers escape."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal


@dataclass(slots=True)
class Link:
    text: str
    page: str
    """From the report's root and without a suffix, as `reports.places` gives it."""
    anchor: str = ""


@dataclass(slots=True)
class LineLink:
    """Leads to a line of its run's answer, which is among the `cited` of that `Code`."""

    text: str
    line: int


@dataclass(slots=True)
class Mono:
    text: str


@dataclass(slots=True)
class Strong:
    text: str


@dataclass(slots=True)
class Mark:
    """Marks words in a text. The three styles differ without colour too."""

    text: str
    style: Literal["found", "missed", "invented"]


@dataclass(slots=True)
class Authored:
    """Marks text from the catalogue. Unlike a model's, its URLs may become links on GitHub."""

    text: str


@dataclass(slots=True)
class Number:
    """Shows a formatted figure. Its column is set flush right and sorts by `value`."""

    text: str
    value: float | None = None
    heat: float | None = None
    """0 (bad) to 1 (good) colours the cell in HTML."""
    page: str | None = None
    """The page that shows what lies behind the figure."""


Inline = str | Link | LineLink | Mono | Strong | Mark | Authored | Number | tuple["Inline", ...]
"""A tuple's parts are joined with nothing between them. A line end stays a line break."""


@dataclass(slots=True)
class Heading:
    text: Inline
    level: int = 2


@dataclass(slots=True)
class Paragraph:
    text: Inline


@dataclass(slots=True)
class Notice:
    """Shows what a reader must know before trusting the figures."""

    text: Inline


@dataclass(slots=True)
class Bullets:
    items: Sequence[Inline]


@dataclass(slots=True)
class Facts:
    """Shows names and their values in two columns."""

    rows: Sequence[tuple[str, Inline]]


@dataclass(slots=True)
class Table:
    """Shows rows under a header. A table without rows is left out."""

    header: Sequence[Inline]
    rows: Sequence[Sequence[Inline]]


@dataclass(slots=True)
class Code:
    """Shows text as it is. Very long text is cut, and the page says so."""

    text: str
    language: str = "text"
    """xml, json and python are highlighted."""
    notes: Mapping[int, Sequence[str]] = field(default_factory=dict)
    """Findings by line, from 1. HTML shows them at their line; Markdown does not show them."""
    cited: Collection[int] = ()
    """The lines that a `LineLink` leads to. Only one block of a run may have any."""


@dataclass(slots=True)
class Details:
    """Keeps its blocks folded until the reader opens it."""

    summary: str
    blocks: Sequence["Block"]


@dataclass(slots=True)
class Columns:
    """Shows two lists of blocks side by side if there is room, and else one below the other."""

    left: Sequence["Block"]
    right: Sequence["Block"]


@dataclass(slots=True)
class Sheet:
    """Sets its blocks apart, and prints them as a page of their own."""

    blocks: Sequence["Block"]


@dataclass(slots=True)
class Plot:
    name: str
    """Unique on its page."""
    description: str
    svg: str


@dataclass(slots=True)
class RunCard:
    title: str
    anchor: str
    score: float | None
    blocks: Sequence["Block"]
    fields: Mapping[str, str]
    """What the filters offer: the worded `model`, `repeat`, `outcome` and `harm`."""
    answer: str | None
    """None where the call failed."""


@dataclass(slots=True)
class SideBySide:
    """Lets the reader of an HTML page compare two of its runs, or one with the reference."""

    reference: str = ""


Block = (
    Heading
    | Paragraph
    | Notice
    | Bullets
    | Facts
    | Table
    | Code
    | Details
    | Columns
    | Sheet
    | Plot
    | RunCard
    | SideBySide
)


@dataclass(slots=True)
class Page:
    place: str
    title: str
    trail: Sequence[Link]
    """The pages above this one."""
    blocks: Sequence[Block]
    neighbours: Sequence[Link] = ()
    """The pages beside this one."""


def joined(parts: Sequence[Inline], separator: str) -> Inline:
    return tuple(piece for part in parts for piece in (separator, part))[1:]


def section(title: Inline, *blocks: Block, level: int = 2) -> list[Block]:
    """Return a heading and its blocks, or nothing without blocks or if a table is empty."""
    if not blocks or any(isinstance(block, Table) and not block.rows for block in blocks):
        return []
    return [Heading(title, level), *blocks]
