"""Defines what every reader hands on: cases not yet written, and what it could not convert."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, get_args

from clinsuite.catalog.arguments import conform_fields
from clinsuite.catalog.base import Language
from clinsuite.catalog.errors import InputError

if TYPE_CHECKING:
    from clinsuite.running.result import RunResult

MAX_CASES = 100_000
JUDGE_INSTRUCTION = {
    "de": "Entscheide jedes offene Kriterium allein anhand der Antwort.",
    "en": "Decide each open criterion from the answer alone.",
    "zh": "仅根据回答判定每条待定标准。",
}

_LANGUAGE_NAMES = {
    **dict.fromkeys(("deutsch", "german", "德语"), "de"),
    **dict.fromkeys(("englisch", "english", "英语", "英文"), "en"),
    **dict.fromkeys(("chinesisch", "chinese", "中文", "汉语"), "zh"),
}


class Unconvertible(Exception):
    """One row, test or assertion has no equivalent here. The rest of the file goes on."""


@dataclass(frozen=True)
class ImportOptions:
    series: int | None = None
    """By default, the cases get a new series from 101."""
    prefix: str | None = None
    """It is put before every id. Cases without an id get the file's name by default."""
    language: str | None = None
    check: str | None = None
    prompt: str | None = None
    """This is the template for promptfoo tests."""
    rules: Path | None = None
    threshold: float | None = None
    update: bool = False
    """Apply the file to the cases that it gave before."""
    encoding: str | None = None
    first_option: int | None = None
    """An answer names the first option by this number, 0 or 1."""

    REMEMBERED: ClassVar = ("prefix", "language", "check", "first_option")

    def __post_init__(self) -> None:
        conform_fields(self)

    @property
    def remembered(self) -> dict[str, str]:
        """Return the options that an update takes over."""
        given = {name: getattr(self, name) for name in self.REMEMBERED}
        return {name: str(value) for name, value in given.items() if value is not None}


@dataclass(frozen=True)
class Draft:
    place: str
    id: str
    """It is empty where the source gives none, and the case is then named after its `number`."""
    number: str
    prompt: str
    fields: dict[str, Any]
    """They are those of a case's YAML file. A criterion's `text` and the judge's `instruction`
    may be given by language, as `{"de": …, "en": …, "zh": …}`."""
    answers: Sequence[str] = ()
    """These texts of the file may serve as the reference answer."""
    wrong_answers: Sequence[str] = ()


@dataclass(frozen=True)
class Omission:
    place: str
    reason: str


@dataclass
class Imported:
    cases: list[str] = field(default_factory=list)
    """These are the ids of the cases written, or of those whose answers were stored."""
    omissions: list[Omission] = field(default_factory=list)
    """They say what did not arrive."""
    remarks: list[str] = field(default_factory=list)
    """They say what arrived with a difference, or has no bearing on a case."""
    folder: Path | None = None
    """The cases were written here."""
    answers: int = 0
    new: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)
    """An update no longer found the rows of these cases."""
    grading: "RunResult | None" = None
    """It tells how the imported answers scored. A file of cases has none."""

    def omit(self, place: str, reason: object) -> None:
        self.omissions.append(Omission(place, str(reason)))

    def remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)

    @contextmanager
    def converting(self, place: str) -> Iterator[None]:
        """List a failure inside the block as an omission."""
        try:
            yield
        except (Unconvertible, InputError) as error:
            self.omit(place, error)


def stated_language(own: object, id: str, option: str | None) -> str | None:
    suffix = next((code for code in get_args(Language) if id.endswith(f"_{code}")), None)
    text = str(own or suffix or option or "").strip().lower()
    return _LANGUAGE_NAMES.get(text, re.sub(r"[-_][a-z]{2,4}$", "", text)) or None


def agrees_with(reference: str) -> dict[str, Any]:
    return {
        "text": {
            "de": "Die Antwort geht auf die Frage ein und widerspricht keiner Aussage dieser "
            f"Musterlösung. Sie darf weniger oder mehr sagen.\n{reference}",
            "en": "The answer addresses the question and contradicts no fact of this reference. "
            f"It may say less or more.\n{reference}",
            "zh": "回答针对所提问题，且不与以下参考答案中的任何事实矛盾。"
            f"内容可多可少。\n{reference}",
        }
    }
