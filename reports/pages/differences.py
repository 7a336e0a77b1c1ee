"""Shows whether a difference between models, or between languages, is established."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from clinsuite.catalog.scenarios import scenarios_of
from clinsuite.judges.core import kind_of
from clinsuite.reports.differences import parallel_cases
from clinsuite.reports.document import (
    Block,
    Inline,
    Notice,
    Number,
    Paragraph,
    Table,
    section,
)
from clinsuite.reports.leads import Contest
from clinsuite.reports.pages.cells import name_cell
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.statistics import RESAMPLES, SEED, Difference, corrected
from clinsuite.reports.wording import NO_FIGURE, Words


def differences_section(contest: Contest, words: Words) -> list[Block]:
    rows = [
        [name_cell(first), name_cell(second), *difference_cells(gap, words)]
        for (first, second), gap in contest.findings.items()
    ]
    reasons = [
        (standing.contestant.title, reason)
        for standings in contest.compared
        if len(standings) > 1
        for standing in standings
        for reason in lacking_runs(standing, words)
    ]
    reasons += [
        (f"{first.contestant.title} − {second.contestant.title}", words("statistics.other_judges"))
        for (first, second), pairing in contest.pairings.items()
        if not pairing.is_graded_alike
    ]
    return section(
        words("statistics.differences"),
        Paragraph(words("statistics.differences_help")),
        Table(["A", "B", words("statistics.shared_cases"), *_headings(words)], rows),
    ) + _not_compared(reasons, words)


def language_gaps(
    languages: Mapping[str, str], models: Sequence[Standing], words: Words
) -> list[Block]:
    titles, gaps, reasons, pairs = [], [], [], []
    for standing in models:
        for first, second in combinations(languages, 2):
            pairing = parallel_cases(standing, first, second)
            pair = f"{languages[first]} − {languages[second]}"
            if pairing.difference:
                titles.append([name_cell(standing), pair])
                gaps.append(pairing.difference)
                pairs.append((standing.contestant.title, languages[first], languages[second]))
            both = Standing(standing.contestant, [*pairing.first.tallies, *pairing.second.tallies])
            own = lacking_runs(both, words)
            own += [] if pairing.is_graded_alike else [words("statistics.other_judges")]
            reasons += [(f"{standing.contestant.title} ({pair})", reason) for reason in own]
    rows = [
        [*title, *map(words.percent_cell, (gap.first, gap.second)), *difference_cells(gap, words)]
        for title, gap in zip(titles, corrected(gaps), strict=True)
    ]
    columns = (
        "report.model",
        "report.languages",
        *(f"statistics.{name}" for name in ("score_a", "score_b", "pairs")),
    )
    return section(
        words("statistics.language_gap"),
        Paragraph(words("statistics.language_gap_help")),
        Table([*map(words, columns), *_headings(words)], rows),
        *([Paragraph(_reading(*pairs[0], gaps[0], words))] if gaps else []),
    ) + _not_compared(reasons, words)


def difference_cells(gap: Difference, words: Words) -> list[Inline]:
    interval = Number(NO_FIGURE)
    if gap.interval:
        interval = Number(words.points_span(gap.interval), gap.interval[0])
    return [
        words.count_cell(gap.pairs),
        words.count_cell(gap.scenarios),
        Number(words.points(gap.value), gap.value),
        interval,
        words("statistics.established" if gap.established else "statistics.not_established"),
    ]


def lacking_runs(standing: Standing, words: Words) -> list[str]:
    """Say which runs have no score, and which command gives them one."""
    counts = {name: standing.total(name) for name in ("open", "failed_calls", "missing")}
    return [words(f"statistics.lacks_{name}", n=n) for name, n in counts.items() if n]


def unit_notice(board: Board, words: Words) -> list[Block]:
    n = len(set(scenarios_of(board.cases).values()))
    if n == len(board.cases):
        return []
    return [Paragraph(words("statistics.scenario_notice", cases=len(board.cases), n=n))]


def method_facts(boards: Sequence[Board], words: Words) -> list[tuple[str, Inline]]:
    if not any(kind_of(board.cases[0]).pooled for board in boards):
        return []
    return [
        (words("statistics.resampling"), words("statistics.resamples", n=RESAMPLES, seed=str(SEED)))
    ]


def _reading(model: str, first: str, second: str, gap: Difference, words: Words) -> str:
    """Return the first row of the language gaps as a sentence."""
    better, worse = (first, second) if gap.value >= 0 else (second, first)
    names = {"model": model, "better": better, "worse": worse, "n": gap.pairs}
    if not gap.value:
        return words("statistics.language_level", **names)
    points = words.decimal(100 * abs(gap.value), 1)
    return words("statistics.language_reading", **names, points=points)


def _headings(words: Words) -> list[str]:
    keys = ("statistics.scenarios", "statistics.difference", "report.interval", "report.finding")
    return list(map(words, keys))


def _not_compared(reasons: Iterable[tuple[str, str]], words: Words) -> list[Block]:
    by_reason: dict[str, list[str]] = {}
    for who, reason in reasons:
        by_reason.setdefault(reason, []).append(who)
    separator = words("report.separator")
    return [
        Notice(words("statistics.not_compared", who=separator.join(names), reason=reason))
        for reason, names in by_reason.items()
    ]
