"""Colours syntax line by line, so that a finding can stand below its line."""

from functools import cache
from html import escape
from typing import Any

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Literal, Name

LANGUAGES = ("xml", "json", "python")
MAX_UNCLOSED_COMMENTS = 20

_CLASSES = ((Name.Tag, "t"), (Keyword, "t"), (Name.Attribute, "a"), (Literal, "s"), (Comment, "c"))


def highlighted_lines(text: str, language: str) -> list[str]:
    """Return escaped HTML for each line of the text."""
    # The XML lexer searches the rest of the text again for the end of each of these.
    unclosed = text.count("<!") + text.count("<?") - text.count("-->") - text.count("?>")
    if language not in LANGUAGES or unclosed > MAX_UNCLOSED_COMMENTS:
        return escape(text, quote=False).split("\n")
    pieces = []
    for _, token, value in _lexer(language).get_tokens_unprocessed(text):
        value = escape(value, quote=False)
        if style := _class_of(token):
            start = f'<span class="{style}">'
            value = start + value.replace("\n", f"</span>\n{start}") + "</span>"
        pieces.append(value)
    return "".join(pieces).split("\n")


@cache
def _lexer(language: str) -> Lexer:
    return get_lexer_by_name(language)


@cache
def _class_of(token: Any) -> str:
    return next((name for family, name in _CLASSES if token in family), "")
