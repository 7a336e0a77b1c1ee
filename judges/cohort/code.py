"""The Python in a model's answer."""

import re
import textwrap
from collections.abc import Iterator

from clinsuite.catalog.hashing import normalise

_CLASS = "FHIRResourceBundleGenerator"
_DEFINES = re.compile(rf"^(?:class {_CLASS}\b|{_CLASS} *=)", re.MULTILINE)
_STARTS_AS_CODE = re.compile(
    r"(?:[ \t]*+(?:#.*+)?\n)*+"
    r"""(?:\w++ *= |import \w|from [\w.]+ import |class \w|def \w|\"\"\"|''')"""
)
_OPENING = re.compile(
    r"(?:^[ \t]*+|(?<!`)(?=```python))(`{3,}+|~{3,}+)[ \t]*+(\w*+)[^\n`]*+\n", re.MULTILINE
)
# Generators hold prompts, and those hold fences.
_STRING_OR_FENCE = re.compile(
    r"""(\"\"\"|''')(?:\\[\s\S]|(?!\1)[\s\S])*+(?:\1)?"""
    r"""|(["'])(?:\\[\s\S]|(?!\2).)*+\2?|#.*|(?P<fence>`{3,}+|~{3,}+)"""
)


def code_in(answer: str) -> str:
    """The last block that defines the class, after any earlier blocks of imports and helpers."""
    text = normalise(answer)
    blocks = [] if _STARTS_AS_CODE.match(text) else list(_python_blocks(text))
    defining = [index for index, block in enumerate(blocks) if _DEFINES.search(block)]
    if not defining:
        return textwrap.dedent(text) if not blocks or _DEFINES.search(text) else blocks[-1]
    earlier = (b for b in blocks[: defining[-1]] if _STARTS_AS_CODE.match(b) and _CLASS not in b)
    return "\n".join([*earlier, blocks[defining[-1]]])


def _python_blocks(text: str) -> Iterator[str]:
    position = 0
    while opening := _OPENING.search(text, position):
        fence, language = opening[1], opening[2].lower()
        start = opening.end()
        is_python = language in {"py", "python", "python3"}
        if is_python or (not language and _STARTS_AS_CODE.match(text, start)):
            tokens = _STRING_OR_FENCE.finditer(text, start)
            end = next((t.start() for t in tokens if (t["fence"] or "").startswith(fence)), -1)
        else:
            end = text.find(fence, start)
        end = len(text) if end < 0 else end
        if is_python or not language:
            yield textwrap.dedent(text[start:end])
        position = end + len(fence)
