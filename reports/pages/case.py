"""Builds a case's page: its definition, results and runs, on further pages if they are many."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from clinsuite.catalog.cases import Case
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.core import kind_of
from clinsuite.reports.document import (
    Authored,
    Block,
    Bullets,
    Code,
    Details,
    Facts,
    Heading,
    Inline,
    Link,
    Page,
    Paragraph,
    RunCard,
    SideBySide,
    joined,
    section,
)
from clinsuite.reports.pages.cells import case_table, help_section
from clinsuite.reports.pages.neighbours import Neighbours
from clinsuite.reports.pages.provenance import lock_notice, stale_section
from clinsuite.reports.pages.ranking import caveats, score_table
from clinsuite.reports.pages.run import run_card, size_of
from clinsuite.reports.places import case_link, model_anchor, model_link, overview_link, series_link
from clinsuite.reports.results import Results
from clinsuite.reports.sections import sections_of
from clinsuite.reports.wording import Words
from clinsuite.store.records import Run, Stale

PAGE_CHARACTERS = 100_000
"""A page takes no further run once its runs have about this much text."""


def case_pages(
    case: Case,
    runs: Iterable[Run],
    stale: Sequence[Stale],
    catalog: Catalog,
    results: Results,
    words: Words,
    neighbours: Neighbours | None = None,
) -> Iterator[Page]:
    """Yield the case's pages, with at most two pages of runs in memory.

    `results` is read only after the last run, so it may be filled while they pass. The link to
    the next failure needs the later cases in it. Pages of the same results can share `neighbours`.
    """

    def note(run: Run, link: Link) -> None:
        results.add_link(run, link)
        if run.grade and run.grade.harmful:
            found = sections_of(case).harm_evidence(case, run.grade, words)
            if run.override and run.override.harmful:
                found = (found, "\n", run.override.reason)
            results.add_harm(run, link, found)

    trail = [overview_link(words), series_link(catalog.series[case.series], words)]
    front: list[RunCard] = []
    overflow: list[RunCard] = []
    front_size = overflow_size = 0
    number = 2
    seen: set[str] = set()
    continuations: dict[str, Link] = {}
    for run in runs:
        is_first = run.contestant.slug not in seen
        seen.add(run.contestant.slug)
        anchor = model_anchor(run.contestant) + ("" if is_first else f"-{run.repeat}")
        card, size = run_card(case, run, anchor, words), size_of(case, run)
        name = f"{case.id} #{run.repeat}"
        # Each model's first run has room of its own, so that models can be compared here.
        if front_size < PAGE_CHARACTERS * (2 if is_first else 1):
            front.append(card)
            front_size += size
            note(run, Link(name, _place(case, 1), anchor))
            continue
        if overflow_size >= PAGE_CHARACTERS:
            yield further_runs_page(case, number, overflow, trail, words, is_last=False)
            overflow, overflow_size, number = [], 0, number + 1
        overflow.append(card)
        overflow_size += size
        note(run, Link(name, _place(case, number), anchor))
        if run.contestant.slug not in continuations:
            continuations[run.contestant.slug] = Link(card.title, _place(case, number), anchor)
    if overflow:
        yield further_runs_page(case, number, overflow, trail, words, is_last=True)

    blocks = [*lock_notice([case], words), *_definition(case, catalog, words)]
    blocks += _results(case, results, words)
    blocks += stale_section(stale, catalog, words)
    if front:
        blocks += [_side_by_side(case), Heading(words("report.runs")), *front]
    if continuations:
        blocks += section(words("report.further_runs"), Bullets(list(continuations.values())))
    links = (neighbours or Neighbours(catalog, results)).links(case, words)
    yield Page(case_link(case).page, words("report.case_page", case=case.id), trail, blocks, links)


def _side_by_side(case: Case) -> SideBySide:
    # Not every kind has a reference answer.
    return SideBySide(getattr(case, "reference", ""))


def _place(case: Case, number: int) -> str:
    return f"runs/{case.id}.{number}" if number > 1 else case_link(case).page


def further_runs_page(
    case: Case,
    number: int,
    cards: Sequence[RunCard],
    trail: Sequence[Link],
    words: Words,
    is_last: bool,
) -> Page:
    links = [Link(words("report.previous"), _place(case, number - 1))]
    if not is_last:
        links.append(Link(words("report.next"), _place(case, number + 1)))
    turn = Paragraph(joined(links, " · "))
    return Page(
        _place(case, number),
        words("report.runs_page", case=case.id, number=number),
        [*trail, case_link(case)],
        [turn, _side_by_side(case), Heading(words("report.runs")), *cards, turn],
    )


def _definition(case: Case, catalog: Catalog, words: Words) -> list[Block]:
    sections = sections_of(case)
    source = catalog.paths[case.id].stem if case.id in catalog.paths else case.id
    table = f", {PurePath(case.row.table).name}" if case.row else ""
    facts: list[tuple[str, Inline]] = [
        ("source_file", f"{source}.txt{table}"),
        ("series", str(case.series)),
        ("categories", ", ".join(case.categories)),
        ("grading", sections.grading(case, words)),
        ("prompt_sha256", case.prompt_sha256),
        ("language", words(f"report.language_{case.language}")),
        ("case_title", case.title),
        ("origin", Authored(case.origin) if case.origin else ""),
    ]
    return [
        Heading(words("report.description")),
        *([Paragraph(Authored(case.description))] if case.description else ()),
        Facts([(words(f"report.{name}"), value) for name, value in facts if value]),
        *sections.definition(case, words),
        *_prompt(case, words),
        *help_section([case], words, with_statistics=False),
    ]


def _prompt(case: Case, words: Words) -> list[Block]:
    # A kind may add to the system prompt, so this is taken from what is sent.
    earlier = [(message["role"], message["content"]) for message in case.messages[:-1]]
    return section(
        words("report.prompt"),
        *(Details(words(f"report.role_{role}"), [Code(text)]) for role, text in earlier),
        Code(case.prompt),
        *(
            Details(words("report.attachment", name=file.name), [Code(file.text)])
            for file in case.attachments
        ),
    )


def _results(case: Case, results: Results, words: Words) -> list[Block]:
    board = results.board([case])
    if not board.standings:
        return section(words("report.result"), Paragraph(words("report.no_results")))
    if kind_of(case).pooled:
        rows = ((model_link(s.contestant), s.tallies[0]) for s in board.standings)
        table = case_table(words("report.model"), rows, words)
    else:
        table = score_table(board.standings, board, words)
    return [
        *section(words("report.result"), table),
        *caveats(board, board.standings, words),
        *sections_of(case).case_sections(case, board, words),
    ]
