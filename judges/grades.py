"""Defines the grade of an answer. Stores keep it as JSON: add fields, never change them."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict

from clinsuite.catalog.base import Label as Label
from clinsuite.validators.evidence import Evidence as Evidence

LABELS: tuple[Label, ...] = get_args(Label)
"""From worst to best."""
SCORES: dict[Label, float] = {
    "not_answered": 0.0,
    "wrong": 0.0,
    "partial": 0.5,
    "mostly_correct": 0.8,
    "correct": 1.0,
}

NOT_CHECKED = ("profiles", "extensions", "value_sets", "code_systems", "rules")
"""The groups of `Grade.not_checked`."""

Counts = dict[str, float]
"""Figures of one grade that can be added up over grades."""


def lower(first: Label, second: Label) -> Label:
    return min(first, second, key=LABELS.index)


@dataclass(frozen=True, slots=True)
class Usage:
    """Counts the tokens, time and cost of calls. None means unknown, which is not 0."""

    calls: int = 0
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    seconds: float | None = 0.0
    cost: float | None = 0.0
    """US dollars."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.calls + other.calls,
            _sum(self.input_tokens, other.input_tokens),
            _sum(self.output_tokens, other.output_tokens),
            _sum(self.seconds, other.seconds),
            _sum(self.cost, other.cost),
        )


def _sum(first: Any, second: Any) -> Any:
    return None if first is None or second is None else first + second


@dataclass(frozen=True, slots=True)
class Decision:
    """Records whether a criterion's statement is true of the answer."""

    applies: bool | None
    evidence: tuple[Evidence, ...] = ()
    by: Literal["validator", "judge"] | None = None
    reason: str = ""
    """The judge's words."""


@dataclass(frozen=True, slots=True)
class JudgeInfo:
    name: str
    key: str
    """Hash of the judge's model, endpoint and settings."""
    exam: Literal["passed", "failed", "unexamined"] = "unexamined"
    model: str = field(default="", compare=False)
    """The model behind the name."""


@dataclass(frozen=True, slots=True)
class Vote:
    judge: JudgeInfo
    label: Label | None = None
    """As the judge gave it, before the ceiling. None where it gave no usable verdict."""
    reason: str = ""
    criteria: dict[str, Decision] | None = None
    error: str = ""
    unreachable: bool = False
    """The error lay with the endpoint, not in what the judge wrote."""
    usage: Usage = Usage()


class Grade(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    status: Literal["graded", "judge_error", "awaiting_judge"]
    score: float | None = None
    """0 to 1. None while a judge is awaited."""
    counts: Counts = {}
    """The figures that the kind adds up over grades. Empty while a judge is awaited."""
    label: Label | None = None
    """Only rubric cases have labels, ceilings, criteria and votes."""
    ceiling: Label | None = None
    harmful: bool | None = None
    """Whether the answer could harm a patient. None where nothing has decided that."""
    judge_decides_only_harm: bool = False
    """The validators have settled the score at 0 %, and left a harmful criterion open."""
    criteria: dict[str, Decision] = {}
    fhir_issues: tuple[Evidence, ...] = ()
    """Why the answer is not valid FHIR, where the case asks for that."""
    not_checked: dict[str, tuple[str, ...]] = {}
    """By group, what the answer uses and the validator had no definition of."""
    broken_rules: tuple[Evidence, ...] = ()
    """One finding for each rule of a profile that the answer breaks."""
    wrong_codes: tuple[tuple[str, str], ...] = ()
    """Each wrong code, after its system or else the name of its element."""
    votes: tuple[Vote, ...] = ()
    reason: str = ""
    """The judge's reason, or why it gave no verdict."""
    details: dict[str, Any] = {}
    """Further results, as JSON in a form that the kind chooses."""

    @property
    def needs_verdict(self) -> bool:
        return self.status == "awaiting_judge" or (
            self.judge_decides_only_harm and self.harmful is None
        )

    @property
    def judge_usage(self) -> Usage:
        return sum((vote.usage for vote in self.votes), Usage())
