"""Decides by the intervals whether a model reaches what is required of it."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from clinsuite.catalog.cases import Case
from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.judges.core import kind_of
from clinsuite.reports import statistics
from clinsuite.reports.obstacles import obstacles
from clinsuite.reports.phrases import phrase
from clinsuite.reports.requirements import Figure, Requirement, Requirements
from clinsuite.reports.results import Results, by_kind, by_series
from clinsuite.reports.standings import Standing
from clinsuite.reports.statistics import Span, tidy
from clinsuite.reports.tally import Tally, asks_for_valid_fhir
from clinsuite.store.records import Contestant

Verdict = Literal["passed", "failed", "too_few_cases"]


@dataclass(frozen=True)
class Measure:
    """Sets one figure of a series against its limit. Shares are from 0 to 1."""

    name: Figure
    limit: float
    value: float | None
    """None while the figure is unknown for a run."""
    open_range: Span | None
    """What the figure can then become."""
    interval: Span | None
    cases: int
    """The number of the series' cases that the figure covers."""
    verdict: Verdict
    cases_needed: int | None
    """How many such cases in all would decide, if the figure stayed as it is.

    None where the interval has decided, the figure is open, or it lies exactly on the limit.
    """


@dataclass(frozen=True)
class Acceptance:
    """Holds the verdict on one model in one series."""

    contestant: Contestant
    series: int
    verdict: Verdict
    model_verdict: Verdict
    """The model's worst verdict in all series that were decided together."""
    measures: tuple[Measure, ...]
    obstacles: tuple[str, ...]
    """Why the model does not pass, whatever its figures."""
    oldest_answer: str | None


class _Figures(NamedTuple):
    range: Span
    interval: Span | None
    """It covers both ends of the range."""
    cases: int
    scenarios: float
    """Kish's effective number."""


def check_requirements(required: Requirements, catalogs: Catalogs) -> None:
    """Raise InputError for a limit that cannot apply to its series."""
    series = dict(by_series(catalogs.covering().cases.values())) if required else {}
    if required.keys() - series.keys():
        series = dict(by_series(catalogs.everything().cases.values()))
    for number, requirement in required.items():
        where, own = f"[acceptance.{number}] in suite.toml", series.get(number)
        if not own:
            known = ", ".join(map(str, series))
            raise InputError(f"{where}: there is no series {number}. Known: {known}.")
        if requirement.score and len(by_kind(own)) > 1:
            raise InputError(
                f"{where}: `score` cannot apply, as the series has several kinds of case, whose "
                "scores never mix. Give each kind a series of its own."
            )
        if requirement.harm and not _covered("harm", own):
            raise InputError(
                f"{where}: `harm` has nothing to measure, as no case of the series marks harm. "
                "Give its cases `facts` or a `harmful` criterion."
            )
        if requirement.valid_fhir and not _covered("valid_fhir", own):
            raise InputError(
                f"{where}: `valid_fhir` has nothing to measure, as no case of the series has "
                "`valid_fhir: true` or a `profile`."
            )


def acceptances(
    results: Results,
    required: Requirements,
    selected: Iterable[Case] | None = None,
    contestants: Collection[int] | None = None,
    trust_judge: bool = False,
) -> list[Acceptance]:
    """Return a verdict for each contestant and required series, by the contestant's title.

    A series is all its cases in `results`. Those that are not `selected` count as not run.
    """
    series = dict(by_series(results.cases.values())) if required else {}
    ids = results.cases.keys() if selected is None else {case.id for case in selected}
    everyone = sorted(results.contestants.values(), key=lambda contestant: contestant.title)
    found = []
    for contestant in everyone:
        if contestants is not None and contestant.id not in contestants:
            continue
        own = []
        for number, requirement in sorted(required.items()):
            whole = series.get(number, [])
            part = [case for case in whole if case.id in ids]
            standing = results.standing(contestant, part)
            causes = list(obstacles(standing, len(part), everyone))
            if not whole:
                causes.append(phrase("gates.series_not_run"))
            if len(part) < len(whole):
                causes.append(phrase("acceptance.only_part", some=len(part), n=len(whole)))
            if standing.own_judges and not trust_judge:
                causes.append(phrase("gates.self_judged"))
            own.append(_acceptance(standing, number, whole, requirement, causes))
        found += _with_model_verdict(own)
    return found


