"""Whether a difference between models, or between languages, is established."""

from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise

from clinsuite.judges.graders import grader_of
from clinsuite.reports.differences import difference, parallel_cases, shared_cases
from clinsuite.reports.document import (
    Block,
    Inline,
    Number,
    Paragraph,
    Table,
    section,
)
from clinsuite.reports.pages.cells import name_cell
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.statistics import RESAMPLES, SEED, Difference
from clinsuite.reports.wording import NO_FIGURE, Words

ALL_PAIRS_UP_TO = 5
"""With more models, each is compared with the next."""


def lead_sentence(ranked: Sequence[Standing], words: Words) -> list[Block]:
    if len(ranked) < 2:
        return []
    first, second = ranked[:2]
    gap = difference(shared_cases(first, second))
    key = "lead_established" if gap and gap.established else "lead_unsure"
    sentence = words(
        "statistics.lead_tied" if first.score == second.score else f"statistics.{key}",
        first=first.contestant.title,
        second=second.contestant.title,
        score=words.percent(first.score),
    )
    return [Paragraph(sentence)]


def differences_section(tracks: Sequence[Sequence[Standing]], words: Words) -> list[Block]:
    rows = []
    for standings in tracks:
        settled = [standing for standing in standings if standing.is_settled]
        pairs = combinations(settled, 2) if len(settled) <= ALL_PAIRS_UP_TO else pairwise(settled)
        for first, second in pairs:
            if gap := difference(shared_cases(first, second)):
                rows.append([name_cell(first), name_cell(second), *difference_cells(gap, words)])
    columns = (
        "statistics.shared_cases",
        "statistics.difference",
        "report.interval",
        "report.finding",
    )
    return section(
        words("statistics.differences"),
        Paragraph(words("statistics.differences_help")),
        Table(["A", "B", *map(words, columns)], rows),
    )


def language_gaps(
    languages: Mapping[str, str], models: Sequence[Standing], words: Words
) -> list[Block]:
    rows = []
    for standing in models:
        for first, second in combinations(languages, 2):
            if gap := difference(parallel_cases(standing, first, second)):
                scores = map(words.percent_cell, (gap.first, gap.second))
                pair = f"{languages[first]} − {languages[second]}"
                rows.append([name_cell(standing), pair, *scores, *difference_cells(gap, words)])
    columns = (
        "report.model",
        "report.languages",
        *(f"statistics.{name}" for name in ("score_a", "score_b", "pairs", "difference")),
        "report.interval",
        "report.finding",
    )
    return section(
        words("statistics.language_gap"),
        Paragraph(words("statistics.language_gap_help")),
        Table(list(map(words, columns)), rows),
    )


def difference_cells(gap: Difference, words: Words) -> list[Inline]:
    interval = Number(NO_FIGURE)
    if gap.interval:
        interval = Number(words.points_span(gap.interval), gap.interval[0])
    return [
        words.count_cell(gap.pairs),
        Number(words.points(gap.value), gap.value),
        interval,
        words("statistics.established" if gap.established else "statistics.not_established"),
    ]


def unit_notice(board: Board, words: Words) -> list[Block]:
    if len({case.stem for case in board.cases}) == len(board.cases):
        return []
    return [Paragraph(words("statistics.parallel_notice"))]


def method_facts(boards: Sequence[Board], words: Words) -> list[tuple[str, Inline]]:
    if not any(grader_of(board.cases[0]).pooled for board in boards):
        return []
    return [
        (words("statistics.resampling"), words("statistics.resamples", n=RESAMPLES, seed=str(SEED)))
    ]
