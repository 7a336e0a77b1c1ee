"""Extracts the Python from a model's answer.

That is the last block that defines the class, with the blocks that define names it lacks. Bare code
is taken whole.
"""

import builtins
import re
import symtable
import textwrap
from collections.abc import Iterator

from clinsuite.catalog.hashing import normalise

MAX_BLOCKS = 100

_CLASS = "FHIRResourceBundleGenerator"
_METHOD = "parse_clinical_text_to_fhir_bundle"
_ELISION = re.compile(r"(?:^|[:#])[ \t]*+(?:\.\.\.|…|pass\b)", re.MULTILINE)
_DEFINES = re.compile(rf"^(?:class {_CLASS}\b|{_CLASS} *=)", re.MULTILINE)
_STARTS_AS_CODE = re.compile(
    r"(?:[ \t]*+(?:#.*+)?\n)*+"
    r"""(?:\w++ *= |import \w|from [\w.]+ import |class \w|def \w|\"\"\"|''')"""
)
_FUTURE = re.compile(r"^from __future__ import .*\n", re.MULTILINE)
_STAR_IMPORT = re.compile(r"^from \S+ import \*", re.MULTILINE)
_OPENING = re.compile(
    r"(?:^[ \t]*+|(?<!`)(?=```python))(`{3,}+|~{3,}+)[ \t]*+(\w*+)[^\n`]*+\n", re.MULTILINE
)
# Generators hold prompts, and those hold fences.
_STRING_OR_FENCE = re.compile(
    r"""(\"\"\"|''')(?:\\[\s\S]|(?!\1)[\s\S])*+(?:\1)?"""
    r"""|(["'])(?:\\[\s\S]|(?!\2).)*+\2?|#.*|(?P<fence>`{3,}+|~{3,}+)"""
)


def code_in(answer: str) -> str:
    """Return the last block that defines the whole class, and those that define what it lacks."""
    text = normalise(answer)
    blocks = [] if _STARTS_AS_CODE.match(text) else list(_python_blocks(text))
    defining = [index for index, block in enumerate(blocks) if _DEFINES.search(block)]
    if not defining:
        return textwrap.dedent(text) if not blocks or _DEFINES.search(text) else blocks[-1]
    longest = max(len(blocks[index]) for index in defining)
    whole = [index for index in defining if not _is_excerpt(blocks[index], longest)]
    needed = _needed(blocks, whole[-1])
    code = "\n".join(blocks[index] for index in needed)
    return code if len(needed) == 1 else "".join(_FUTURE.findall(code)) + _FUTURE.sub("", code)


def _is_excerpt(block: str, longest: int) -> bool:
    """Return whether a much shorter definition of the class leaves something out."""
    leaves_out = _METHOD not in block or _ELISION.search(block)
    return 2 * len(block) < longest and bool(leaves_out)


def _needed(blocks: list[str], main: int) -> list[int]:
    """Return the indices of the main block and of the imports and helpers that it needs.

    Sketches and examples are left out, since they would fail code that is right.
    """
    others = [index for index, block in enumerate(blocks) if index != main and _CLASS not in block]
    if not others:
        return [main]
    nearest = sorted(others, key=lambda index: (index > main, abs(index - main)))[:MAX_BLOCKS]
    names = {index: _names(blocks[index]) for index in nearest}
    chosen = [main]
    defined, used = _names(blocks[main])
    while lacking := used - defined - vars(builtins).keys():
        offers = [index for index in names if names[index][0] & lacking]
        offers += [index for index in names if _STAR_IMPORT.search(blocks[index])]
        if not offers:
            break
        chosen.append(offers[0])
        more_defined, more_used = names.pop(offers[0])
        defined, used = defined | more_defined, used | more_used
    return sorted(chosen)


def _names(code: str) -> tuple[set[str], set[str]]:
    """Return the global names that the code defines and those that it uses. Nothing is run."""
    try:
        # Without its escapes: Python would print a warning for each invalid one.
        top = symtable.symtable(re.sub(r"\\.", "__", code), "answer", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set(), set()
    defined = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    used: set[str] = set()
    scopes = [top]
    while scopes:
        scope = scopes.pop()
        used |= {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
        scopes += scope.get_children()
    return defined, used


def _python_blocks(text: str) -> Iterator[str]:
    position = 0
    while opening := _OPENING.search(text, position):
        fence, language = opening[1], opening[2].lower()
        start = opening.end()
        is_python = language in {"py", "python", "python3"}
        if is_python or (not language and _STARTS_AS_CODE.match(text, start)):
            tokens = _STRING_OR_FENCE.finditer(text, start)
            end = next((t.start() for t in tokens if (t["fence"] or "").startswith(fence)), -1)
            end = _fence_after_comment(text, start, fence) if end < 0 else end
        else:
            end = text.find(fence, start)
        end = len(text) if end < 0 else end
        if is_python or not language:
            yield textwrap.dedent(text[start:end])
        position = end + len(fence)


def _fence_after_comment(text: str, start: int, fence: str) -> int:
    """Return the position of the last fence that ends a comment, or -1.

    This counts only where no other fence closes the block, as a comment may speak of fences.
    """
    comments = (t for t in _STRING_OR_FENCE.finditer(text, start) if t[0].startswith("#"))
    ends = [t.start() + t[0].rfind(fence) for t in comments if t[0].rstrip().endswith(fence)]
    return ends[-1] if ends else -1
