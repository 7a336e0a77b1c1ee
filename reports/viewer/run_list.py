"""Builds the page that filters and searches all runs."""

import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import cache
from itertools import chain
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, StrictUndefined, Template

from clinsuite.judges.grades import LABELS
from clinsuite.reports.document import Link, Page
from clinsuite.reports.places import model_link, series_link
from clinsuite.reports.render.base import showable
from clinsuite.reports.viewer.entries import Entry, texts_of
from clinsuite.reports.viewer.live import Live
from clinsuite.reports.viewer.texts import folded
from clinsuite.reports.wording import Words

RUNS = "runs"
RUNS_PER_PAGE = 50
MAX_SUGGESTIONS = 1_000

_STATUSES = ("judge_error", "awaiting_judge", "check_failed", "call_failed")
_HARMS = ("yes", "no", "unknown")
_CONTEXT_CHARACTERS = 60
_SAMPLED_RUNS = 10_000


@dataclass(frozen=True)
class Query:
    """Holds the fields of the page's address. An empty one lets every run pass."""

    model: str = ""
    label: str = ""
    harm: str = ""
    series: str = ""
    case: str = ""
    criterion: str = ""
    text: str = ""
    page: str = ""

    @classmethod
    def of(cls, given: Mapping[str, str]) -> "Query":
        return cls(*(given.get(field.name, "").strip() for field in fields(cls)))

    def address(self, page: int) -> str:
        filled = {name: value for name, value in asdict(self).items() if value}
        return f"{RUNS}.html?{urlencode(filled | {'page': page})}"


def runs_link(words: Words) -> Link:
    return Link(words("viewer.runs"), RUNS)


def run_list(query: Query, live: Live) -> tuple[Page, str]:
    """Return the page without blocks, and its content as HTML."""
    words, site = live.words, live.site
    contestants = site.results.contestants
    # An address that someone types may name the model as the report does.
    titled = {
        each.title: slug for slug, each in contestants.items() if query.model not in contestants
    }
    query = replace(query, model=titled.get(query.model, query.model))
    found = _matching(query, live)
    pages = -(-len(found) // RUNS_PER_PAGE)
    asked = int(query.page[:9]) if query.page.isdecimal() else 1
    number = max(min(asked, pages), 1)
    start = (number - 1) * RUNS_PER_PAGE
    shown = found[start : start + RUNS_PER_PAGE]
    labels = {label: words(f"labels.{label}") for label in (*LABELS, "no_label")}
    labels |= {status: words(f"report.{status}") for status in _STATUSES}
    content = _template().render(
        words=words,
        query=query,
        models={slug: each.title for slug, each in contestants.items()},
        labels=labels,
        harms={harm: words(f"viewer.harm_{harm}") for harm in _HARMS},
        series={str(n): series_link(site.catalog.series[n], words).text for n in site.series},
        cases=[id for id in site.catalog.cases if live.entries.get(id)][:MAX_SUGGESTIONS],
        criteria=_commonest_criteria(found),
        counts={"n": len(found), "first": start + 1, "last": start + len(shown)},
        rows=list(zip(shown, _excerpts(shown, query.text, live), strict=True)),
        model_link=model_link,
        previous=number > 1 and query.address(number - 1),
        next=number < pages and query.address(number + 1),
    )
    return Page(RUNS, words("viewer.runs"), (), ()), content


def _matching(query: Query, live: Live) -> list[Entry]:
    catalog = live.site.catalog
    cases = list(catalog.cases.values())
    if query.case:
        cases = catalog.named(query.case) if catalog.has(query.case) else []
    found = [
        entry
        for case in cases
        if query.series in ("", str(case.series))
        for entry in live.entries.get(case.id, ())
    ]
    if query.model:
        found = [entry for entry in found if entry.contestant.slug == query.model]
    if query.label:
        found = [entry for entry in found if entry.label == query.label]
    if query.harm:
        found = [entry for entry in found if entry.harm == query.harm]
    if query.criterion:
        found = [entry for entry in found if query.criterion in entry.violated]
    if query.text and found:
        holds = live.texts.search(query.text)
        found = [entry for entry in found if holds[entry.text]]
    return found


def _commonest_criteria(entries: Sequence[Entry]) -> list[str]:
    sample = entries[:: 1 + len(entries) // _SAMPLED_RUNS]
    counts = Counter(chain.from_iterable(entry.violated for entry in sample))
    return sorted(id for id, _ in counts.most_common(MAX_SUGGESTIONS))


def _excerpts(entries: Sequence[Entry], term: str, live: Live) -> list[tuple[str, str, str]]:
    """Return for each run the text before the match, the match, and the text after it."""
    holding = (
        (t for t in texts_of(run) if folded(term) in folded(t)) for run in live.runs(entries)
    )
    return [_excerpt(next(texts, ""), term) for texts in holding]


def _excerpt(text: str, term: str) -> tuple[str, str, str]:
    text, needle = unicodedata.normalize("NFC", text), folded(term)
    at = max(folded(text).find(needle), 0)
    # Folding may change a text's length, as it does for ß.
    start, end = (
        bisect_left(range(len(text)), place, key=lambda n: len(folded(text[:n])))
        if len(folded(text)) != len(text)
        else place
        for place in (at, at + len(needle))
    )
    first = max(start - _CONTEXT_CHARACTERS, 0)
    last = first + 2 * _CONTEXT_CHARACTERS + end - start
    return (
        "…" * (first > 0) + text[first:start],
        text[start:end],
        text[end:last] + "…" * (last < len(text)),
    )


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: showable(value) if type(value) is str else value,
    )
    return environment.from_string(Path(__file__).with_name("runs.html.j2").read_text("utf-8"))
