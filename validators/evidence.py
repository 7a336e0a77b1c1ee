"""What a check found, in a form that any report language can word."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

MAX_QUOTED_CHARACTERS = 400


@dataclass(frozen=True, slots=True)
class Evidence:
    key: str
    """`file.entry` names the table `[entry]` in `messages/file.toml`. Stores keep it."""
    args: dict[str, str] = field(default_factory=dict)
    line: int | None = None
    path: str = ""

    def message(self, language: str) -> str:
        file, _, entry = self.key.partition(".")
        return _messages(file)[entry][language].format_map(self.args)

    def text(self, language: str) -> str:
        """The message with its place."""
        line = _messages("general")["line"][language].format(line=self.line) if self.line else ""
        place = ", ".join(filter(None, [line, self.path]))
        return f"{self.message(language)} ({place})" if place else self.message(language)


def evidence(key: str, *, line: int | None = None, path: str = "", **args: object) -> Evidence:
    return Evidence(key, {name: _quoted(value) for name, value in args.items()}, line, path)


@dataclass(frozen=True, slots=True)
class Finding:
    holds: bool | None
    """None leaves the question to the judge."""
    evidence: tuple[Evidence, ...] = ()


def _quoted(value: object) -> str:
    text = str(value)
    return text if len(text) <= MAX_QUOTED_CHARACTERS else text[:MAX_QUOTED_CHARACTERS] + "…"


@cache
def _messages(file: str) -> dict[str, dict[str, str]]:
    with (Path(__file__).parent / "messages" / f"{file}.toml").open("rb") as source:
        return tomllib.load(source)
