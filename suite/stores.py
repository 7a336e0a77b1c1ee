"""Opens the store that the settings name."""

from clinsuite.catalog.errors import InputError
from clinsuite.runners.store import Store
from clinsuite.settings import Settings


def open_for_reading(settings: Settings) -> Store:
    """Open the store. Only the default one may be missing, and then reads as empty."""
    if settings.store != Settings().store and not settings.store.exists():
        raise InputError(f"{settings.store}: no such store. Check the name; `suite run` makes one.")
    return Store.open(settings.store, create=False)
