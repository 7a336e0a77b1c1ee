"""Computes a command's closing figures, with one row for each contestant and series."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from clinsuite.catalog.cases import Case
from clinsuite.judges.grades import Usage
from clinsuite.reports.fact_scores import FactScore
from clinsuite.reports.harm import Harm
from clinsuite.reports.not_checked import counted, grouped
from clinsuite.reports.obstacles import harm_obstacles, obstacles
from clinsuite.reports.results import Results, by_kind, by_series
from clinsuite.reports.statistics import Span
from clinsuite.reports.wording import NO_FIGURE, Words
from clinsuite.store.records import Contestant

TextTable = tuple[list[str], list[list[str]]]
"""Header and rows."""


@dataclass(frozen=True)
class SeriesScore:
    """Holds a contestant's scores, from 0 to 1, on a series' cases of one kind."""

    contestant: Contestant
    series: int
    kind: str
    cases: int
    """The number of cases with an answer."""
    score: float | None
    """None while a run has no score."""
    open_range: Span | None
    """What the score can become, while runs have none."""
    interval: Span | None
    exact: float | None
    graded: int
    open: int
    judge_errors: int
    failed_calls: int
    truncated: int
    usage: Usage
    judge_usage: Usage
    missing: int
    """Runs that a command set out to make and did not get to."""
    failed_checks: int
    """The runs on which a check failed. They are among the `open` ones."""
    withheld: int
    suspended: int
    """Overrides that were given under other criteria, and need review."""
    obstacles: tuple[str, ...]
    """Why these runs pass no gate, whatever they score."""
    self_judged: bool
    only_reasoning: int = 0
    """Replies with reasoning and no answer. They count as not answered."""
    not_checked: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """By group, the profiles, extensions, value sets and so on that the score does not cover."""
    harm: Harm | None = None
    """None where no case marks harm."""
    harm_obstacles: tuple[str, ...] = ()
    """Why these runs pass no gate on harm alone, whatever their harm rate."""
    facts: dict[str, FactScore] = field(default_factory=dict, hash=False)
    """Precision and recall by kind of fact."""
    oldest_answer: str | None = None
    """When the first of the answers arrived, in UTC and ISO 8601."""


def series_scores(
    results: Results, cases: Iterable[Case], contestants: Collection[int] | None = None
) -> list[SeriesScore]:
    boards = [
        (number, alike, results.board(alike, contestants))
        for number, series in by_series(cases)
        for alike in by_kind(series)
    ]
    everyone = [standing.contestant for *_, board in boards for standing in board.standings]
    return [
        SeriesScore(
            standing.contestant,
            number,
            alike[0].kind,
            len(standing.answered),
            standing.score,
            standing.open_range,
            standing.intervals.get("score"),
            standing.metrics.get("exact"),
            standing.total("graded"),
            standing.total("open"),
            standing.total("judge_errors"),
            standing.total("failed_calls"),
            standing.total("truncated"),
            usage=standing.usage,
            judge_usage=standing.judge_usage,
            missing=standing.total("missing"),
            failed_checks=standing.total("failed_checks"),
            withheld=standing.total("withheld"),
            suspended=standing.total("suspended"),
            obstacles=tuple(obstacles(standing, len(alike), everyone)),
            self_judged=bool(standing.own_judges),
            only_reasoning=standing.total("only_reasoning"),
            not_checked=grouped([standing.not_checked]),
            harm=standing.harm,
            harm_obstacles=tuple(harm_obstacles(standing, alike, everyone)),
            facts=standing.facts,
            oldest_answer=standing.oldest_answer,
        )
        for number, alike, board in boards
        for standing in board.standings
    ]


def summary_tables(scores: Sequence[SeriesScore], lang: str = "de") -> list[TextTable]:
    """Return a table of scores and one of tokens and cost, so that each fits a terminal."""
    words = Words(lang)
    mixed = len({(row.series, row.kind) for row in scores}) > len({row.series for row in scores})
    troubles = [
        name
        for name in ("open", "judge_errors", "failed_calls", "missing", "withheld", "truncated")
        if any(getattr(row, name) for row in scores)
    ]
    harm_keys = ["harm.rate", "harm.interval"] if any(row.harm for row in scores) else []
    results, costs = [], []
    for row in scores:
        who = [row.contestant.title, f"{row.series} ({row.kind})" if mixed else str(row.series)]
        score = words.span(row.open_range) if row.open_range else words.percent(row.score)
        counts = [words.decimal(getattr(row, name)) for name in ("graded", *troubles)]
        figures = [score, words.span(row.interval), *(_harm(row.harm, words) if harm_keys else ())]
        results.append([*who, *figures, words.percent(row.exact), *counts])
        costs.append([*who, *_spent(row.usage, words), *_spent(row.judge_usage, words)])
    score_columns = ["report.score", "report.interval", *harm_keys]
    score_columns += [f"report.{name}" for name in ("exact", "graded", *troubles)]
    cost_columns = [f"report.{name}" for name in ("tokens", "cost", "judge_tokens", "judge_cost")]
    return [
        ([words(key) for key in ("report.model", "report.series", *columns)], rows)
        for columns, rows in ((score_columns, results), (cost_columns, costs))
    ]


def not_checked_lines(scores: Sequence[SeriesScore], lang: str = "de") -> list[str]:
    """Return a line for each score that does not cover all in its answers."""
    words = Words(lang)
    return [
        words(
            "not_checked.line",
            model=row.contestant.title,
            series=str(row.series),
            remark=counted(row.not_checked, words),
        )
        for row in scores
        if row.not_checked
    ]


def _harm(harm: Harm | None, words: Words) -> tuple[str, str]:
    if harm is None:
        return NO_FIGURE, NO_FIGURE
    rate = words.span(harm.open_range) if harm.open_range else words.percent(harm.rate)
    return rate, words.span(harm.interval)


def _spent(usage: Usage, words: Words) -> tuple[str, str]:
    return words.tokens(usage), words.money(usage.cost)
