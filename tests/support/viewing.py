"""Starts the viewer on a test's own cases."""

from clinsuite.reports.viewer.server import View
from clinsuite.reports.viewer.source import Source
from clinsuite.reports.wording import Words
from clinsuite.store.store import Store
from support.stored_runs import catalog_of


def serve(path, cases, lang="en", port=0, parts=()):
    return View(lambda: Source(catalog_of(cases), Store.open(path)), Words(lang), port, parts)
