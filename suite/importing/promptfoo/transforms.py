"""Reads the transforms that checks can stand in for: trimming, and a change of letter case.

Any other transform is a lost assertion, since the case would be easier without it.
"""

import re
from collections.abc import Callable

from clinsuite.importing.drafts import Unconvertible

Recase = Callable[[str], str]

_STEP = (
    r"\s*\??\.(?:(?:trim(?:Start|End|Left|Right)?|toString|to(?:Lower|Upper)Case)\(\s*\)"
    r"""|replace\(/\^\\s\+\|\\s\+\$/g,\s*(?:''|"")\))"""
)
_OUTPUT = r"""output|String\(output\)|`\$\{output\}`|\(output\s*(?:\|\||\?\?)\s*(?:''|"")\)"""
_CHAIN = re.compile(rf"(?:return\s+)?(?:{_OUTPUT})(?:{_STEP})*\s*;?")


def recasing(*transforms: object) -> Recase | None:
    """Return the change of letter case that the transforms end with, or None if they only trim."""
    recase: Recase | None = None
    for code in filter(None, transforms):
        if not _CHAIN.fullmatch(str(code).strip()):
            raise Unconvertible("a `transform` that does more than trim is code, which is not run")
        for case in re.findall("Lower|Upper", str(code)):
            recase = str.lower if case == "Lower" else str.upper
    return recase
