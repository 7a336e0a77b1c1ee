"""Shows a model's tags over time."""

from collections.abc import Sequence

from clinsuite.reports.document import (
    Block,
    Inline,
    Mono,
    Notice,
    Number,
    Paragraph,
    Table,
    section,
)
from clinsuite.reports.pages.cells import name_cell, remarks, score_cell
from clinsuite.reports.pages.harm import harm_columns
from clinsuite.reports.pages.judges import SHORT_HASH
from clinsuite.reports.results import Results
from clinsuite.reports.standings import Board, Standing, graded_alike
from clinsuite.reports.wording import NO_FIGURE, Words
from clinsuite.store.records import Contestant


def tags_section(
    contestant: Contestant, board: Board, results: Results, words: Words
) -> list[Block]:
    def period(standing: Standing) -> Sequence[str]:
        return results.periods.get((standing.contestant.slug, board.cases[0].kind), ())

    def served(standing: Standing) -> str:
        names = {each.model for each in results.served[standing.contestant.slug]}
        return ", ".join(sorted(filter(None, names))) or NO_FIGURE

    rows = [s for s in board.standings if _is_one_model(s.contestant, contestant)]
    if not any(standing.contestant.tag for standing in rows):
        return []
    rows.sort(key=lambda s: (not period(s), period(s)[:1], s.contestant.id))
    columns: list[tuple[str, Sequence[Inline]]] = [
        ("contestants.date", [Number(_days(period(s)), n) for n, s in enumerate(rows)]),
        ("report.model", [name_cell(s) for s in rows]),
        ("report.score", [score_cell(s, words) for s in rows]),
        ("report.interval", [words.span_cell(s.intervals.get("score")) for s in rows]),
        *harm_columns(rows, board, words),
        ("report.cases", [words.count_cell(len(s.answered)) for s in rows]),
        ("report.served_model", [served(s) for s in rows]),
    ]
    notices = []
    if len({s.contestant.settings_key for s in rows}) > 1:
        hashes = [Mono(s.contestant.settings_key[:SHORT_HASH]) for s in rows]
        columns.append(("report.settings_hash", hashes))
        notices.append("other_settings")
    if len({frozenset(s.by_case) for s in rows}) > 1:
        notices.append("other_cases")
    if not graded_alike(rows):
        notices.append("other_judges")
    if any(notes := [remarks(standing, board, words) for standing in rows]):
        columns.append(("report.remarks", notes))
    cells = zip(*(own for _, own in columns), strict=True)
    return section(
        words("contestants.tags"),
        Paragraph(words("contestants.tags_help")),
        Table([words(key) for key, _ in columns], list(cells)),
        *(Notice(words(f"contestants.{name}")) for name in notices),
    )


def _is_one_model(first: Contestant, second: Contestant) -> bool:
    """Tell whether they share their settings or a name, apart from the tag."""
    return first.settings_key == second.settings_key or bool(first.bare_names & second.bare_names)


def _days(period: Sequence[str]) -> str:
    return " – ".join(dict.fromkeys(time[:10] for time in period)) or NO_FIGURE
