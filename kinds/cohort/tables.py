"""Tabulates cohort results by split and category, their spread, and how the runs ended."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from clinsuite.kinds.cohort.outcome import METRICS, Outcome
from clinsuite.reports.document import Block, Details, Inline, Paragraph, Table, section
from clinsuite.reports.pages.cells import name_cell
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.wording import Words

ENDINGS = ("failed_generate", "failed_load", "failed_query", "no_hit", "some", "all", "both_empty")


def ending(outcome: Outcome) -> str:
    if outcome.failed_step:
        return f"failed_{outcome.failed_step}"
    if outcome.both_empty:
        return "both_empty"
    f1 = outcome.counts["f1"]
    return "all" if f1 == 1 else "some" if f1 else "no_hit"


def sections(board: Board, models: Sequence[Standing], words: Words) -> list[Block]:
    shown = [*models, *board.baselines]
    splits = _by(_in_split, words("cohort.split"), board, shown, words)
    categories = _by(_in_categories, words("report.category"), board, shown, words)
    folded = [Details(words("cohort.all_figures"), [categories])] if categories.rows else []
    return [
        *section(words("cohort.by_split"), splits),
        *section(words("cohort.by_category"), *folded),
        *_spread(shown, words),
        *endings(models, words),
    ]


def endings(models: Sequence[Standing], words: Words) -> list[Block]:
    header = [words("report.model"), *(words(f"cohort.{name}") for name in ENDINGS)]
    rows = [
        [name_cell(model), *(words.count_cell(model.marks[name]) for name in ENDINGS)]
        for model in models
    ]
    return section(words("cohort.endings"), Table(header, rows))


def _in_split(case: Any) -> list[str]:
    return [case.split] if case.split else []


def _in_categories(case: Any) -> Sequence[str]:
    return list(case.categories)


def _by(
    groups: Callable[[Any], Iterable[str]],
    title: str,
    board: Board,
    shown: Sequence[Standing],
    words: Words,
) -> Table:
    rows: list[list[Inline]] = []
    for name, part in board.split(groups).items():
        own = {s.contestant.slug: s for s in (*part.standings, *part.baselines)}
        for standing in filter(None, (own.get(s.contestant.slug) for s in shown)):
            score, *others = (words.percent_cell(standing.metrics.get(m)) for m in METRICS)
            interval = words.span_cell(standing.intervals.get("score"))
            cases = words.count_cell(len(standing.answered))
            rows.append([name, name_cell(standing), cases, score, interval, *others])
    columns = [words(f"report.{name}") for name in ("model", "cases", "score", "interval")]
    return Table([title, *columns, *(words(f"cohort.{name}") for name in METRICS[1:])], rows)


def _spread(shown: Sequence[Standing], words: Words) -> list[Block]:
    rows = []
    for standing in shown:
        if not standing.is_settled:
            continue
        scores = [statistics.fmean(tally.scores.values()) for tally in standing.answered]
        repeats = _repeat_scores(standing)
        rows.append(
            [
                name_cell(standing),
                words.percent_cell(statistics.median(scores)),
                words.span_cell((min(scores), max(scores))),
                words.percent_cell(_deviation(scores)),
                words.count_cell(len(repeats)),
                words.span_cell((min(repeats), max(repeats)) if len(repeats) > 1 else None),
                words.percent_cell(_deviation(repeats)),
            ]
        )
    columns = ("median", "criteria_range", "criteria_deviation")
    columns_of_repeats = ("repeats", "repeats_range", "repeats_deviation")
    header = [words(f"cohort.{name}") for name in (*columns, *columns_of_repeats)]
    table = Table([words("report.model"), *header], rows)
    return section(words("cohort.spread"), Paragraph(words("cohort.spread_help")), table)


def _repeat_scores(standing: Standing) -> list[float]:
    """Return the mean score of each repeat that covers every criterion.

    Other repeats would mix in the spread of criteria.
    """
    by_repeat = defaultdict(list)
    for tally in standing.answered:
        for repeat, score in tally.scores.items():
            by_repeat[repeat].append(score)
    return [statistics.fmean(s) for s in by_repeat.values() if len(s) == len(standing.answered)]


def _deviation(scores: Sequence[float]) -> float | None:
    return statistics.stdev(scores) if len(scores) > 1 else None
