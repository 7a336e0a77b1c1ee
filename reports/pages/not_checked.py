"""Shows what a run's grade and a model's score do not cover."""

from collections.abc import Sequence

from clinsuite.reports.document import (
    Block,
    Bullets,
    Details,
    Inline,
    Mono,
    Notice,
    Paragraph,
    Table,
)
from clinsuite.reports.not_checked import Groups, counted, grouped, listed
from clinsuite.reports.places import model_link
from clinsuite.reports.standings import Standing
from clinsuite.reports.wording import Words

MAX_NAMES = 15
"""The most names shown of each group."""
MAX_NOTICES = 3


def not_checked_in_run(groups: Groups, words: Words) -> list[Block]:
    if not groups:
        return []
    return [
        Details(_capitalised(counted(groups, words)), [Bullets(listed(groups, words, MAX_NAMES))])
    ]


def not_checked_in_scores(standings: Sequence[Standing], words: Words) -> list[Block]:
    """Return the guides that have gone missing, and what was not checked in how many runs."""
    problems = sorted({t.guides_missing for s in standings for t in s.tallies} - {""})
    blocks: list[Block] = [
        Notice(words("not_checked.guides_missing", problem=problem))
        for problem in problems[:MAX_NOTICES]
    ]
    runs = {s: s.not_checked for s in standings}
    if not (groups := grouped(runs.values())):
        return blocks
    shown = [standing for standing in standings if standing.answered]
    rows: list[list[Inline]] = []
    for group, names in groups.items():
        title = words(f"not_checked.{group}")
        for name in names[:MAX_NAMES]:
            rows.append(
                [title, Mono(name), *(words.count_cell(runs[s][group, name]) for s in shown)]
            )
    header = [words("not_checked.kind"), words("not_checked.name")]
    table = Table([*header, *(model_link(standing.contestant) for standing in shown)], rows)
    inside: list[Block] = [Paragraph(words("not_checked.help")), table]
    if left_out := sum(map(len, groups.values())) - len(rows):
        inside.append(Paragraph(words("report.more", n=left_out)))
    return [*blocks, Details(_capitalised(counted(groups, words)), inside)]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
