"""Renders pages as GitHub's Markdown."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from clinsuite.reports.document import (
    Authored,
    Code,
    Inline,
    LineLink,
    Link,
    Mark,
    Mono,
    Number,
    Page,
    Plot,
    Strong,
    Table,
)
from clinsuite.reports.render.base import Renderer, environment, shortened, showable
from clinsuite.reports.wording import Words

# An underscore inside a word is no markup, so ids stay as they are typed.
_MARKUP = re.compile(r"[\\`*\[\]|~$#_](?!(?<=[^\W_]_)[^\W_])")
_WWW = re.compile(r"\.(?<=[wW]{3}\.)")
_BLOCK_START = re.compile(r"\d{1,9}(?=[.)](?: |\Z))|(?=[-+=])")
_PLAIN_CODE = re.compile(r"[^`|<\s](?:[^`|<\n]*[^`|<\s])?")
_BACKTICKS = re.compile(r"```+")


class Markdown(Renderer):
    suffix = ".md"
    overview = "README.md"
    own_suffixes = (".md", ".svg")

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        templates = environment(autoescape=False)
        templates.filters |= {
            "inline": self._inline,
            "line": self._line,
            "rows": self._rows,
            "rule": _rule,
            "code": self._code,
            "enter": self.enter_run,
            "plot": self._plot,
            "html": lambda text: html.escape(showable(text)).replace("\n", " "),
        }
        self._template = templates.get_template("page.md.j2")
        self._place = ""
        self._plots: list[tuple[str, str]] = []

    def files(self, page: Page) -> Iterator[tuple[str, str]]:
        self.enter(page)
        self._place, self._plots = page.place, []
        yield self.file_name(page.place), self._template.render(page=page, words=self.words)
        yield from self._plots

    def _inline(self, part: Inline) -> str:
        match part:
            case str():
                return _escaped(shortened(part))
            case tuple():
                return "".join(map(self._inline, part))
            case Number(page=str(page)):
                return self._inline(Link(part.text, page))
            case Number():
                return _escaped(part.text)
            case Mono():
                return _mono(shortened(part.text))
            case Authored():
                return _escaped(shortened(part.text), may_link=True)
            case Link():
                return f"[{_escaped(part.text)}]({self.href(part)})"
            case Mark():
                tag = {"found": "ins", "missed": "b", "invented": "del"}[part.style]
                return f"<{tag}>{_escaped(part.text)}</{tag}>"
            case LineLink():
                return f"[{_escaped(part.text)}](#{self.line_anchor(part.line)})"
            case Strong():
                text = _escaped(shortened(part.text))
                # Asterisks beside punctuation or a space are not read as emphasis.
                is_word = text[:1].isalnum() and text[-1:].isalnum()
                return f"**{text}**" if is_word else f"<b>{text}</b>"

    def _line(self, part: Inline) -> str:
        """Escape text for the start of a block, where more characters are markup."""
        text = self._inline(part).strip()
        start = _BLOCK_START.match(text)
        return f"{start[0]}\\{text[start.end() :]}" if start else text

    def _rows(self, rows: Iterable[Sequence[Inline]]) -> str:
        return "\n".join(f"| {' | '.join(map(self._inline, row))} |" for row in rows)

    def _code(self, code: Code) -> str:
        text, remark = self.shown_code(code)
        fence = "`" * max((len(run) + 1 for run in _BACKTICKS.findall(text)), default=3)
        # A fence can hold no anchor, so the cited lines are repeated below it.
        cited = "\n".join(
            f'- <a id="{anchor}"></a>{name}: {_mono(line)}'
            for anchor, name, line in self.excerpts(code)
        )
        return "\n\n".join(
            filter(None, [f"{fence}{code.language}\n{text}\n{fence}", remark, cited])
        )

    def _plot(self, plot: Plot) -> str:
        name = f"plots/{self._place.replace('/', '-') or 'overview'}-{plot.name}.svg"
        self._plots.append((name, plot.svg))
        return f"![{_escaped(plot.description)}]({self.root}{name})"


@lru_cache(maxsize=1024)
def _escaped(text: str, may_link: bool = False) -> str:
    text = _MARKUP.sub(r"\\\g<0>", html.escape(showable(text), quote=False))
    if not may_link:
        text = _WWW.sub(r"\\.", text.replace("://", r"\://"))
    if text.endswith("!"):
        text = text[:-1] + r"\!"  # Before a link it would make an image.
    return text.replace("\n", "<br>")


@lru_cache(maxsize=1024)
def _mono(text: str) -> str:
    if _PLAIN_CODE.fullmatch(text):
        return f"`{showable(text)}`"
    return f"<code>{_escaped(text)}</code>" if text else ""


def _rule(table: Table) -> str:
    return "".join("|--:" if isinstance(cell, Number) else "|---" for cell in table.rows[0]) + "|"
