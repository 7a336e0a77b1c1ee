"""Builds a series' pages, which show its ranking and its cases."""

from collections.abc import Iterator, Sequence

from clinsuite.catalog.base import Series
from clinsuite.catalog.cases import Case
from clinsuite.reports.document import (
    Authored,
    Block,
    Inline,
    Link,
    Page,
    Paragraph,
    Table,
    joined,
    section,
)
from clinsuite.reports.pages.breakdowns import breakdowns, cost_section, in_series
from clinsuite.reports.pages.cells import case_cell, help_section, per_board
from clinsuite.reports.pages.ranking import ranking_sections
from clinsuite.reports.places import case_link, model_link, overview_link, series_link
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Board
from clinsuite.reports.wording import Words

CASES_PER_PAGE = 250


def series_pages(
    series: Series, cases: Sequence[Case], all_boards: Sequence[Board], words: Words
) -> Iterator[Page]:
    def sections(board: Board) -> list[Block]:
        return [
            *ranking_sections(board, words),
            *breakdowns(board, [*board.standings, *board.baselines], words),
            *sections_of(board.cases[0]).series_sections(board, words),
            *cost_section(board, board.standings, words),
        ]

    parts = (board.split(in_series).get(str(series.number)) for board in all_boards)
    boards = [part for part in parts if part]
    link = series_link(series, words)
    description = series.description.get(words.language)
    starts = range(0, len(cases), CASES_PER_PAGE)
    page_links = [
        Link(words.decimal(number), f"{link.page}.{number}" if number > 1 else link.page)
        for number in range(1, len(starts) + 1)
    ]
    for start, page_link in zip(starts, page_links, strict=True):
        listing: list[Block] = [_case_table(cases[start : start + CASES_PER_PAGE], boards, words)]
        if len(page_links) > 1:
            listing.append(Paragraph((words("report.pages"), " ", joined(page_links, " · "))))
        blocks = section(words("report.cases"), *listing)
        if start == 0:
            blocks = [
                *([Paragraph(Authored(description))] if description else ()),
                *([] if boards else [Paragraph(words("report.no_results"))]),
                *per_board(
                    boards, lambda b: sections_of(b.cases[0]).grading(b.cases[0], words), sections
                ),
                *blocks,
                *help_section(cases, words),
            ]
        yield Page(page_link.page, link.text, [overview_link(words), *[link] * bool(start)], blocks)


def _case_table(cases: Sequence[Case], boards: Sequence[Board], words: Words) -> Table:
    standings = {(b.cases[0].kind, s.contestant.slug): s for b in boards for s in b.standings}
    models = {id: standing.contestant for (_, id), standing in standings.items()}

    def cell(case: Case, id: str) -> Inline:
        standing = standings.get((case.kind, id))
        tally = standing.by_case.get(case.id) if standing else None
        figure = case_cell(tally, words)
        if tally and tally.harmful:
            figure.text += f"\n{words('harm.harmful')}"
            figure.heat = 0
        return figure

    header: list[Inline] = [words("report.case"), *map(model_link, models.values())]
    rows = [[case_link(case), *(cell(case, id) for id in models)] for case in cases]
    if not any(case.title for case in cases):
        return Table(header, rows)
    titled = [[*row, case.title] for row, case in zip(rows, cases, strict=True)]
    return Table([*header, words("report.case_title")], titled)
