"""What every reader hands on: cases not yet written, and what it could not convert."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from clinsuite.catalog.base import Language
from clinsuite.catalog.errors import InputError

MAX_CASES = 100_000


class Unconvertible(Exception):
    """One row, test or assertion has no equivalent here. The rest of the file goes on."""


@dataclass(frozen=True)
class Draft:
    place: str
    id: str
    """Empty where the source gives none: the case is then named after its `number`."""
    number: str
    prompt: str
    fields: dict[str, Any]
    """As in a case's YAML file. A criterion's `text` and the judge's `instruction` may be given
    by language, as `{"de": …, "en": …, "zh": …}`."""


@dataclass(frozen=True)
class Omission:
    place: str
    reason: str


@dataclass
class Imported:
    cases: list[str] = field(default_factory=list)
    """The ids of the cases written, or of those whose answers were stored."""
    omissions: list[Omission] = field(default_factory=list)
    """What did not arrive."""
    remarks: list[str] = field(default_factory=list)
    """What arrived with a difference, or has no bearing on a case."""
    folder: Path | None = None
    """Where the cases were written."""
    answers: int = 0

    def omit(self, place: str, reason: object) -> None:
        self.omissions.append(Omission(place, str(reason)))

    def remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)

    @contextmanager
    def converting(self, place: str) -> Iterator[None]:
        """Lists a failure inside as an omission."""
        try:
            yield
        except (Unconvertible, InputError) as error:
            self.omit(place, error)


def stated_language(own: object, id: str, option: str | None) -> str | None:
    suffix = next((code for code in get_args(Language) if id.endswith(f"_{code}")), None)
    return str(own or suffix or option or "").strip().lower() or None


def judged(criteria: list[dict[str, Any]]) -> dict[str, Any]:
    """The field `judge`, where a criterion has no checks."""
    needed = any("checks" not in criterion for criterion in criteria)
    instruction = {
        "de": "Entscheide jedes offene Kriterium allein anhand der Antwort.",
        "en": "Decide each open criterion from the answer alone.",
        "zh": "仅根据回答判定每条待定标准。",
    }
    return {"judge": {"instruction": instruction}} if needed else {}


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
