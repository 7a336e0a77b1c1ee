"""Words messages and numbers in a report's language."""

import math
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, get_args

from clinsuite.catalog.base import Language
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.kind_registry import PACKAGES, folder_of
from clinsuite.judges.grades import Usage
from clinsuite.reports.document import Number
from clinsuite.reports.statistics import Span

MESSAGES = Path(__file__).parent / "messages"
NO_FIGURE = "–"

_GERMAN_DIGITS = str.maketrans(",.", ".,")


class Words:
    """`words("file.entry", n=3)` words the table `[entry]` of `messages/file.toml`.

    A table has the keys de, en and zh. Where `n` is 1, `de_one` and `en_one` come first.
    """

    def __init__(self, language: str) -> None:
        known: dict[str, Language] = {name: name for name in get_args(Language)}
        if language.lower() not in known:
            raise InputError(f"Unknown report language {language!r}. Known: {', '.join(known)}.")
        self.language = known[language.lower()]
        self._percent_sign = " %" if self.language == "de" else "%"

    def __call__(self, key: str, /, **args: object) -> str:
        entry = _entry(key)
        text = entry[self.language]
        if not args:
            return text
        if args.get("n") == 1:
            text = entry.get(f"{self.language}_one", text)
        return text.format_map(
            {name: self.decimal(arg) if type(arg) is int else arg for name, arg in args.items()}
        )

    def listed(self, parts: Iterable[str]) -> str:
        return self("report.separator").join(parts)

    def sentences(self, parts: Iterable[str]) -> str:
        return ("" if self.language == "zh" else " ").join(parts)

    def decimal(self, value: float, places: int = 0) -> str:
        # Halves round up, as readers expect, whichever side of them the binary value lies on.
        text = f"{abs(value) + 1e-9:,.{places}f}"
        sign = "−" if value < 0 and text.strip("0.,") else ""
        return sign + (text.translate(_GERMAN_DIGITS) if self.language == "de" else text)

    def percent(self, share: float | None) -> str:
        return NO_FIGURE if share is None else self._hundredths(share) + self._percent_sign

    def span(self, span: Span | None) -> str:
        return f"{self._hundredths(span[0])}–{self.percent(span[1])}" if span else NO_FIGURE

    def points(self, difference: float) -> str:
        """Format a difference of two shares in percentage points, with its sign."""
        text = self.decimal(100 * difference, 1)
        return f"+{text}" if difference > 0 and text.strip("0.,") else text

    def points_span(self, span: Span) -> str:
        return self("report.from_to", low=self.points(span[0]), high=self.points(span[1]))

    def money(self, dollars: float | None) -> str:
        if dollars is None:
            return self("report.unknown")
        places = max(2, min(1 - math.floor(math.log10(dollars)), 7)) if dollars > 0 else 2
        return self("report.dollars", amount=self.decimal(dollars, places))

    def tokens(self, usage: Usage) -> str:
        """Format the input and output tokens."""
        counts = (usage.input_tokens, usage.output_tokens)
        if counts == (None, None):
            return self("report.unknown")
        return " / ".join(self.count_cell(count).text for count in counts)

    def percent_cell(self, share: float | None, heat: bool = False) -> Number:
        return Number(self.percent(share), share, share if heat else None)

    def span_cell(self, span: Span | None) -> Number:
        return Number(self.span(span), span[0] if span else None)

    def count_cell(self, count: float | None, places: int = 0) -> Number:
        """Return a cell with the count. None shows as unknown, which is not 0."""
        text = self("report.unknown") if count is None else self.decimal(count, places)
        return Number(text, count)

    def money_cell(self, dollars: float | None) -> Number:
        return Number(self.money(dollars), dollars)

    def _hundredths(self, share: float) -> str:
        # Rounding must not turn one miss in thousands into a perfect score.
        share = min(share, 0.999) if share < 1 - 1e-9 else share
        # Nor must it turn one harmful answer in thousands into none.
        return self.decimal(100 * (max(share, 0.001) if share > 1e-9 else share), 1)


@cache
def _entry(key: str) -> dict[str, str]:
    file, _, entry = key.partition(".")
    texts: dict[str, str] = _messages(file)[entry]
    return texts


def message_file(name: str) -> Path:
    """Return the file of the messages whose keys start with this name, which may be a kind's."""
    return folder_of(name) / "messages.toml" if name in PACKAGES else MESSAGES / f"{name}.toml"


@cache
def _messages(file: str) -> dict[str, Any]:
    with message_file(file).open("rb") as source:
        return tomllib.load(source)
