"""Shows which model is better, and whether the difference is real."""

from collections.abc import Mapping, Sequence

from clinsuite.reports.document import (
    Block,
    Heading,
    Inline,
    Notice,
    Number,
    Paragraph,
    Table,
)
from clinsuite.reports.leads import contest_of
from clinsuite.reports.pages.cells import name_cell, remarks, score_cell
from clinsuite.reports.pages.differences import differences_section, unit_notice
from clinsuite.reports.pages.harm import harm_columns, harm_help
from clinsuite.reports.pages.judges import judge_notices
from clinsuite.reports.pages.lead import lead_sentences
from clinsuite.reports.pages.not_checked import not_checked_in_scores
from clinsuite.reports.plots import ranking_plot
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.wording import NO_FIGURE, Words


def ranking_sections(board: Board, words: Words) -> list[Block]:
    blocks: list[Block] = [Heading(words("report.ranking"))]
    contest = contest_of(board)
    for track, standings in contest.tracks.items():
        if len(contest.tracks) > 1 or track:
            blocks.append(Heading(words(f"report.track_{track or 'none'}"), 3))
        ranked = [standing for standing in standings if board.is_ranked(standing)]
        others = [standing for standing in standings if not board.is_ranked(standing)]
        listed = [*ranked, *others, *board.baselines]
        lead = contest.leads[track]
        if sentences := lead_sentences(lead, board, words):
            blocks.append(Paragraph(words.sentences(sentences)))
        shared = lead.scores if sentences and lead.incomplete else {}
        if _is_overtaken(ranked, shared):
            rows = [*shared, *(standing for standing in listed if standing not in shared)]
            blocks.append(score_table(rows, board, words, [], shared))
            blocks.append(Paragraph(words("statistics.no_ranks")))
        else:
            blocks.append(score_table(listed, board, words, _ranks(ranked), shared))
        blocks += legend(board, words)
        blocks += harm_help(listed, words)
        name = f"ranking-{board.cases[0].kind}{track}".lower()
        blocks += ranking_plot(name, listed, len(ranked), words)
    if board.other_tags:
        blocks.append(Notice(words("contestants.ranked_once")))
    blocks += caveats(board, board.standings, words)
    return blocks + differences_section(contest, words)


def score_table(
    standings: Sequence[Standing],
    board: Board,
    words: Words,
    ranks: Sequence[int] | None = None,
    shared: Mapping[Standing, float] | None = None,
) -> Table:
    """Return the table of scores. `ranks` go to the first standings, and the rest get none."""
    sections = sections_of(board.cases[0])
    columns: list[tuple[str, Sequence[Inline]]] = []
    if ranks is not None:
        unranked = [Number(NO_FIGURE)] * (len(standings) - len(ranks))
        columns.append(("report.rank", [*map(words.count_cell, ranks), *unranked]))
    columns.append(("report.model", [name_cell(standing) for standing in standings]))
    if shared:
        cells = [words.percent_cell(shared.get(standing)) for standing in standings]
        columns.append(("statistics.shared_score", cells))
    for name, key in sections.metrics.items():
        if name == "score":
            columns.append((key, [score_cell(standing, words) for standing in standings]))
        else:
            columns.append((key, [words.percent_cell(s.metrics.get(name)) for s in standings]))
        if name in sections.metrics_with_interval and board.covered > 1:
            spans = [words.span_cell(standing.intervals.get(name)) for standing in standings]
            columns.append(("report.interval", spans))
        if name == "score":
            columns += harm_columns(standings, board, words)
    columns.append(("report.graded", [words.count_cell(s.total("graded")) for s in standings]))
    columns.append(("report.cases", [words.count_cell(len(s.answered)) for s in standings]))
    if any(notes := [remarks(standing, board, words) for standing in standings]):
        columns.append(("report.remarks", notes))
    rows = zip(*(cells for _, cells in columns), strict=True)
    return Table([words(key) for key, _ in columns], list(rows))


def caveats(board: Board, standings: Sequence[Standing], words: Words) -> list[Block]:
    blocks: list[Block] = []
    if any(standing.total("open") > standing.total("failed_checks") for standing in standings):
        blocks.append(Notice(words("report.open_notice")))
    if any(
        s.total(name) for s in standings for name in ("failed_calls", "missing", "failed_checks")
    ):
        blocks.append(Notice(words("report.incomplete_notice")))
    for name in dict.fromkeys(s.contestant.name for s in standings if s.contestant.served):
        blocks.append(Notice(words("report.served_notice", model=name)))
    if any(0 < len(standing.answered) < board.covered for standing in standings):
        blocks.append(Notice(words("report.coverage_notice")))
    blocks += judge_notices(standings, words)
    return blocks + unit_notice(board, words) + not_checked_in_scores(standings, words)


def legend(board: Board, words: Words) -> list[Block]:
    text = sections_of(board.cases[0]).legend(words)
    interval = [words("statistics.interval_help")] if board.covered > 1 else []
    return [Paragraph(words.sentences([text, *interval]))] if text else []


def _is_overtaken(ranked: Sequence[Standing], shared: Mapping[Standing, float]) -> bool:
    """Tell whether rank 1 would go to another model than the leader on the shared cases."""
    return bool(ranked and shared) and shared.get(ranked[0], -1) < max(shared.values())


def _ranks(ranked: Sequence[Standing]) -> list[int]:
    """Return the rank of each standing. Equal scores share a rank."""
    scores = [standing.metrics["score"] for standing in ranked]
    return [scores.index(score) + 1 for score in scores]
