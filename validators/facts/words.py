"""Looks up the words of facts, in German, English and Chinese."""

import difflib
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

LANGUAGES = ("de", "en", "zh")


@cache
def _tables() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def folded(text: str) -> str:
    """Return the text without differences of letter case, width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


@cache
def keys_by_word(table: str) -> dict[str, str]:
    rows = _tables()[table]
    spelled = {folded(word): key for key, words in rows.items() for word in words}
    return spelled | {folded(key): key for key in rows}


def key_of(table: str, written: str) -> str | None:
    return keys_by_word(table).get(folded(written))


def required_key(table: str, written: str) -> str:
    """Return the key of a word in a case, or raise ValueError with those that are known."""
    if key := key_of(table, written):
        return key
    if near := difflib.get_close_matches(folded(written), keys_by_word(table), n=1):
        raise ValueError(f"{written!r} is not known. Did you mean {near[0]!r}?")
    known = ", ".join(words[1] for words in _tables()[table].values())
    raise ValueError(f"{written!r} is not known. Write one of: {known}")


def word(table: str, key: str, language: str) -> str:
    """Return the word that reports show, or the key itself where there is none."""
    words = _tables()[table].get(key)
    return words[LANGUAGES.index(language)] if words else key
