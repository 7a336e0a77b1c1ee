"""Defines the core types. A kind solves a case into an attempt, and assesses that into a grade.

Case ──solve──▶ Attempt ──assess──▶ Grade ──judge──▶ Grade
"""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.kind_registry import part_of
from clinsuite.catalog.urls import without_secrets
from clinsuite.judges.grades import SCORES, Counts, Decision, Grade, Label, Usage
from clinsuite.judges.question import LabelledAnswer, Question
from clinsuite.judges.replies import Reply, Served
from clinsuite.validators.fhir.guides import FhirSetup
from clinsuite.validators.reasoning import split_reasoning

_Case = TypeVar("_Case", bound=Case)
_T = TypeVar("_T")

StopReason = Literal["finished", "token_limit", "step_limit", "withheld"]


@dataclass(frozen=True, slots=True)
class Attempt:
    """Holds all that a kind may see of a run when it assesses it."""

    answer: str
    """The last reply without its reasoning. The start of a withheld reply is no answer."""
    reasoning: str = ""
    stop: StopReason = "finished"
    messages: Sequence[Message] = ()
    """The messages as they were sent and received. Empty where they are not known."""
    observed: Any = None
    """JSON of what the kind saw while it solved the case, such as the patients that code found."""
    usage: Usage = Usage()
    served: Served = Served()

    @classmethod
    def of(cls, reply: Reply, sent: Sequence[Message] = ()) -> Self:
        """Return the attempt that ends with this reply to these messages."""
        # Without its message, a reply that has reasoning was split before it was stored.
        more, answer = split_reasoning(reply.text, bool(reply.reasoning and not reply.message))
        stop: StopReason = "token_limit" if reply.truncated else "finished"
        return cls(
            "" if reply.withheld else answer,
            "\n\n".join(filter(None, [reply.reasoning, more])),
            "withheld" if reply.withheld else stop,
            [*sent, reply.message] if reply.message else (),
            usage=reply.usage,
            served=reply.served,
        )


@dataclass(frozen=True)
class Context:
    """Holds what solving and assessing need from outside the case. It goes to other processes."""

    check_files: tuple[Path, ...] = ()
    """Python files with the user's own checks."""
    fhir_server: str | None = None
    """The user's own FHIR server, for a program that a model wrote."""
    sandbox_model: str | None = None
    """An OpenAI-style endpoint that such a program may call."""
    fhir: FhirSetup = FhirSetup()
    """Where guides come from, which always apply, and how codes are checked."""
    tx: str | None = None
    """What `--tx` says, which `fhir` already has. The store keeps it for commands without it."""


class Generate(Protocol):
    """Calls the contestant, as nothing else may. A stored call is replayed, not paid again."""

    async def __call__(
        self, messages: Sequence[Message], tools: Sequence[Mapping[str, Any]] = ()
    ) -> Reply: ...


@dataclass(frozen=True)
class Host:
    """Holds what a function that runs a model's program gets from the runner."""

    context: Context = Context()
    stop: threading.Event = field(default_factory=threading.Event)
    """Set when nobody waits for the result any more."""
    ask_model: Callable[[list[Message], dict[str, Any]], dict[str, Any]] | None = None
    """Gives the chat completion for a program's messages and parameters, if it has a model."""


class RunProgram(Protocol):
    """Calls `function(*arguments, host)` beside the event loop, here or on a cluster."""

    @property
    def context(self) -> Context: ...

    async def __call__(self, function: Callable[..., _T], *arguments: Any) -> _T: ...


