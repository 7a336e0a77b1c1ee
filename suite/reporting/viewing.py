"""Starts the viewer on the store and the catalogue that the settings name."""

from clinsuite.catalog.combining import Catalogs
from clinsuite.reports.viewer.server import View
from clinsuite.reports.viewer.viewer import Part, Source
from clinsuite.reports.wording import Words
from clinsuite.settings import Settings
from clinsuite.stores import catalog_to_report, open_for_reading

PARTS: tuple[Part, ...] = ()
"""What the site has beside the report's pages."""


def view(settings: Settings, port: int, lang: str) -> View:
    def load() -> Source:
        catalog = catalog_to_report(settings, Catalogs(settings.catalog, settings.include))
        return Source(catalog, open_for_reading(settings, catalog))

    return View(load, Words(lang), port, PARTS)
