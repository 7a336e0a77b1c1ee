"""Gives `Suite` the methods that look after the store."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from clinsuite.api.base import Base
from clinsuite.catalog.arguments import checked

if TYPE_CHECKING:
    from clinsuite.keeping.deleting import Deletion
    from clinsuite.store.records import StoredModel


class Keeping(Base):
    @checked
    def models(self) -> "list[StoredModel]":
        """Return the store's contestants, sorted by title."""
        from clinsuite.stores import open_for_reading

        with open_for_reading(self._settings) as store, store.snapshot():
            return store.stored_models()

    @checked
    def delete(
        self,
        *,
        models: Sequence[str] = (),
        cases: Sequence[str] = (),
        series: Sequence[int] = (),
        stale: bool = False,
        confirm: Callable[["Deletion"], object] | None = None,
    ) -> "Deletion":
        """Delete the runs that fit every filter given, and leave none of their text in the store.

        `confirm` is told what will go. Unless it returns something true, nothing does.
        """
        from clinsuite.keeping.deleting import Filters, delete_runs

        filters = Filters(models, cases, series, stale)
        return delete_runs(self._settings, lambda: self._catalogs, filters, confirm)
