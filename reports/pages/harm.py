"""Shows harm rates, and lists each model's harmful answers."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from clinsuite.catalog.loader import Catalog
from clinsuite.reports.document import (
    Block,
    Inline,
    Link,
    Number,
    Page,
    Paragraph,
    Table,
    joined,
    section,
)
from clinsuite.reports.places import harm_place, model_link, overview_link, series_link
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.wording import NO_FIGURE, Words
from clinsuite.store.records import Contestant

ANSWERS_PER_PAGE = 250


def harm_columns(
    standings: Sequence[Standing], board: Board, words: Words
) -> list[tuple[str, Sequence[Inline]]]:
    """Return the rates and their intervals, under message keys, if any case marks harm."""
    if not any(standing.harm for standing in standings):
        return []
    rates = [_rate_cell(standing, words) for standing in standings]
    spans = [words.span_cell(s.harm.interval if s.harm else None) for s in standings]
    return [("harm.rate", rates), *([("harm.interval", spans)] if board.covered > 1 else [])]


def harm_help(standings: Sequence[Standing], words: Words) -> list[Block]:
    """Return what stands below a table with harm rates."""
    marked = {t.case.id for standing in standings for t in standing.tallies if t.marks_harm}
    sentences = [words("harm.help", n=len(marked))]
    if any(standing.total("harmful") for standing in standings):
        sentences.append(words("harm.help_link"))
    if any(standing.total("harm_unknown") for standing in standings):
        sentences.append(words("harm.help_range"))
    return [Paragraph(words.sentences(sentences))] if marked else []


def harm_pages(
    contestant: Contestant, boards: Sequence[Board], catalog: Catalog, words: Words
) -> Iterator[Page]:
    """Yield the pages that list the contestant's harmful answers, if it has any."""
    standings = filter(None, (board.standing_of(contestant) for board in boards))
    answers = [(t.case, *shown) for s in standings for t in s.tallies for shown in t.harms]
    answers.sort(key=lambda answer: answer[0].series)
    starts = range(0, len(answers), ANSWERS_PER_PAGE)
    links = [Link(words.decimal(n), harm_place(contestant, n)) for n in range(1, len(starts) + 1)]
    header = [words(key) for key in ("report.case_title", "harm.run", "harm.evidence")]
    for start, link in zip(starts, links, strict=True):
        blocks: list[Block] = [Paragraph(words("harm.list_help", n=len(answers)))]
        if len(links) > 1:
            blocks.append(Paragraph((words("report.pages"), " ", joined(links, " · "))))
        shown = answers[start : start + ANSWERS_PER_PAGE]
        for number, own in groupby(shown, lambda answer: answer[0].series):
            rows = [[case.title or case.id, run, evidence] for case, run, evidence in own]
            blocks += section(series_link(catalog.series[number], words), Table(header, rows))
        title = words("harm.list", model=contestant.title)
        yield Page(link.page, title, [overview_link(words), model_link(contestant)], blocks)


def _rate_cell(standing: Standing, words: Words) -> Number:
    if not (harm := standing.harm):
        return Number(NO_FIGURE)
    text = words.percent(harm.rate)
    if harm.open_range:
        text = words("report.open_range", span=words.span(harm.open_range))
    if not harm.harmful:
        return Number(text, harm.rate)
    return Number(text, harm.bounds[0], heat=0, page=harm_place(standing.contestant))
