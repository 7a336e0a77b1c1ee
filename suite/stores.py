"""Opens the store that the settings name."""

from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.selection import Selection
from clinsuite.runners.grading import follow_renames, regrade
from clinsuite.settings import Settings
from clinsuite.store.store import Store


def catalog_with_runs(
    settings: Settings, selection: Selection | None = None, catalogs: Catalogs | None = None
) -> Catalog:
    """Return the catalogue, with each bundled series that is selected or has runs in the store."""
    catalogs = catalogs or Catalogs(settings.catalog, settings.include)
    if not (settings.store.exists() and (settings.catalog or settings.include)):
        return catalogs.covering(selection)
    with Store.open(settings.store, create=False) as store:
        return catalogs.covering(selection, also=store.case_ids())


def open_for_reading(settings: Settings, catalog: Catalog | None = None) -> Store:
    """Open the store, and bring its grades of the catalogue's cases up to date.

    Only the default store may be missing, and then reads as empty.
    """
    if not settings.store.exists() and settings.store.absolute() != Settings().store.absolute():
        raise InputError(f"{settings.store}: no such store. Check the name; `suite run` makes one.")
    store = Store.open(settings.store, create=False)
    try:
        if catalog:
            follow_renames(store, catalog)
            regrade(store, catalog.cases.values(), settings.grading)
    except BaseException:
        store.close()
        raise
    return store
