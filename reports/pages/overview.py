"""Builds the first page, which shows the rankings and what they rest on."""

from collections.abc import Sequence

from clinsuite.catalog.loader import Catalog
from clinsuite.reports.acceptance import Acceptance
from clinsuite.reports.document import Block, Inline, Page, Paragraph, Table, section
from clinsuite.reports.letterhead import Letterhead
from clinsuite.reports.pages.acceptance import acceptance_overview
from clinsuite.reports.pages.breakdowns import (
    category_breakdown,
    cost_section,
    language_sections,
    reliability,
    series_breakdown,
)
from clinsuite.reports.pages.cells import help_section, per_board, series_of
from clinsuite.reports.pages.first_page import FirstPage
from clinsuite.reports.pages.judges import judges_section
from clinsuite.reports.pages.provenance import (
    lock_notice,
    provenance_section,
    stale_section,
    suspended_section,
)
from clinsuite.reports.pages.ranking import ranking_sections
from clinsuite.reports.pages.variants import variants_section
from clinsuite.reports.places import OVERVIEW, series_link
from clinsuite.reports.results import Results, by_series
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Board
from clinsuite.reports.wording import Words
from clinsuite.store.records import Stale


def overview_page(
    catalog: Catalog,
    boards: Sequence[Board],
    stale: Sequence[Stale],
    results: Results,
    verdicts: Sequence[Acceptance],
    words: Words,
    letterhead: Letterhead,
) -> Page:
    def sections(board: Board) -> list[Block]:
        shown = [*board.standings, *board.baselines]
        blocks = ranking_sections(board, words) + series_breakdown(board, shown, catalog, words)
        # Beside other rankings, the details are left to the pages of the series.
        if len(boards) == 1:
            blocks += category_breakdown(board, shown, words)
        blocks += language_sections(board, shown, words) + reliability(board, shown, words)
        if len(boards) == 1:
            blocks += sections_of(board.cases[0]).overview_sections(board, words)
        return blocks + cost_section(board, board.standings, words)

    opening: Inline = words("report.several_kinds" if boards else "report.no_results")
    if len(boards) == 1:
        opening = series_of(boards[0], catalog, words)
    first = FirstPage(boards, results, verdicts, letterhead.institution, words)
    blocks = [
        *([first.sheet()] if boards else []),
        Paragraph(opening),
        *lock_notice(catalog.cases.values(), words),
        *acceptance_overview(verdicts, words),
        *per_board(boards, lambda board: series_of(board, catalog, words), sections),
        *variants_section(results.contestants.values(), words),
        *judges_section(results.judges, words),
        *suspended_section(results, words),
        *stale_section(stale, catalog, words),
        *_catalogue(catalog, results, words),
        *provenance_section(boards, results, words),
        *help_section((board.cases[0] for board in boards), words),
    ]
    return Page(OVERVIEW, letterhead.title or words("report.title"), (), blocks)


def _catalogue(catalog: Catalog, results: Results, words: Words) -> list[Block]:
    rows: list[list[Inline]] = [
        [
            series_link(catalog.series[number], words),
            words.count_cell(len(cases)),
            ", ".join(
                words(f"report.language_{code}") for code in sorted({c.language for c in cases})
            ),
            words.count_cell(sum(map(results.runs_of, cases))),
        ]
        for number, cases in by_series(catalog.cases.values())
    ]
    header = [words(f"report.{name}") for name in ("series", "cases", "languages", "runs")]
    return section(words("report.catalogue"), Table(header, rows))
