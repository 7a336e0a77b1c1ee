"""Renders a static HTML site that asks nothing of any other host."""

import json
from collections.abc import Iterator
from html import escape

from markupsafe import Markup

from clinsuite.reports.document import (
    Authored,
    Code,
    Heading,
    Inline,
    LineLink,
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

MAX_COMPARED_CHARACTERS = 500_000
MAX_COMPARED_LINES = 10_000

_LONG_CELL = 40
_SCRIPT_WORDS = (
    *("model", "repeat", "outcome", "harm", "all", "search", "shown", "no_run", "no_row", "reset"),
    *("more_right", "more_left", "scroll", "differing", "same", "formatted_alike", "equal_lines"),
    *("no_answer", "unknown_run", "more_lines", "reference"),
)
_ASSETS = ("report.css", "reading.css", "report.js", "diff.js", "runs.js")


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
            "enter": self.enter_run,
            "compared": _compared,
        }
        script_words = {name: words(f"browsing.{name}") for name in _SCRIPT_WORDS} | {
            "filter": words("report.filter"),
            "too_long": words(
                "browsing.too_long", lines=MAX_COMPARED_LINES, characters=MAX_COMPARED_CHARACTERS
            ),
        }
        templates.globals |= {
            "script_words": json.dumps(script_words, ensure_ascii=False),
            "max_lines": MAX_COMPARED_LINES,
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
            case LineLink():
                return f'<a href="#{self.line_anchor(part.line)}">{_escaped(part.text)}</a>'
            case Link():
                return f'<a href="{self.href(part)}">{_escaped(part.text)}</a>'

    def _cell(self, part: Inline) -> str:
        if not isinstance(part, Number):
            # Sentences get more room than names, which must leave the score in sight.
            is_long = not isinstance(part, Link) and len(_plain(part)) > _LONG_CELL
            start = '<td class="long">' if is_long else "<td>"
            return f"{start}{self._inline(part)}</td>"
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
        ids = {line: f' id="{self.line_anchor(line)}"' for line in code.cited}
        body = "".join(
            f'<span class="line faulty"{ids.get(number, "")}>{line}\n</span>{notes[number]}'
            if number in notes
            else f'<span class="line"{ids.get(number, "")}>{line}\n</span>'
            for number, line in enumerate(lines, start=1)
        )
        cut = f"<p>{_escaped(remark)}</p>" if remark else ""
        cut += "".join(
            f'<p id="{anchor}">{name}: <code>{_escaped(line)}</code></p>'
            for anchor, name, line in self.excerpts(code, first=len(lines) + 1)
        )
        return Markup(f'<pre class="{escape(code.language)}" translate="no">{body}</pre>{cut}')


def _compared(answer: str) -> Markup:
    """Return the attributes that hand an answer to the scripts."""
    cut = " data-cut" if len(answer) > MAX_COMPARED_CHARACTERS else ""
    return Markup(f' data-answer="{escape(showable(answer[:MAX_COMPARED_CHARACTERS]))}"{cut}')


def _escaped(text: str) -> str:
    return escape(showable(shortened(text))).replace("\n", "<br>")


def _plain(part: Inline) -> str:
    if isinstance(part, tuple):
        return "".join(map(_plain, part))
    return showable(part if isinstance(part, str) else part.text)