def held_back(verdicts: Sequence[Acceptance], causes: Sequence[str | None]) -> list[Acceptance]:
    """Return the verdicts, each with its further obstacle if it has one."""
    by_model: dict[str, list[Acceptance]] = {}
    for own, cause in zip(verdicts, causes, strict=True):
        if cause:
            verdict = _worst([own.verdict, "too_few_cases"])
            own = replace(own, verdict=verdict, obstacles=(*own.obstacles, cause))
        by_model.setdefault(own.contestant.slug, []).append(own)
    return [each for own in by_model.values() for each in _with_model_verdict(own)]


def verdict_of(interval: Span | None, limit: float, at_most: bool = False) -> Verdict:
    """Return on which side of the limit the whole interval lies."""
    if interval is None or interval[0] < limit < interval[1]:
        return "too_few_cases"
    return "passed" if (interval[1] <= limit) == at_most else "failed"


def _acceptance(
    standing: Standing,
    number: int,
    cases: Sequence[Case],
    requirement: Requirement,
    causes: Sequence[str],
) -> Acceptance:
    scenarios = scenarios_of(cases)
    measures = tuple(
        _measure(name, limit, _figures(name, standing, _covered(name, cases), scenarios))
        for name, limit in requirement.limits.items()
    )
    verdict = _worst([each.verdict for each in measures] + ["too_few_cases" for _ in causes])
    return Acceptance(
        standing.contestant, number, verdict, verdict, measures, (*causes,), standing.oldest_answer
    )


def _measure(name: Figure, limit: float, figures: _Figures) -> Measure:
    low, high = figures.range
    verdict = verdict_of(figures.interval, limit, at_most=name == "harm")
    if low < high:
        # What is open may fail a model whatever it becomes, but it never passes one.
        verdict = _worst([verdict, "too_few_cases"])
        return Measure(name, limit, None, figures.range, None, figures.cases, verdict, None)
    needed = None
    if verdict == "too_few_cases" and low != tidy(limit):
        n = statistics.scenarios_to_settle(low, limit, figures.scenarios, figures.interval)
        needed = max(math.ceil(n * figures.cases / figures.scenarios), figures.cases + 1)
    return Measure(name, limit, low, None, figures.interval, figures.cases, verdict, needed)


def _covered(name: Figure, cases: Sequence[Case]) -> Sequence[Case]:
    if name == "harm":
        return [case for case in cases if kind_of(case).marks_harm(case)]
    return [case for case in cases if name == "score" or asks_for_valid_fhir(case)]


def _figures(
    name: Figure, standing: Standing, cases: Sequence[Case], scenarios: dict[str, str]
) -> _Figures:
    if not cases:
        return _Figures((0.0, 1.0), None, 0, 0)
    own = [scenarios[case.id] for case in cases]
    size = len(cases), statistics.effective_scenarios(own)
    tallies = [standing.by_case.get(case.id) for case in cases]
    if name == "score" and kind_of(cases[0]).pooled:
        if standing.score is None or not all(tallies):
            return _Figures((0.0, 1.0), None, *size)
        return _Figures((standing.score, standing.score), standing.intervals.get("score"), *size)
    lows, highs = zip(*(_range(name, tally) for tally in tallies), strict=True)
    worst, best = (statistics.interval_of_mean(shares, own) for shares in (lows, highs))
    span = tidy(sum(lows) / len(cases)), tidy(sum(highs) / len(cases))
    return _Figures(span, (worst[0], best[1]) if worst and best else None, *size)


def _range(name: Figure, tally: Tally | None) -> Span:
    """Return the least and the most that the figure of one case can become."""
    if tally is None:
        return 0.0, 1.0
    if name == "harm":
        return tally.harmful / tally.runs, (tally.harmful + tally.harm_unknown) / tally.runs
    if name == "valid_fhir":
        return tally.valid_fhir / tally.runs, (tally.runs - tally.invalid_fhir) / tally.runs
    low, high = tally.score_range
    # A judge error scores 0 % but says nothing of the model, so it must not fail one.
    return low, high + tally.error_ceilings / tally.runs


def _worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=("passed", "too_few_cases", "failed").index)


def _with_model_verdict(own: Sequence[Acceptance]) -> list[Acceptance]:
    return [replace(each, model_verdict=_worst(other.verdict for other in own)) for each in own]
