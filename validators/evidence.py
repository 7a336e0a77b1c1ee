"""Records what a check found, in a form that any report language can word."""

import tomllib
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from clinsuite.validators import parser_words

MAX_QUOTED_CHARACTERS = 400
MESSAGE_FILES: dict[str, Path] = {}
"""A kind that words evidence of its own enters its file here, under the keys' first part."""


@dataclass(frozen=True, slots=True)
class Evidence:
    key: str
    """`file.entry` names the table `[entry]` in `messages/file.toml`. Stores keep it."""
    args: dict[str, str] = field(default_factory=dict)
    line: int | None = None
    path: str = ""

    def message(self, language: str) -> str:
        args = self.args
        if name := parser_words.FIELDS.get(self.key):
            args = args | {name: parser_words.translated(args[name], language)}
        return _template(self.key, language).format_map(args)

    def text(self, language: str) -> str:
        """Return the message with its place. A file's entry `with-line` can set their order."""
        file = self.key.partition(".")[0]
        if self.line and "with-line" in _messages(file):
            worded = _template(f"{file}.with-line", language)
            return worded.format(line=self.line, message=self.message(language))
        place = place_name(self.line, self.path, language)
        return f"{self.message(language)} ({place})" if place else self.message(language)


def evidence(key: str, *, line: int | None = None, path: str = "", **args: object) -> Evidence:
    return Evidence(key, {name: _quoted(value) for name, value in args.items()}, line, path)


@dataclass(frozen=True, slots=True)
class Finding:
    holds: bool | None
    """None is undecided."""
    evidence: tuple[Evidence, ...] = ()
    open_to: frozenset[bool] = frozenset({True, False})
    """These are the values that a judge may give an undecided finding."""
    presumed: bool | None = None
    """An undecided finding has this value if the checks that could not read the answer fail."""

    @property
    def reported(self) -> bool | None:
        return self.presumed if self.holds is None else self.holds

    def can_be(self, value: bool) -> bool:
        """Return whether the finding has this value, or a judge may give it."""
        return value in self.open_to if self.holds is None else self.holds is value


def unreadable(*why: Evidence) -> Finding:
    """Return the finding on an answer that lacks the document, which no judge can make up for.

    Without evidence, it leaves the fault to the criterion that is about the document's form.
    """
    return Finding(None, why, frozenset(), False if why else None)


def unclear(*why: Evidence) -> Finding:
    """Return a finding that does not hold, although only a judge can tell that it fails."""
    return Finding(None, why, frozenset({False}), False)


def _quoted(value: object) -> str:
    text = str(value)
    return text if len(text) <= MAX_QUOTED_CHARACTERS else text[:MAX_QUOTED_CHARACTERS] + "…"


@lru_cache(maxsize=4096)
def place_name(line: int | None, path: str, language: str) -> str:
    worded = _template("general.line", language).format(line=line) if line else ""
    return ", ".join(filter(None, [worded, path]))


@cache
def _template(key: str, language: str) -> str:
    file, _, entry = key.partition(".")
    return _messages(file)[entry][language]


@cache
def _messages(file: str) -> dict[str, dict[str, str]]:
    with MESSAGE_FILES.get(file, Path(__file__).parent / "messages" / f"{file}.toml").open(
        "rb"
    ) as source:
        return tomllib.load(source)
