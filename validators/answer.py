"""An answer as the checks see it."""

import re
from collections.abc import Callable
from typing import Any, Self, TypeVar

_T = TypeVar("_T")
_FURTHER_THOUGHTS = re.compile(r"(?:\s*<think>.*?(?:</think>|\Z))++", re.DOTALL)
# XML or JSON may begin on the fence's own line, straight after the language tag.
_OPENING_FENCE = re.compile(
    r'(`{3,}+|~{3,}+)(?: *+[a-zA-Z+/]*+ *+(?=<[?!A-Z]|<\w+[ :]\w|\[?\{\s*")|[^\n`]*\n)'
)


def split_reasoning(content: str) -> tuple[str, str]:
    """Reasoning and answer. Tags further inside an answer are part of that answer."""
    before, closed, after = content.partition("</think>")
    if (start := before.lstrip().removeprefix("\ufeff").lstrip()).startswith("<think>"):
        more = _FURTHER_THOUGHTS.match(after)
        end = more.end() if more else 0
        return (start.removeprefix("<think>") + after[:end]).strip(), after[end:].lstrip()
    # Some chat templates open the tag themselves, so the reply holds only its end.
    if closed and "<think>" not in before and not _is_quoted(before, after):
        return before.strip(), after.lstrip()
    return "", content


def _is_quoted(before: str, after: str) -> bool:
    """The place between the two is inside an XML comment or CDATA section."""
    return any(
        before.rfind(start) > before.rfind(end) and end in after.partition(start)[0]
        for start, end in (("<!--", "-->"), ("<![CDATA[", "]]>"))
    )


def unfence(text: str) -> tuple[str, int]:
    """The trimmed text without one enclosing code fence, and the number of lines cut above it."""
    start = len(text) - len(text.lstrip().removeprefix("\ufeff").lstrip())
    body = text[start:].rstrip()
    if opening := _OPENING_FENCE.match(body):
        inner = body[opening.end() :]
        unclosed = inner.rstrip(opening[1][0])
        if len(inner) - len(unclosed) >= len(opening[1]):
            start += opening.end() + len(unclosed) - len(unclosed.lstrip())
            body = unclosed.strip()
    return body, text.count("\n", 0, start)


class Shared:
    """Something that many checks read."""

    def __init__(self) -> None:
        self._derived: dict[Callable[[Any], Any], Any] = {}

    def derived(self, derive: Callable[[Self], _T]) -> _T:
        """`derive(self)`, computed once, so that all checks share one parse or search."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        result: _T = self._derived[derive]
        return result


class Answer(Shared):
    """The text of an answer, without its reasoning."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text.replace("\r\n", "\n")
        self.body, self.lines_above_body = unfence(self.text)
