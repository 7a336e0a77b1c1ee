"""Checks tags, under which a model is asked afresh."""

import re

from clinsuite.catalog.errors import InputError

_TAG = re.compile(r"\w[\w.:+-]{0,63}")


def checked_tag(tag: str | None) -> str:
    """Return the tag, or nothing for None. An empty one is an unset variable, and is refused."""
    if tag is not None and not _TAG.fullmatch(tag):
        raise InputError(
            f"{tag!r} is not a tag. A tag has 1 to 64 letters, digits, `_`, `.`, `:`, `+` and `-`, "
            "and starts with a letter or digit, such as friday or 2026-03-06."
        )
    return tag or ""


def split_tag(name: str) -> tuple[str, str]:
    """Return the name before its last `#` and the tag after it, if that can be a tag."""
    bare, _, tag = name.rpartition("#")
    return (bare, tag) if bare and _TAG.fullmatch(tag) else (name, "")
