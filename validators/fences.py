"""Finds the code fences in an answer, and the one that holds the document."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# XML or JSON may begin on the fence's own line, straight after the language tag.
_OPENING = r'(`{3,}+|~{3,}+)(?: *+[a-zA-Z+/]*+ *+(?=<[?!A-Z]|<\w+[ :]\w|\[?\{\s*")|[^\n`]*+\n)'
_ENCLOSING = re.compile(_OPENING)
_OPENING_IN_TEXT = re.compile(
    rf"(?:^[ \t]*+|(?<=[:：]) ?(?=`)|(?<!`)(?=```(?:json|xml))){_OPENING}", re.M
)
_CLOSING = {
    mark: re.compile(
        rf"^[ \t]*+({mark}{{3,}}+)(?![a-z])|(?<!{mark})({mark}{{3,}}+)[ \t\r]*+$", re.M
    )
    for mark in "`~"
}
_XML_ROOT = re.compile(r"(?:\s+|<\?.*?\?>|<!--.*?-->|<![^>]*>)*+<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL)
_RESOURCE_TYPE = re.compile(r'"resourceType"\s*:\s*"(\w+)"')
_FIRST_KEY = re.compile(r'[\[{\s]*+(?:"[^"]*")?')

XML, JSON = ("<",), ("{", "[")
"""A document of each format begins with one of these characters."""


class Block(NamedTuple):
    text: str
    """The text is trimmed."""
    start: int


def unfence(text: str) -> tuple[str, int]:
    """Return the trimmed text without one enclosing fence, and the number of lines cut above it."""
    start = len(text) - len(text.lstrip().removeprefix("\ufeff").lstrip())
    body = text[start:].rstrip()
    if opening := _ENCLOSING.match(body):
        inner = body[opening.end() :]
        unclosed = inner.rstrip(opening[1][0])
        if len(inner) - len(unclosed) >= len(opening[1]):
            start += opening.end() + len(unclosed) - len(unclosed.lstrip())
            body = unclosed.strip()
    return body, text.count("\n", 0, start)


def fenced_blocks(text: str) -> Iterator[Block]:
    """Yield the content of each fence. One that is never closed takes all the rest."""
    if "```" not in text and "~~~" not in text:
        return
    position = 0
    while opening := _OPENING_IN_TEXT.search(text, position):
        fence = opening[1]
        closings = _CLOSING[fence[0]].finditer(text, opening.end())
        closing = next((c for c in closings if len(c[1] or c[2]) >= len(fence)), None)
        end, position = closing.span() if closing else (len(text), len(text))
        inner = text[opening.end() : end]
        yield Block(inner.strip(), end - len(inner.lstrip()))


def document_block(text: str, beginnings: tuple[str, ...]) -> Block | None:
    """Return the fence that holds the document, whether that is sound or not.

    It is the longest, or a later version of it: one with the same root and at least half its
    length. A resource counts before a fragment of one.
    """
    blocks = [block for block in fenced_blocks(text) if block.text.startswith(beginnings)]
    if len(blocks) < 2:
        return blocks[0] if blocks else None
    roots = {block: _root(block.text) for block in blocks}
    if "hl7.org" in text or "resourceType" in text:
        blocks = [block for block in blocks if roots[block][:1].isupper()] or blocks
    longest = max(blocks, key=lambda block: len(block.text))
    return next(
        block
        for block in reversed(blocks)
        if roots[block] == roots[longest] and 2 * len(block.text) >= len(longest.text)
    )


def _root(document: str) -> str:
    """Return the root element's name, the resource type or the first key."""
    if document.startswith(XML):
        return root[1] if (root := _XML_ROOT.match(document)) else ""
    if resource := _RESOURCE_TYPE.search(document):
        return resource[1]
    return "".join(key[0].split()) if (key := _FIRST_KEY.match(document)) else ""
