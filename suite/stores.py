"""Opens the store that the settings name."""

import logging
from contextlib import suppress

from clinsuite.catalog.combining import Catalogs
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.locks import lock_faults
from clinsuite.catalog.selection import Selection
from clinsuite.runners.grading import follow_renames, regrade
from clinsuite.runners.wording import phrase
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
            _note_edited_variants(settings, store)
    except BaseException:
        store.close()
        raise
    return store


def _note_edited_variants(settings: Settings, store: Store) -> None:
    """Warn where all stored runs under an entry's name have another prompt than it has now."""
    known = store.contestants() if settings.models else []
    for name, entry in settings.models.items():
        stored = {contestant.variant for contestant in known if name in contestant.bare_names}
        with suppress(InputError):  # Reading results needs none of the entry's files.
            if stored and (variant := entry.variant(name)) and variant not in stored:
                logging.getLogger("clinsuite").warning(phrase("edited_variant", name=name))
