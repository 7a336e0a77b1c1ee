"""What the store hands to its readers."""

from dataclasses import dataclass
from typing import Literal

from clinsuite.judges.grades import Grade, Label
from clinsuite.judges.protocols import Reply

Status = Literal["graded", "judge_error", "awaiting_judge", "call_failed"]


@dataclass(frozen=True, eq=False)
class Contestant:
    """A model under one set of settings. Results of two contestants are never mixed."""

    id: int
    name: str
    """As the user gave it."""
    title: str
    """Unique: the name, and where that name ran under several settings, what tells them apart."""
    key: str
    """Hash of model, endpoint and sampling. Equals `JudgeInfo.key` where it judged itself."""
    model: str
    endpoint: str
    sampling: dict[str, object]
    track: Literal["A", "B"] | None
    billion_parameters: float | None


@dataclass(frozen=True, slots=True)
class Override:
    label: Label
    reason: str
    author: str = ""


@dataclass(frozen=True, slots=True)
class Run:
    """One answer of one contestant to the current prompt of one case."""

    case: str
    contestant: Contestant
    repeat: int
    """From 1."""
    status: Status
    answer_key: str = ""
    answer: Reply | None = None
    """None where the call failed."""
    answered_at: str = ""
    """UTC, ISO 8601."""
    version: str = ""
    """The release of clinsuite that asked."""
    error: str = ""
    """Why the call failed."""
    grade: Grade | None = None
    """With the override applied. None where the answer has no grade under the current rubric."""
    override: Override | None = None
    overruled: Label | None = None
    """The label before the override."""


@dataclass(frozen=True, slots=True)
class Stale:
    """Results that are kept and count in no score."""

    case: str
    contestant: Contestant
    cause: Literal["prompt_changed", "rubric_changed", "case_removed"]
    runs: int
