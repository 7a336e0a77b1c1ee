"""Writes the first page as one file that can be forwarded."""

from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.output_files import holds_data, whole_file
from clinsuite.reports.acceptance import acceptances
from clinsuite.reports.document import Inline, Number, Page, Paragraph, Sheet, Strong
from clinsuite.reports.filters import Filter
from clinsuite.reports.letterhead import Letterhead
from clinsuite.reports.pages.first_page import FirstPage
from clinsuite.reports.places import OVERVIEW
from clinsuite.reports.render.base import TEMPLATES, environment, showable
from clinsuite.reports.render.markdown import Markdown
from clinsuite.reports.requirements import Requirements
from clinsuite.reports.results import Results, by_kind
from clinsuite.reports.wording import Words
from clinsuite.store.reader import StoreReader

_MARK = b"<!-- A summary by clinsuite -->\n"


def write_summary(
    catalog: Catalog,
    store: StoreReader,
    path: Path,
    lang: str,
    required: Requirements,
    only: Filter,
    letterhead: Letterhead,
) -> int:
    """Write Markdown to a `.md` file and HTML to a `.html` file, and return the number of runs."""
    words, suffix = Words(lang), path.suffix.lower()
    if suffix not in (".html", ".htm", ".md"):
        raise InputError(f"{path}: a summary's name must end in .html or .md.")
    _check_replaceable(path)
    cases = only.narrowed(catalog).cases.values()
    with store.snapshot():
        results = Results(
            catalog.cases.values(),
            (run for run in store.runs(cases) if only.shows(run.contestant)),
            (gap for gap in store.missing(cases) if only.shows(gap.contestant)),
        )
    if not results.runs:
        raise InputError("There are no runs to sum up. Check the folder, --store and the filters.")
    if only.narrows_cases:
        series = {case.series for case in cases}
        required = {number: own for number, own in required.items() if number in series}
    boards = [board for own in by_kind(cases) if (board := results.board(own)).standings]
    verdicts = acceptances(results, required, cases)
    first = FirstPage(boards, results, verdicts, letterhead.institution, words, with_examples=False)
    # The filter's own notice names cases, whose ids may be patients' numbers.
    notice = [Paragraph(Strong(words("first_page.filtered")))] if only.is_set else []
    sheet = Sheet([*notice, *first.sheet().blocks])
    title = letterhead.title or words("report.title")
    if suffix == ".md":
        _, text = next(Markdown(words).files(Page(OVERVIEW, title, (), [sheet])))
    else:
        text = _html(title, sheet, words)
    with whole_file(path, private=False) as file:
        file.write(f"{text}\n".encode() + _MARK)
    return results.runs


def _check_replaceable(path: Path) -> None:
    try:
        is_foreign = holds_data(path) and _MARK.strip() not in path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from None
    if is_foreign:
        raise InputError(
            f"{path} exists and is not a summary, so it is left as it is. Name another file."
        )


def _html(title: str, sheet: Sheet, words: Words) -> str:
    templates = environment(autoescape=True)
    templates.filters["pieces"] = _pieces
    templates.tests["figure"] = lambda cell: isinstance(cell, Number)
    styles = "".join(
        (TEMPLATES / name).read_text(encoding="utf-8") for name in ("report.css", "reading.css")
    )
    template = templates.get_template("summary.html.j2")
    return template.render(title=showable(title), sheet=sheet, styles=styles, words=words)


def _pieces(part: Inline) -> list[tuple[list[str], bool]]:
    """Return the lines of each piece of text, and whether it is bold."""
    if isinstance(part, tuple):
        return [piece for each in part for piece in _pieces(each)]
    text = part if isinstance(part, str) else part.text
    return [(showable(text).split("\n"), isinstance(part, Strong))]
