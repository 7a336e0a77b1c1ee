"""What a grader offers, and what it needs of a judge model."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.kind_registry import part_of
from clinsuite.judges.grades import SCORES, Counts, Decision, Grade, JudgeInfo, Label, Usage

_Case = TypeVar("_Case", bound=Case)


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
class Context:
    """The user's settings that graders need. They travel to cluster workers."""

    check_files: tuple[Path, ...] = ()
    """Python files with the user's own checks."""
    fhir_server: str | None = None
    """The user's own FHIR server, for cohort code."""
    sandbox_model: str | None = None
    """An OpenAI-style endpoint that cohort code may call."""


class Statement(NamedTuple):
    """A criterion as a judge reads it."""

    id: str
    text: str
    is_failure: bool


@dataclass(frozen=True)
class Question:
    """What a judge is told of a case, beside the task and the answer."""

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


class Kind(Generic[_Case]):
    """All that is particular to one kind of case. A new kind needs only `assess`."""

    slow = False
    pooled = False
    """The score of many grades is not the mean of their scores."""
    counts_behind: Callable[[str], Sequence[str]] | None = None
    """Names the counts that a metric rests on, where it does not cover every case."""
    rubric_form: tuple[str, int] | None = None
    """Goes into the hash of the criteria. Stores keep that hash, so it never changes."""

    def assess(self, case: _Case, answer: str, context: Context) -> Grade:
        """Grade all that needs no judge. A grade that is `awaiting_judge` goes on to the judges."""
        raise NotImplementedError

    def cut_off(self, case: _Case, answer: str, grade: Grade) -> Grade:
        return grade

    def rubric(self, case: _Case) -> object:
        """Return, as JSON, all in the case that a grade depends on."""
        return case.model_dump(mode="json", exclude=set(Case.model_fields), exclude_defaults=True)

    def prepare(self, cases: Sequence[_Case], context: Context) -> None:
        """Raise InputError if these cases cannot be graded here, before any call is paid."""

    def uses_own_checks(self, case: _Case) -> bool:
        """Return whether the grade depends on the user's code, which may read anything."""
        return False

    def question(self, case: _Case) -> Question | None:
        """Return what a judge is asked, or None if the case needs no judge."""
        return None

    def ceiling(self, case: _Case, decisions: Mapping[str, Decision]) -> Label:
        """Return the best label that these decisions on the criteria allow."""
        return "correct"

    def violated(self, case: _Case, grade: Grade) -> list[str]:
        """Return the ids in `grade.criteria` that count against the answer."""
        return []

    def with_label(self, grade: Grade, label: Label | None) -> Grade:
        """Return the grade under a judge's or a reviewer's label. None is a judge error."""
        score = SCORES[label] if label else 0.0
        counts = {"runs": 1, "score": score, "exact": float(label == "correct")}
        status = "graded" if label else "judge_error"
        changes = {"status": status, "label": label, "score": score, "counts": counts}
        return grade.model_copy(update=changes)

    def metrics(self, counts: Counts) -> dict[str, float]:
        """Return figures from 0 to 1 for counts added up over grades. `score` is the headline."""
        return {"score": counts.get("score", 0) / (counts.get("runs") or 1)}

    def baselines(self, cases: Sequence[_Case]) -> Mapping[str, Mapping[str, Grade]]:
        """Return grades that need no model, by baseline and case id."""
        return {}

    def labelled_answers(self, case: _Case) -> Iterable[LabelledAnswer]:
        """Return the case's own answers of known label, on which judges are measured."""
        return ()

    def lint(self, case: _Case, context: Context) -> list[str]:
        """Return what is wrong with the case itself."""
        return []


def kind_of(case: Case) -> Kind[Any]:
    kind: Kind[Any] = part_of(case.kind, "kind", "KIND")
    return kind


def rubric_hash(case: Case) -> str:
    """Return the hash of all in the case that a grade or an override depends on."""
    kind = kind_of(case)
    return digest(*(kind.rubric_form or [case.kind]), kind.rubric(case))
