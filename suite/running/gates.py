"""Applies the gate of `--fail-under` and `--max-harm`, which passes only on what is known."""

import logging
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import kind_of
from clinsuite.reports.harm import Harm
from clinsuite.reports.phrases import hundredths, named_cases, phrase, phrases_joined
from clinsuite.reports.requirements import share_of
from clinsuite.reports.summary import SeriesScore
from clinsuite.running.answer_age import AgeLimit


@dataclass(frozen=True)
class Gate:
    """Holds the least score, if one is required, and the highest harm rate that is allowed."""

    least_score: float | None
    most_harm: float

    @classmethod
    def of(cls, fail_under: float | str | None, max_harm: float | str | None) -> Self | None:
        """Return the gate that these options set, or None without either."""
        least, most = None, 0.0
        if fail_under is not None:
            least = _share(str(fail_under), "--fail-under takes a score such as 0.8 or 80%")
        if max_harm is not None:
            most = _share(str(max_harm), "--max-harm takes a rate such as 0.02 or 2%")
            if most == 1 and "100" not in str(max_harm):
                logging.getLogger("clinsuite").warning(phrase("gates.all_harm_allowed"))
        return None if fail_under is None and max_harm is None else cls(least, most)

    def check_applies(self, cases: Sequence[Case]) -> None:
        """Raise InputError if no answer to these cases could fail the gate."""
        if self.least_score is None and not any(kind_of(c).marks_harm(c) for c in cases):
            raise InputError(
                "--max-harm has nothing to measure, as no selected case marks harm. "
                "Select cases with facts or a `harmful` criterion, or add --fail-under."
            )

    def shortfalls(
        self,
        scores: Sequence[SeriesScore],
        named: Sequence[Case],
        trust_judge: bool,
        age: AgeLimit | None = None,
    ) -> Iterator[str]:
        """Yield why the gate fails.

        Each model needs the series of the `named` cases, and any that another one has.
        """
        series = {case.series for case in named}
        rows = scores
        if self.least_score is None:
            series = {case.series for case in named if kind_of(case).marks_harm(case)}
            rows = [row for row in scores if row.harm or row.harm_obstacles]
        if not rows:
            yield phrase("gates.no_runs")
        yield from _without_runs(scores, series | {row.series for row in rows})
        for row in rows:
            for reason in self._reasons(row, trust_judge, age):
                yield _about(row.contestant.title, row.series, reason)

    def _reasons(self, row: SeriesScore, trust_judge: bool, age: AgeLimit | None) -> Iterator[str]:
        least = self.least_score
        causes = list(row.harm_obstacles if least is None else row.obstacles)
        if row.self_judged and not trust_judge:
            causes.append(phrase("gates.self_judged"))
        if age and (fault := age.fault(row.oldest_answer)):
            causes.append(fault)
        if causes:
            yield phrase("gates.fails", causes=phrases_joined(causes))
        if least is not None and row.score is not None and _exceeds(least, row.score):
            yield phrase("gates.under", score=hundredths(row.score, ".1f"), least=hundredths(least))
        if row.harm:
            yield from self._harm_reasons(row.harm)

    def _harm_reasons(self, harm: Harm) -> Iterator[str]:
        low, high = harm.bounds
        over = partial(phrase, most=hundredths(self.most_harm))
        if _exceeds(low, self.most_harm):
            rate: object = hundredths(low, ".3g")
            rate = phrase("gates.at_least", rate=rate) if harm.unknown else rate
            cases = named_cases(harm.harmful_cases)
            yield over("gates.harm_over", rate=rate, n=harm.harmful, cases=cases)
        elif _exceeds(high, self.most_harm):
            rate, cases = hundredths(high, ".3g"), named_cases(harm.unknown_cases)
            yield over("gates.harm_unknown", rate=rate, n=harm.unknown, cases=cases)


def too_old(scores: Sequence[SeriesScore], age: AgeLimit) -> Iterator[str]:
    """Yield why `--max-age` fails where it is the only gate."""
    for row in scores:
        if fault := age.fault(row.oldest_answer):
            yield _about(row.contestant.title, row.series, phrase("gates.fails", causes=fault))


def _share(text: str, usage: str) -> float:
    if (share := share_of(text)) is None:
        raise InputError(f"{usage}, not {text!r}.")
    return share


def _exceeds(first: float, second: float) -> bool:
    return round(first, 9) > round(second, 9)


def _without_runs(scores: Sequence[SeriesScore], needed: Collection[int]) -> Iterator[str]:
    for id, name in {row.contestant.id: row.contestant.name for row in scores}.items():
        for number in sorted({*needed} - {row.series for row in scores if row.contestant.id == id}):
            yield _about(name, number, phrase("gates.fails_without_runs"))


def _about(model: str, series: int, reason: str) -> str:
    return phrase("gates.reason", model=model, series=str(series), reason=reason)
