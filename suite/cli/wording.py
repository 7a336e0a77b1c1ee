"""Words the terminal's own sentences in the one language of the running command."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from clinsuite import InputError

LANGUAGES = ("de", "en", "zh")
DEFAULT = "en"
"""It is the language of `--help` and of errors too."""

_language = DEFAULT


def speak(lang: str | None) -> str:
    """Set the language of all that is printed from here on, and return it."""
    global _language
    chosen = DEFAULT if lang is None else lang.lower()
    if chosen not in LANGUAGES:
        raise InputError(f"Unknown report language {lang!r}. Known: {', '.join(LANGUAGES)}.")
    _language = chosen
    return chosen


def words(key: str, /, **args: object) -> str:
    """Return the entry of `messages.toml` with this key."""
    text: str = _messages()[key][_language]
    return text.format_map({name: worded(arg) for name, arg in args.items()})


def worded(text: object) -> object:
    """Return a text of the API in the terminal's language, if it has other wordings."""
    return text.text(_language) if isinstance(text, str) and hasattr(text, "text") else text


def dollars(amount: float | None) -> str:
    if amount is None:
        return words("unknown")
    return words("dollars", amount=f"{amount:.4f}".replace(".", words("decimal_mark")))


@cache
def _messages() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("messages.toml").read_text("utf-8"))
