"""Describes how a run ended."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from clinsuite.catalog.arguments import checked
from clinsuite.judges.grades import Usage
from clinsuite.reports.acceptance import Acceptance
from clinsuite.reports.acceptance_words import acceptance_table, verdict_sentence
from clinsuite.reports.summary import SeriesScore, TextTable, not_checked_lines, summary_tables
from clinsuite.reports.wording import Words
from clinsuite.runners.batch import Outcome


@dataclass(frozen=True)
class RunResult:
    """Holds a run's scores, its cost, and what kept it from being complete."""

    scores: list[SeriesScore]
    """There is one for each model and series, over all stored runs of the selected cases."""
    problems: list[str]
    """They say why the run is incomplete. A complete run has none."""
    refused: bool
    """A provider refused a key or a model's name."""
    report: Path | None
    """This is the overview page, or None if no report was written, as after Ctrl-C."""
    model_usage: Usage
    """It counts the new calls alone."""
    judge_usage: Usage
    shortfalls: list[str]
    """They say why a gate fails: `fail_under`, `max_harm`, `max_age` or acceptance."""
    acceptance: list[Acceptance] = field(default_factory=list)
    """There is a verdict for each model and selected series that `suite.toml` has limits for."""
    remarks: list[str] = field(default_factory=list)
    """They say what a pass does not cover."""

    @classmethod
    def of(
        cls,
        outcome: Outcome,
        scores: list[SeriesScore],
        report: Path | None = None,
        shortfalls: Sequence[str] = (),
    ) -> Self:
        usage = outcome.model_usage, outcome.judge_usage
        return cls(scores, outcome.problems, outcome.refused, report, *usage, list(shortfalls))

    @property
    def passed(self) -> bool:
        """Return whether the run is complete and passes the gate, if one was set."""
        return not (self.problems or self.shortfalls)

    @checked
    def tables(self, lang: str = "de") -> list[TextTable]:
        """Return the header and rows of two tables: the scores, and tokens and cost."""
        return summary_tables(self.scores, lang) if self.scores else []

    @checked
    def acceptance_table(self, lang: str = "de") -> TextTable:
        """Return the header, and a row for each figure that has a limit."""
        return acceptance_table(self.acceptance, Words(lang))

    @checked
    def accepted(self, lang: str = "de") -> list[str]:
        """Return a line for each verdict that is `passed`. The others are among `shortfalls`."""
        passed = (own for own in self.acceptance if own.verdict == "passed")
        return [verdict_sentence(own).text(lang) for own in passed]

    @checked
    def not_checked(self, lang: str = "de") -> list[str]:
        """Return a line for each score that rests on FHIR of which something was not checked."""
        return not_checked_lines(self.scores, lang)
