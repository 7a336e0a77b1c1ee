"""Adds up one contestant's runs on one case as they stream past."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import Attempt, kind_of
from clinsuite.judges.grades import SCORES, Counts, Grade, JudgeInfo, Usage
from clinsuite.reports.document import Inline, Link
from clinsuite.reports.fact_scores import CountsByKind
from clinsuite.reports.refusals import is_refusal
from clinsuite.reports.statistics import Span, tidy
from clinsuite.store.records import Contestant, Run

Panel = tuple[JudgeInfo, ...]
"""The judges of one run."""
Mistake = tuple[str, ...]
"""What is equal in runs that make the same mistake."""
REFUSAL: Mistake = ("refusal",)
"""It stands in for all mistakes of a run that makes no attempt."""


@dataclass(slots=True)
class Sighting:
    """Counts the runs that make one mistake, and keeps the first as an example."""

    detail: object
    repeat: int
    runs: int = 0


@dataclass(slots=True)
class Tally:
    case: Case
    contestant: Contestant
    scores: dict[int, float] = field(default_factory=dict)
    """The graded runs' scores by repeat, judge errors included."""
    totals: Counts = field(default_factory=dict)
    marks: dict[str, int] = field(default_factory=dict)
    """How many runs have each of the kind's marks."""
    refusals: tuple[int, ...] = ()
    """The repeats that make no attempt."""
    refusal_marks: dict[str, int] | None = None
    """Their share of `marks`."""
    mistakes: dict[Mistake, Sighting] = field(default_factory=dict)
    links: dict[int, Link] = field(default_factory=dict)
    """By repeat, where the case's pages show the runs that are examples of a mistake."""
    not_checked: dict[tuple[str, str], int] = field(default_factory=dict)
    """In how many runs something was not checked, by its group and name."""
    facts: CountsByKind = field(default_factory=dict)
    harmful: int = 0
    harmless: int = 0
    harms: list[tuple[Link, Inline]] = field(default_factory=list)
    """For each harmful run, where the case's pages show it, and the evidence."""
    valid_fhir: int = 0
    invalid_fhir: int = 0
    """Both count only where the case asks for valid FHIR. An empty answer is not valid."""
    oldest_answer: str | None = None
    guides_missing: str = ""
    open: int = 0
    """Answers without a score: they await a judge, or a check failed."""
    open_ceilings: float = 0.0
    """The most that the open runs can score together."""
    failed_checks: int = 0
    judge_errors: int = 0
    error_ceilings: float = 0.0
    """The most that the judge errors could have scored together."""
    failed_calls: int = 0
    missing: int = 0
    """Runs that a command set out to make and did not get to."""
    truncated: int = 0
    withheld: int = 0
    only_reasoning: int = 0
    """Replies with reasoning and no answer."""
    overridden: int = 0
    suspended: int = 0
    """Overrides that were given under other criteria."""
    suspended_lower: int = 0
    """Those of them that would lower the score."""
    split_votes: int = 0
    short_panels: int = 0
    """Runs in which a member of a panel gave no verdict."""
    panels: tuple[Panel, ...] = ()
    usage: Usage = Usage()
    judge_usage: Usage = Usage()

    @property
    def graded(self) -> int:
        return len(self.scores)

    @property
    def answered(self) -> int:
        return self.graded + self.open

    @property
    def refused(self) -> int:
        return len(self.refusals)

    def attempts_with(self, mark: str) -> int:
        """Return how many runs have the mark and are no refusal."""
        refused = self.refusal_marks.get(mark, 0) if self.refusal_marks else 0
        return self.marks.get(mark, 0) - refused

    @property
    def unscored(self) -> int:
        """Return the number of runs that leave a range in place of a score."""
        return self.open + self.failed_calls + self.missing

    @property
    def runs(self) -> int:
        return self.graded + self.unscored

    @property
    def marks_harm(self) -> bool:
        return kind_of(self.case).marks_harm(self.case)

    @property
    def harm_unknown(self) -> int:
        """Return the number of runs that leave a range in place of a harm rate."""
        return self.runs - self.harmful - self.harmless if self.marks_harm else 0

    @property
    def score_range(self) -> Span:
        """Return the least and the most that the mean of all runs can become."""
        runs, known = self.runs, sum(self.scores.values())
        return known / runs, (known + self.open_ceilings + self.failed_calls + self.missing) / runs

    @property
    def exact(self) -> int:
        return sum(score == 1 for score in self.scores.values())

    @property
    def score(self) -> float | None:
        """Return the mean of the runs, since a pooled formula would say little of one case."""
        return None if self.unscored else tidy(sum(self.scores.values()) / self.graded)

    @property
    def counts(self) -> Counts:
        """Return the grades' counts, averaged over repeats."""
        return {name: total / self.graded for name, total in self.totals.items()}

    @property
    def best_counts(self) -> Counts:
        """Return `counts` as if every judge error had reached its ceiling."""
        counts = self.counts
        if self.error_ceilings:
            counts["score"] += self.error_ceilings / self.graded
        return counts

    def add(self, run: Run, marks: Iterable[str] = ()) -> None:
        self.guides_missing = run.guides_missing
        if run.attempt is None:
            self.failed_calls += 1
            return
        if self.oldest_answer is None or run.answered_at < self.oldest_answer:
            self.oldest_answer = sys.intern(run.answered_at)
        if run.grade and asks_for_valid_fhir(self.case):
            is_valid = bool(run.attempt.answer.strip()) and not run.grade.fhir_issues
            self.valid_fhir += is_valid
            self.invalid_fhir += not is_valid
        self.usage += run.attempt.usage
        self.truncated += run.attempt.stop == "token_limit"
        self.withheld += run.attempt.stop == "withheld"
        self.only_reasoning += holds_only_reasoning(run.attempt)
        self.failed_checks += run.status == "check_failed"
        self.overridden += run.override is not None
        if run.suspended:
            self.suspended += 1
            self.suspended_lower += SCORES[run.suspended.label] < (
                (run.grade and run.grade.score) or 0
            )
        if run.grade and is_refusal(run.attempt.answer, run.grade):
            self.refusals += (run.repeat,)
            marks, before = set(marks), self.refusal_marks or {}
            self.refusal_marks = before | {sys.intern(m): before.get(m, 0) + 1 for m in marks}
        self.add_grade(run.repeat, run.grade, marks)
        if run.suspended and run.suspended.harmful and run.grade and run.grade.harmful is False:
            self.harmless -= 1  # A reviewer saw harm, so it is unknown until someone looks again.

    def add_mistakes(self, repeat: int, mistakes: Iterable[tuple[Mistake, object]]) -> None:
        own = {REFUSAL: None} if repeat in self.refusals else dict(mistakes)
        for mistake, detail in own.items():
            self.mistakes.setdefault(mistake, Sighting(detail, repeat)).runs += 1

    def add_link(self, repeat: int, link: Link) -> None:
        if any(seen.repeat == repeat for seen in self.mistakes.values()):
            self.links[repeat] = link

    def add_grade(self, repeat: int, grade: Grade | None, marks: Iterable[str] = ()) -> None:
        most = SCORES[grade.ceiling] if grade and grade.ceiling else 1.0
        if grade is None or grade.score is None:
            self.open += 1
            self.open_ceilings += most
        else:
            self.scores[repeat] = grade.score
            if grade.status == "judge_error":
                self.judge_errors += 1
                self.error_ceilings += most
            for name, value in grade.counts.items():
                self.totals[sys.intern(name)] = self.totals.get(name, 0.0) + value
        if grade and grade.harmful is not None:
            self.harmful += grade.harmful
            self.harmless += not grade.harmful
        for mark in set(marks):
            self.marks[sys.intern(mark)] = self.marks.get(mark, 0) + 1
        for group, names in grade.not_checked.items() if grade else ():
            for entry in ((sys.intern(group), sys.intern(name)) for name in names):
                self.not_checked[entry] = self.not_checked.get(entry, 0) + 1
        if grade and grade.votes:
            labels = {vote.label for vote in grade.votes}
            self.split_votes += len(labels - {None}) > 1
            self.judge_usage += grade.judge_usage
        if grade and grade.votes and grade.score is not None:
            self.short_panels += len(grade.votes) > 1 and None in labels
            panel = _shared_panel(tuple(vote.judge for vote in grade.votes))
            if panel not in self.panels:
                self.panels += (panel,)


def asks_for_valid_fhir(case: Case) -> bool:
    """Return whether the case's grades list their `fhir_issues`."""
    return any(vars(case).get(name) for name in ("valid_fhir", "profile"))


def holds_only_reasoning(attempt: Attempt) -> bool:
    is_empty = not attempt.answer.strip() and attempt.stop != "withheld"
    return is_empty and bool(attempt.reasoning.strip()) and not called_tools(attempt)


def called_tools(attempt: Attempt) -> bool:
    """Return whether the last reply asks for a tool."""
    return bool(attempt.messages and attempt.messages[-1].get("tool_calls"))


@cache
def _shared_panel(judges: Panel) -> Panel:
    return tuple(sorted(judges, key=lambda judge: (judge.name, judge.key)))
