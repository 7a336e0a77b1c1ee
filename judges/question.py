"""Defines what a judge is asked, and the interface of the model that answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.judges.grades import JudgeInfo, Label, Usage
from clinsuite.judges.replies import Reply


class Statement(NamedTuple):
    """Holds a criterion as a judge reads it."""

    id: str
    text: str
    is_failure: bool
    is_harmful: bool = False


@dataclass(frozen=True)
class Question:
    """Holds what a judge is told of a case, beside the task and the answer."""

    criteria: Sequence[Statement] = ()
    expected: str = ""
    instruction: str = ""
    hint: str = ""


@dataclass(frozen=True)
class LabelledAnswer:
    name: str
    case: Case
    answer: str
    label: Label


class UnusableReply(Exception):
    """The reply holds no verdict. The judge is asked again, a bounded number of times."""


class NoVerdict(Exception):
    """The judge gave nothing usable, after retries."""

    def __init__(self, cause: str, usage: Usage, unreachable: bool) -> None:
        super().__init__(cause)
        self.usage, self.unreachable = usage, unreachable


class JudgeModel(Protocol):
    @property
    def info(self) -> JudgeInfo: ...

    async def ask(
        self, messages: list[Message], schema: dict[str, Any], accept: Callable[[Reply], object]
    ) -> Reply:
        """Return a reply for which `accept` raises no UnusableReply, or raise NoVerdict."""
