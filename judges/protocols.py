"""What a grader offers, and what it needs of a judge model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, TypeVar

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Counts, Grade, JudgeInfo, Usage

_Case_contra = TypeVar("_Case_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class Served:
    """What the server says has answered. A field is empty where it says nothing."""

    model: str = ""
    fingerprint: str = ""
    """The provider's `system_fingerprint`, or a hash of a local model's file."""
    file: str = ""
    """The name of a local model's file."""
    revision: str = ""
    """The commit of the hub repository that a local model came from."""


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    reasoning: str = ""
    truncated: bool = False
    usage: Usage = Usage()
    withheld: bool = False
    """A content filter kept the answer back, wholly or in part."""
    served: Served = Served()


class UnusableReply(Exception):
    """A reply that holds no verdict. The judge is asked again, a bounded number of times."""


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
        """A reply for which `accept` does not raise UnusableReply. Raises NoVerdict."""


@dataclass(frozen=True)
class GradingOptions:
    """The user's settings that graders need. They travel to cluster workers."""

    check_files: tuple[Path, ...] = ()
    """Python files with the user's own checks."""
    fhir_server: str | None = None
    """The user's own FHIR server, for cohort code."""
    sandbox_model: str | None = None
    """An OpenAI-style endpoint that cohort code may call."""


class Grader(Protocol[_Case_contra]):
    """All that is particular to one kind of case."""

    slow: bool
    """`assess` waits for other processes, so it runs beside the event loop."""
    pooled: bool
    """The score of many grades is not the mean of their scores."""

    def rubric(self, case: _Case_contra) -> object:
        """JSON of all in the case that a grade depends on."""

    def uses_judge(self, case: _Case_contra) -> bool: ...

    def prepare(self, cases: Sequence[_Case_contra], options: GradingOptions) -> None:
        """Raises InputError where these cases cannot be graded here, before any call is paid."""

    def assess(self, case: _Case_contra, answer: str, options: GradingOptions) -> Grade:
        """All that needs no judge. A grade that is `awaiting_judge` goes on to the judges."""

    def metrics(self, counts: Counts) -> dict[str, float]:
        """Figures from 0 to 1, of counts added up over any grades. `score` is the headline."""

    def baselines(self, cases: Sequence[_Case_contra]) -> Mapping[str, Mapping[str, Grade]]:
        """Grades that need no model, by baseline and case id."""

    def lint(self, case: _Case_contra, options: GradingOptions) -> list[str]:
        """What is wrong with the case itself."""
