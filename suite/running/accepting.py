"""Applies `[acceptance]` of `suite.toml` as the gate of a run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from clinsuite.catalog.cases import Case
from clinsuite.catalog.selection import Selection
from clinsuite.reports.acceptance import acceptances, held_back
from clinsuite.reports.acceptance_words import verdict_sentence
from clinsuite.reports.phrases import phrase
from clinsuite.reports.requirements import Requirement, Requirements
from clinsuite.reports.results import Results
from clinsuite.running.answer_age import AgeLimit
from clinsuite.running.result import RunResult


@dataclass(frozen=True)
class AcceptanceGate:
    stated: Requirements
    selection: Selection
    cases: Sequence[Case]

    @property
    def required(self) -> dict[int, Requirement]:
        """Return the limits of the named series and cases, or all where none are named."""
        if not (self.selection.series or self.selection.cases):
            return dict(self.stated)
        series = {*self.selection.series, *(case.series for case in self.cases)}
        return {number: own for number, own in self.stated.items() if number in series}

    def applied(
        self,
        result: RunResult,
        results: Results,
        contestants: Sequence[int],
        trust_judge: bool,
        age: AgeLimit | None,
    ) -> RunResult:
        """Return the result with the verdicts, and a shortfall for each that is no pass."""
        required = self.required
        verdicts = acceptances(results, required, self.cases, contestants, trust_judge)
        if age:
            verdicts = held_back(verdicts, [age.fault(own.oldest_answer) for own in verdicts])
        missed: list[str] = [verdict_sentence(own) for own in verdicts if own.verdict != "passed"]
        if required and not (verdicts or result.shortfalls):
            missed.append(phrase("gates.no_runs"))
        others = ", ".join(map(str, sorted(self.stated.keys() - required.keys())))
        return replace(
            result,
            acceptance=verdicts,
            shortfalls=[*result.shortfalls, *missed],
            remarks=[phrase("acceptance.not_in_run", series=others)] if others else [],
        )
