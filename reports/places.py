"""Says where each page lies, from the report's root and without a suffix."""

import re

from clinsuite.catalog.base import Series
from clinsuite.catalog.cases import Case
from clinsuite.reports.document import Link
from clinsuite.reports.wording import Words
from clinsuite.store.records import Contestant

OVERVIEW = ""
"""README.md or index.html."""
FOLDERS = ("series", "models", "harm", "cases", "runs", "plots", "assets")


def case_link(case: Case) -> Link:
    return Link(case.id, f"cases/{case.id}")


def model_link(contestant: Contestant) -> Link:
    name = re.sub(r"[^a-z0-9]+", "-", contestant.name.lower())[-60:].strip("-")
    return Link(contestant.title, f"models/{name or 'model'}-{contestant.slug}")


def harm_place(contestant: Contestant, number: int = 1) -> str:
    """Return the place of a page that lists the contestant's harmful answers."""
    name = model_link(contestant).page.removeprefix("models/")
    return f"harm/{name}.{number}" if number > 1 else f"harm/{name}"


def series_link(series: Series, words: Words) -> Link:
    title = series.title.get(words.language) or next(iter(series.title.values()), "")
    key = "report.series_titled" if title else "report.series_numbered"
    return Link(words(key, number=str(series.number), title=title), f"series/{series.number}")


def overview_link(words: Words) -> Link:
    return Link(words("report.overview"), OVERVIEW)


def model_anchor(contestant: Contestant) -> str:
    """Return the anchor of the contestant's first run on a case page."""
    return f"model-{contestant.slug}"
