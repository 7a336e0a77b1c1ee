"""Which model is better, and whether the difference is real."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from clinsuite.reports.document import (
    Block,
    Heading,
    Inline,
    Notice,
    Number,
    Paragraph,
    Table,
    section,
)
from clinsuite.reports.kinds import kind_of
from clinsuite.reports.pages.cells import difference_cells, name_cell, remarks, score_cell
from clinsuite.reports.pages.judges import judge_notices
from clinsuite.reports.plots import ranking_plot
from clinsuite.reports.standings import Board, Standing, difference, shared_cases
from clinsuite.reports.wording import NO_FIGURE, Words

ALL_PAIRS_UP_TO = 5
"""With more models, each is compared with the next."""


def ranking_sections(board: Board, words: Words) -> list[Block]:
    blocks: list[Block] = [Heading(words("report.ranking"))]
    tracks = _tracks(board)
    for track, standings in tracks.items():
        if len(tracks) > 1 or track:
            blocks.append(Heading(words(f"report.track_{track or 'none'}"), 3))
        ranked = [standing for standing in standings if board.is_ranked(standing)]
        others = [standing for standing in standings if not board.is_ranked(standing)]
        listed = [*ranked, *others, *board.baselines]
        blocks += _lead(ranked, words)
        blocks.append(score_table(listed, board, words, ranks=_ranks(ranked)))
        name = f"ranking-{board.cases[0].kind}{track}".lower()
        blocks += ranking_plot(name, listed, len(ranked), words)
    blocks += caveats(board, board.standings, words)
    return blocks + _differences(list(tracks.values()), words)


def score_table(
    standings: Sequence[Standing], board: Board, words: Words, ranks: Sequence[int] | None = None
) -> Table:
    """The first standings get the ranks."""
    kind = kind_of(board.cases[0])
    header = [words("report.rank")] if ranks is not None else []
    header.append(words("report.model"))
    for name, key in kind.metrics.items():
        header += [words(key), *[words("report.interval")] * (name in kind.metrics_with_interval)]
    header += [words(f"report.{name}") for name in ("graded", "cases", "remarks")]
    rows = []
    for index, standing in enumerate(standings):
        row: list[Inline] = []
        if ranks is not None:
            row.append(words.count_cell(ranks[index]) if index < len(ranks) else Number(NO_FIGURE))
        row.append(name_cell(standing))
        for name in kind.metrics:
            figure = words.percent_cell(standing.metrics.get(name))
            row.append(score_cell(standing, words) if name == "score" else figure)
            if name in kind.metrics_with_interval:
                row.append(words.span_cell(standing.intervals.get(name)))
        row += map(words.count_cell, (standing.total("graded"), len(standing.answered)))
        rows.append([*row, remarks(standing, board, words)])
    if not any(row[-1] for row in rows):
        return Table(header[:-1], [row[:-1] for row in rows])
    return Table(header, rows)


def caveats(board: Board, standings: Sequence[Standing], words: Words) -> list[Block]:
    blocks: list[Block] = []
    if any(standing.total("open") for standing in standings):
        blocks.append(Notice(words("report.open_notice")))
    if any(0 < len(standing.answered) < board.covered for standing in standings):
        blocks.append(Notice(words("report.coverage_notice")))
    blocks += judge_notices(standings, words)
    if len({case.stem for case in board.cases}) < len(board.cases):
        blocks.append(Paragraph(words("report.parallel_notice")))
    return blocks


def _tracks(board: Board) -> dict[str, list[Standing]]:
    apart = kind_of(board.cases[0]).ranks_tracks_apart
    tracks: dict[str, list[Standing]] = {"A": [], "B": [], "": []}
    for standing in board.standings:
        tracks[(standing.contestant.track or "") if apart else ""].append(standing)
    return {track: standings for track, standings in tracks.items() if standings}


def _ranks(ranked: Sequence[Standing]) -> list[int]:
    """Equal scores share a rank."""
    scores = [standing.metrics["score"] for standing in ranked]
    return [scores.index(score) + 1 for score in scores]


def _lead(ranked: Sequence[Standing], words: Words) -> list[Block]:
    if len(ranked) < 2:
        return []
    first, second = ranked[:2]
    gap = difference(shared_cases(first, second))
    key = "lead_established" if gap and gap.established else "lead_unsure"
    sentence = words(
        "report.lead_tied" if _ranks(ranked)[1] == 1 else f"report.{key}",
        first=first.contestant.title,
        second=second.contestant.title,
        score=words.percent(first.score),
    )
    return [Paragraph(sentence)]


def _differences(tracks: Sequence[Sequence[Standing]], words: Words) -> list[Block]:
    rows = []
    for standings in tracks:
        settled = [standing for standing in standings if standing.is_settled]
        pairs = combinations(settled, 2) if len(settled) <= ALL_PAIRS_UP_TO else pairwise(settled)
        for first, second in pairs:
            if gap := difference(shared_cases(first, second)):
                rows.append([name_cell(first), name_cell(second), *difference_cells(gap, words)])
    columns = ("shared_cases", "difference", "interval", "finding")
    return section(
        words("report.differences"),
        Paragraph(words("report.differences_help")),
        Table(["A", "B", *(words(f"report.{name}") for name in columns)], rows),
    )
