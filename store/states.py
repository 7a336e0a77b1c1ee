"""Describes a run's state, and what its attempt and grade were made from."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from clinsuite.catalog.cases import Case
from clinsuite.catalog.hashing import digest
from clinsuite.judges.core import observation_hash, rubric_hash
from clinsuite.judges.grades import Grade, JudgeInfo


class RunId(NamedTuple):
    """Names one run."""

    case_id: str
    request_hash: str
    contestant: int
    repeat: int

    @classmethod
    def of(cls, case: Case, contestant: int, repeat: int) -> "RunId":
        return cls(case.id, case.request_hash, contestant, repeat)


GradeState = Literal["graded", "vote_missing", "judge_error", "awaiting_judge"]
"""A grade's status, except that a score which lacks a judge's vote is `vote_missing`."""


class Basis(NamedTuple):
    """Identifies what a grade was made from, beside the answer."""

    rubric_hash: str
    fingerprint: str
    """The hash of the code and the settings that graded."""


class GuideState(NamedTuple):
    """Tells with which guides a case was last graded, so that reading needs none of their files."""

    hash: str = ""
    """What `Kind.load_guides` gave."""
    tx: str = ""
    """What the option `--tx` said."""
    problem: str = ""
    """Why the guides could not be loaded when that was last tried."""


class Observation(NamedTuple):
    """Identifies what `Attempt.observed` was made from. Both fields are empty if it has nothing."""

    inputs: str = ""
    """The hash of what counts in the case. With another one, the observation is void."""
    environment: str = ""
    """The hash of the code and the servers that ran the program. Empty from format 1."""


class RunState(NamedTuple):
    answer_key: str | None = None
    error: str = ""
    observation: Observation = Observation()
    basis: Basis | None = None
    panel: str = ""
    """The hash of the judges that voted, or empty."""
    grade: GradeState | None = None


def grade_state(grade: Grade) -> GradeState:
    lacks_vote = grade.needs_verdict or any(vote.error for vote in grade.votes)
    return "vote_missing" if grade.status == "graded" and lacks_vote else grade.status


def panel_hash(judges: Iterable[JudgeInfo]) -> str:
    members = sorted((judge.key, judge.name, judge.exam) for judge in judges)
    return digest(members)[:24] if members else ""


def valid_inputs(case: Case) -> tuple[str, str]:
    """Return the values of `Observation.inputs` with which an attempt at the case can be graded."""
    # Format 1 kept only the hash of the criteria, which covers the inputs.
    return (inputs, rubric_hash(case)) if (inputs := observation_hash(case)) else ("", "")
