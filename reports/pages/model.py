"""Builds a model's page, which shows how it does and where it fails."""

from collections.abc import Sequence
from dataclasses import replace

from clinsuite.catalog.loader import Catalog
from clinsuite.reports.acceptance import Acceptance
from clinsuite.reports.document import Block, Facts, Page, section
from clinsuite.reports.pages.acceptance import acceptance_of_model
from clinsuite.reports.pages.breakdowns import breakdowns, cost_section, series_breakdown
from clinsuite.reports.pages.cells import (
    case_table,
    help_section,
    more,
    per_board,
    series_of,
)
from clinsuite.reports.pages.harm import harm_help
from clinsuite.reports.pages.provenance import served_section, settings_of, stale_section
from clinsuite.reports.pages.ranking import caveats, legend, score_table
from clinsuite.reports.pages.tags import tags_section
from clinsuite.reports.pages.variants import function_facts, variant_section
from clinsuite.reports.places import case_link, model_anchor, model_link, overview_link
from clinsuite.reports.results import Results
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.wording import Words
from clinsuite.store.records import Contestant, Stale

MAX_CASE_ROWS = 200


def model_page(
    contestant: Contestant,
    results: Results,
    all_boards: Sequence[Board],
    stale: Sequence[Stale],
    catalog: Catalog,
    verdicts: Sequence[Acceptance],
    words: Words,
) -> Page:
    own = {board: standing for board in all_boards if (standing := board.standing_of(contestant))}

    def sections(board: Board) -> list[Block]:
        standing = own[board]
        shown = [standing, *board.baselines]
        return [
            *section(words("report.result"), score_table(shown, board, words)),
            *legend(board, words),
            *harm_help(shown, words),
            *caveats(board, [standing], words),
            *tags_section(contestant, board, results, words),
            *series_breakdown(board, shown, catalog, words),
            *breakdowns(board, shown, words),
            *sections_of(board.cases[0]).model_sections(standing, board, words),
            *_weakest_first(standing, words),
            *cost_section(board, [standing], words),
        ]

    settings = settings_of(contestant, words) + function_facts(contestant, words)
    if contestant.track:
        settings.append((words("report.track"), words(f"report.track_{contestant.track}")))
    if size := contestant.billion_parameters:
        settings.append((words("report.billion_parameters"), words.decimal(size, 1)))
    blocks = [
        *acceptance_of_model(verdicts, words),
        *per_board(list(own), lambda board: series_of(board, catalog, words), sections),
        *stale_section([s for s in stale if s.contestant.slug == contestant.slug], catalog, words),
        *section(words("report.settings"), Facts(settings)),
        *variant_section(contestant, words),
        *served_section(results.served[contestant.slug], words),
        *help_section((board.cases[0] for board in own), words),
    ]
    return Page(model_link(contestant).page, contestant.title, [overview_link(words)], blocks)


def _weakest_first(standing: Standing, words: Words) -> list[Block]:
    tallies = sorted(standing.tallies, key=lambda t: -1 if t.score is None else t.score)
    anchor = model_anchor(standing.contestant)
    rows = [(replace(case_link(t.case), anchor=anchor), t) for t in tallies[:MAX_CASE_ROWS]]
    return section(
        words("report.weakest_first"),
        case_table(words("report.case"), rows, words),
        *more(len(tallies) - len(rows), words),
    )
