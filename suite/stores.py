"""Opens the store that the settings name."""

import logging

from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.locks import lock_faults
from clinsuite.catalog.selection import Selection
from clinsuite.runners.grading import follow_renames, regrade
from clinsuite.settings import Settings
from clinsuite.store.store import Store


def catalog_with_runs(
    settings: Settings, selection: Selection | None = None, catalogs: Catalogs | None = None
) -> Catalog:
    """Return the catalogue, with each bundled series that is selected or has runs in the store."""
    catalogs = catalogs or Catalogs(settings.catalog, settings.include)
    return catalogs.covering(selection, also=_case_ids(settings))


def catalog_to_report(settings: Settings, catalogs: Catalogs) -> Catalog:
    """Return your own cases and the bundled series that have runs, or all if there is neither."""
    return catalogs.reported(_case_ids(settings))


def _case_ids(settings: Settings) -> list[str]:
    if not settings.store.exists():
        return []
    with Store.open(settings.store, create=False) as store:
        return store.case_ids()


def open_for_reading(settings: Settings, catalog: Catalog | None = None) -> Store:
    """Open the store, and bring its grades of the catalogue's cases up to date.

    Only the default store may be missing, and then reads as empty.
    """
    if not settings.store.exists() and settings.store.absolute() != Settings().store.absolute():
        raise InputError(f"{settings.store}: no such store. Check the name; `suite run` makes one.")
    store = Store.open(settings.store, create=False)
    try:
        if catalog:
            if faults := lock_faults(catalog.cases.values()):
                logging.getLogger("clinsuite").warning("%s", faults)
            follow_renames(store, catalog)
            regrade(store, catalog.cases.values(), settings.grading)
    except BaseException:
        store.close()
        raise
    return store
