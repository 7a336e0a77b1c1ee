"""Shows an answer, and formats one whose JSON or XML is minified."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from clinsuite.reports.document import Block, Code, Details, Paragraph
from clinsuite.reports.wording import Words
from clinsuite.validators.fences import JSON, XML, document_block

MAX_FORMATTED_CHARACTERS = 500_000
_MAX_INDENT = 30
_LONG_LINE = 100
_MANY_PARTS = 8
"""A line is minified if it is long, and formatting makes this many lines of it."""

_START = re.compile(r"\s{0,200}(?:```[^\n`]{0,20}\n\s{0,200})?([<{\[])")
_BARE_DOCUMENT = re.compile(r'^[ \t]*+(?=<[?A-Za-z]|\[?\{\s*")|(?<=[:：] )(?=<[?A-Z]|\{")', re.M)
_JSON_MARK = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|\{\s*+\}|\[\s*+\]|[{}\[\],]')
# Only a line with so many marks can be minified, and these find one quickly.
_CROWDED_XML = re.compile(rf"<(?:[^<\n]*+<){{{_MANY_PARTS - 1}}}")
_CROWDED_JSON = re.compile(rf"[][{{}},](?:[^][{{}},\n]*+[][{{}},]){{{_MANY_PARTS - 1}}}")
_XML_MARK = re.compile(
    r"""<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:]]>|\Z)|<(?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+>""", re.S
)


class Formatted(NamedTuple):
    text: str
    language: str
    origins: Sequence[int]
    """For each line, the number of the answer's line from which it stems."""


def language_of(answer: str) -> str:
    start = _START.match(answer)
    return "text" if not start else "xml" if start[1] == "<" else "json"


def formatted(answer: str) -> Formatted | None:
    """Return the answer with its document on many lines, or None unless that is minified.

    Only white space between the parts changes, so that a broken document keeps its faults.
    """
    answer = answer.replace("\r\n", "\n")
    if len(answer) > MAX_FORMATTED_CHARACTERS or max(map(len, answer.split("\n"))) < _LONG_LINE:
        return None
    if block := document_block(answer, XML + JSON):
        start, end = block.start, block.start + len(block.text)
    elif bare := _BARE_DOCUMENT.search(answer):
        start, end = bare.end(), len(answer)
    else:
        return None
    is_xml = answer.startswith(XML, start)
    if not (_CROWDED_XML if is_xml else _CROWDED_JSON).search(answer, start):
        return None
    pieces, origins = [], [*range(1, answer.count("\n", 0, start) + 2)]
    done, longest_run, run = start, 0, 0
    for at, depth in (_xml_breaks if is_xml else _json_breaks)(answer, start, end):
        piece = answer[done:at]
        if not piece.strip():
            continue
        pieces.append(piece.strip() + "\n" + "  " * min(max(depth, 0), _MAX_INDENT))
        line = origins[-1]
        origins += range(line + 1, line + 1 + piece.strip().count("\n"))
        done = at
        while done < end and answer[done] in " \t\n":
            done += 1
        breaks = piece.count("\n") + answer.count("\n", at, done)
        origins.append(line + breaks)
        run = 0 if breaks else run + 1
        longest_run = max(longest_run, run)
    if longest_run < _MANY_PARTS:
        return None
    origins += range(origins[-1] + 1, origins[-1] + 1 + answer.count("\n", done))
    text = answer[:start] + "".join(pieces) + answer[done:]
    return Formatted(text, "xml" if is_xml else "json", origins)


def answer_blocks(answer: str, words: Words) -> list[Block]:
    return marked_answer(answer, formatted(answer), {}, (), words)


def marked_answer(
    answer: str,
    view: Formatted | None,
    notes: Mapping[int, Sequence[str]],
    cited: Collection[int],
    words: Words,
) -> list[Block]:
    """Return the answer's blocks. With a view, the lines of `notes` and `cited` are the view's."""
    if not view:
        return [Code(answer, language_of(answer), notes, cited=cited)]
    return [
        Paragraph(words("browsing.formatted")),
        Code(view.text, view.language, notes, cited=cited),
        Details(words("browsing.as_written"), [Code(answer)]),
    ]


def _json_breaks(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Yield where each line starts, with its depth."""
    depth = 0
    for mark in _JSON_MARK.finditer(text, start, end):
        if mark[0] in ("{", "[", ","):
            depth += mark[0] != ","
            yield mark.end(), depth
        elif mark[0] in ("}", "]"):
            depth -= 1
            yield mark.start(), depth
            if depth <= 0:
                return


def _xml_breaks(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Yield the same, but only between two tags, so that no element's text changes."""
    depth, last_end, has_opened = 0, start, False
    for mark in _XML_MARK.finditer(text, start, end):
        tag = mark[0]
        if tag.startswith("<![CDATA["):
            continue
        closes = tag.startswith("</")
        depth -= closes
        if not text[last_end : mark.start()].strip() and not (closes and has_opened):
            yield mark.start(), depth
        has_opened = tag[1] not in "/!?" and not tag.endswith("/>")
        depth += has_opened
        last_end = mark.end()
