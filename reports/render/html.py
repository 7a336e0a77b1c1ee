"""Renders a static HTML site that asks nothing of any other host."""

from collections.abc import Iterator
from html import escape

from markupsafe import Markup

from clinsuite.reports.document import (
    Authored,
    Code,
    Heading,
    Inline,
    Link,
    Mark,
    Mono,
    Number,
    Page,
    Strong,
)
from clinsuite.reports.render.base import TEMPLATES, Renderer, environment, shortened, showable
from clinsuite.reports.render.highlight import highlighted_lines
from clinsuite.reports.wording import Words

_ASSETS = ("report.css", "reading.css", "report.js")


class Html(Renderer):
    suffix = ".html"
    overview = "index.html"
    own_suffixes = (".html", ".css", ".js")

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        templates = environment(autoescape=True)
        templates.filters |= {
            "inline": lambda part: Markup(self._inline(part)),
            "cells": lambda row: Markup("".join(map(self._cell, row))),
            "code": self._code,
            "plain": _plain,
        }
        templates.tests["figure"] = lambda cell: isinstance(cell, Number)
        self._template = templates.get_template("page.html.j2")

    def files(self, page: Page) -> Iterator[tuple[str, str]]:
        self.enter(page)
        headings = [b for b in page.blocks if isinstance(b, Heading) and b.level == 2]
        text = self._template.render(
            page=page,
            words=self.words,
            root=self.root,
            anchors={id(heading): f"section-{n}" for n, heading in enumerate(headings, start=1)},
            headings=headings,
            id=id,
        )
        yield self.file_name(page.place), text

    def shared_files(self) -> Iterator[tuple[str, str]]:
        for name in _ASSETS:
            yield f"assets/{name}", (TEMPLATES / name).read_text(encoding="utf-8")

    def _inline(self, part: Inline) -> str:
        match part:
            case str():
                return _escaped(part)
            case tuple():
                return "".join(map(self._inline, part))
            case Number(page=str(page)):
                return self._inline(Link(part.text, page))
            case Number() | Authored():
                return _escaped(part.text)
            case Mono():
                return f"<code>{_escaped(part.text)}</code>"
            case Mark():
                return f'<mark class="{part.style}">{_escaped(part.text)}</mark>'
            case Strong():
                return f"<strong>{_escaped(part.text)}</strong>"
            case Link():
                return f'<a href="{self.href(part)}">{_escaped(part.text)}</a>'

    def _cell(self, part: Inline) -> str:
        if not isinstance(part, Number):
            return f"<td>{self._inline(part)}</td>"
        heat = "" if part.heat is None else f" heat{round(4 * part.heat)}"
        value = "" if part.value is None else f"{part.value:.9g}"
        return f'<td class="figure{heat}" data-value="{value}">{self._inline(part)}</td>'

    def _code(self, code: Code) -> Markup:
        text, remark = self.shown_code(code)
        lines = highlighted_lines(text, code.language)
        notes: dict[int, str] = {}
        for line, texts in code.notes.items():
            # A fault at the end of the text may be placed on the line after it.
            shown = min(line, len(lines))
            if line <= len(lines) or not remark:
                found = "".join(f'<span class="finding">{_escaped(text)}</span>' for text in texts)
                notes[shown] = notes.get(shown, "") + found
        body = "".join(
            f'<span class="line faulty">{line}\n</span>{notes[number]}'
            if number in notes
            else f'<span class="line">{line}\n</span>'
            for number, line in enumerate(lines, start=1)
        )
        cut = f"<p>{_escaped(remark)}</p>" if remark else ""
        return Markup(f'<pre class="{escape(code.language)}" translate="no">{body}</pre>{cut}')


def _escaped(text: str) -> str:
    return escape(showable(shortened(text))).replace("\n", "<br>")


def _plain(part: Inline) -> str:
    if isinstance(part, tuple):
        return "".join(map(_plain, part))
    return showable(part if isinstance(part, str) else part.text)