class Kind(Generic[_Case]):
    """Defines how one kind of case is solved and graded. A new kind needs only `assess`."""

    observes = False
    """Whether `solve` runs a program, and `assess` needs what it saw."""
    converses = False
    """Whether what `solve` observes goes back to the model. Other code then observes nothing
    anew, since a changed tool result would have to be paid for again."""
    pooled = False
    """Whether the score of many grades comes from their added counts, not their mean score."""
    counts_behind: Callable[[str], Sequence[str]] | None = None
    """Names the counts that a metric rests on, where it does not cover every case."""
    rubric_form: tuple[str, int] | None = None
    """Goes into the hash of the criteria. Stores keep that hash, so it never changes."""

    async def solve(self, case: _Case, generate: Generate, run: RunProgram) -> Attempt:
        """Do all that calls a model or runs code."""
        return Attempt.of(await generate(case.messages), case.messages)

    def assess(self, case: _Case, attempt: Attempt, context: Context) -> Grade:
        """Grade from the arguments alone. A grade that `needs_verdict` goes on to a judge."""
        raise NotImplementedError

    def observation_inputs(self, case: _Case) -> object:
        """Return, as JSON, all in the case that `Attempt.observed` depends on."""
        return self.rubric(case)

    def has_paid_calls(self, attempt: Attempt) -> bool:
        """Return whether a program called a model while this attempt was observed."""
        return False

    def rubric(self, case: _Case) -> object:
        """Return, as JSON, all in the case that a grade depends on."""
        return case.model_dump(mode="json", exclude=set(Case.model_fields), exclude_defaults=True)

    def prepare(self, cases: Sequence[_Case], context: Context) -> None:
        """Raise InputError if these cases cannot be graded here, before any call is paid."""

    def uses_own_checks(self, case: _Case) -> bool:
        """Return whether the grade depends on the user's code, which may read anything."""
        return False

    def uses_guides(self, case: _Case, context: Context) -> bool:
        """Return whether the grade depends on implementation guides or the terminology setting."""
        return False

    def load_guides(self, case: _Case, context: Context) -> str:
        """Load them and return their hash, or raise InputError. No time limit applies."""
        return ""

    def question(self, case: _Case) -> Question | None:
        """Return what a judge is asked, or None if the case needs no judge."""
        return None

    def ceiling(self, case: _Case, decisions: Mapping[str, Decision]) -> Label:
        """Return the best label that these decisions on the criteria allow."""
        return "correct"

    def offered_tools(self, case: _Case) -> Sequence[object]:
        """Return the definitions of the tools that the case itself offers."""
        return ()

    def max_steps(self, case: _Case) -> int:
        """Return how many replies a run may take."""
        return 1

    def marks_harm(self, case: _Case) -> bool:
        """Return whether an answer to the case can be found harmful."""
        return False

    def harms(self, case: _Case, decisions: Mapping[str, Decision]) -> list[str]:
        """Return the ids of the harmful criteria that these decisions find violated."""
        return []

    def violated(self, case: _Case, grade: Grade) -> list[str]:
        """Return the ids in `grade.criteria` that count against the answer."""
        return []

    def with_label(self, grade: Grade, label: Label | None) -> Grade:
        """Return the grade under a judge's or a reviewer's label. None is a judge error."""
        score = SCORES[label] if label else 0.0
        counts = {"runs": 1, "score": score, "exact": float(label == "correct")}
        status = "graded" if label else "judge_error"
        changes = {"status": status, "label": label, "score": score, "counts": counts}
        # A harmful answer is wrong, so any other label says that it is not harmful.
        cleared = {"harmful": False} if grade.harmful and label != "wrong" else {}
        return grade.model_copy(update=changes | cleared)

    def metrics(self, counts: Counts) -> dict[str, float]:
        """Return figures from 0 to 1 for counts added up over grades. `score` is the headline."""
        return {"score": counts.get("score", 0) / (counts.get("runs") or 1)}

    def baselines(self, cases: Sequence[_Case]) -> Mapping[str, Mapping[str, Grade]]:
        """Return grades that need no model, by baseline and case id."""
        return {}

    def labelled_answers(self, case: _Case) -> Iterable[LabelledAnswer]:
        """Return the case's own answers of known label, on which judges are measured."""
        return ()

    def lint(self, case: _Case, grade: Callable[[str], Grade], context: Context) -> list[str]:
        """Return what is wrong with the case itself. `grade` solves and assesses a reply."""
        return []


def kind_of(case: Case) -> Kind[Any]:
    kind: Kind[Any] = part_of(case.kind, "kind", "KIND")
    return kind


def rubric_hash(case: Case, guides: str = "") -> str:
    """Return the hash of all that a grade or an override depends on in the case and its guides."""
    kind = kind_of(case)
    return digest(*(kind.rubric_form or [case.kind]), kind.rubric(case), *filter(None, [guides]))


def observation_hash(case: Case) -> str:
    """Return the hash of the case's `observation_inputs`, or nothing if it observes nothing."""
    kind = kind_of(case)
    return digest(kind.observation_inputs(case)) if kind.observes else ""


def tx_name(tx: str | None) -> str:
    """Return the terminology setting as a store may keep it, without a server's login."""
    return without_secrets(tx or "").rstrip("/")
