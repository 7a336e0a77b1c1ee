"""Builds the cells and small blocks that several pages share."""

from collections.abc import Callable, Iterable, Sequence

from clinsuite.catalog.cases import Case
from clinsuite.catalog.loader import Catalog
from clinsuite.reports.document import (
    Block,
    Heading,
    Inline,
    Number,
    Paragraph,
    Table,
    joined,
    section,
)
from clinsuite.reports.not_checked import counted, grouped
from clinsuite.reports.places import model_link, series_link
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.tally import Tally
from clinsuite.reports.wording import Words

TROUBLES = (
    "harmful",
    "harm_unknown",
    "open",
    "judge_errors",
    "failed_checks",
    "failed_calls",
    "missing",
    "withheld",
    "truncated",
    "overridden",
    "suspended",
    "split_votes",
    "short_panels",
)


def name_cell(standing: Standing) -> Inline:
    contestant = standing.contestant
    return contestant.title if standing.is_baseline else model_link(contestant)


def score_cell(standing: Standing | None, words: Words, heat: bool = False) -> Number:
    """Return a cell with the score, or with its possible range while runs have none."""
    if standing and standing.open_range:
        return Number(words("report.open_range", span=words.span(standing.open_range)))
    return words.percent_cell(standing.score if standing else None, heat)


def case_cell(tally: Tally | None, words: Words) -> Number:
    if tally and tally.unscored:
        return score_cell(Standing(tally.contestant, [tally]), words)
    return words.percent_cell(tally.score if tally else None, heat=True)


def case_table(heading: str, rows: Iterable[tuple[Inline, Tally]], words: Words) -> Table:
    """Return a table of results on single cases, each under its name."""

    def cells(tally: Tally) -> list[Inline]:
        found = words("report.separator").join(
            _troubles(Standing(tally.contestant, [tally]), words)
        )
        return [case_cell(tally, words), words.count_cell(tally.graded), found]

    header = [heading, *(words(f"report.{name}") for name in ("score", "graded", "remarks"))]
    return Table(header, [[name, *cells(tally)] for name, tally in rows])


def remarks(standing: Standing, board: Board, words: Words) -> str:
    if standing.is_baseline:
        return words("report.baseline")
    found = list(sections_of(board.cases[0]).remarks(standing.contestant, words))
    if len(standing.answered) < board.covered:
        found.append(words("report.only_cases", some=len(standing.answered), n=board.covered))
    return words("report.separator").join(found + _troubles(standing, words))


def _troubles(standing: Standing, words: Words) -> list[str]:
    found = [words(f"report.n_{name}", n=n) for name in TROUBLES if (n := standing.total(name))]
    if standing.not_checked:
        found.append(counted(grouped([standing.not_checked]), words))
    return found


def more(left_out: int, words: Words) -> list[Block]:
    """Return the remark that stands below a list that was cut, if it was."""
    return [Paragraph(words("report.more", n=left_out))] if left_out > 0 else []


def help_section(cases: Iterable[Case], words: Words, with_statistics: bool = True) -> list[Block]:
    all_sections = dict.fromkeys(map(sections_of, cases))
    blocks = [block for sections in all_sections for block in sections.help(words)]
    if blocks and with_statistics:
        blocks.append(Paragraph(words("statistics.statistics_help")))
    return section(words("report.help"), *blocks)


def per_board(
    boards: Sequence[Board], title: Callable[[Board], Inline], build: Callable[[Board], list[Block]]
) -> list[Block]:
    """Return each board's sections, under a heading of their own if there are several boards."""
    if len(boards) == 1:
        return build(boards[0])
    blocks: list[Block] = []
    for board in boards:
        blocks.append(Heading(title(board)))
        blocks += (
            Heading(block.text, block.level + 1) if isinstance(block, Heading) else block
            for block in build(board)
        )
    return blocks


def series_of(board: Board, catalog: Catalog, words: Words) -> Inline:
    numbers = dict.fromkeys(case.series for case in board.cases)
    return joined([series_link(catalog.series[number], words) for number in numbers], " · ")
