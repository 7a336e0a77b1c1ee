"""Starts the viewer on the store and the catalogue that the settings name."""

from collections.abc import Sequence

from clinsuite.catalog.combining import Catalogs
from clinsuite.reporting.watching import Watch
from clinsuite.reports.acceptance import check_requirements
from clinsuite.reports.viewer.server import View
from clinsuite.reports.viewer.source import Source
from clinsuite.reports.viewer.viewer import Part
from clinsuite.reports.wording import Words
from clinsuite.runners.grading import basis_of
from clinsuite.settings import Settings
from clinsuite.stores import catalog_to_report, open_for_reading


def view(settings: Settings, port: int, lang: str, parts: Sequence[Part] = ()) -> View:
    def load() -> Source:
        catalogs = Catalogs(settings.catalog, settings.include)
        watch = Watch(settings)
        catalog = catalog_to_report(settings, catalogs)
        check_requirements(settings.acceptance, catalogs)
        store = open_for_reading(settings, catalog)
        codes = {id: basis_of(c, settings.grading).fingerprint for id, c in catalog.cases.items()}
        return Source(
            catalog,
            store,
            settings.acceptance,
            lambda case: codes[case.id],
            watch.has_changed,
            settings.letterhead,
        )

    return View(load, Words(lang), port, parts)
