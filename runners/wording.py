"""Words what a run tells the user. The cause of a fault is quoted as it is stored."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from clinsuite.catalog.phrases import Phrase, in_each_language


def phrase(key: str, /, **args: object) -> Phrase:
    """Return the entry of `messages.toml` with this key. An argument may be a phrase itself."""

    def word(lang: str) -> str:
        own = {name: a.text(lang) if isinstance(a, Phrase) else a for name, a in args.items()}
        return str(_messages()[key][lang].format_map(own))

    return in_each_language(word)


@cache
def _messages() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("messages.toml").read_text("utf-8"))
