"""Combines a user's own cases with the bundled ones that a command needs."""

from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from clinsuite.catalog.bundled import FIRST_OWN_SERIES, Bundled
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import Catalog, load_catalog, merged, unknown
from clinsuite.catalog.selection import Selection


class Catalogs:
    """An own series hides the bundled one of its number, and an own case the one of its id."""

    def __init__(self, root: Path | None, include: Collection[int] = ()) -> None:
        self._is_bundled = root.resolve() == BUNDLED if root else not include
        self._root, self._include = root, include
        self._bundled = Bundled()

    def covering(self, selection: Selection | None = None, also: Iterable[str] = ()) -> Catalog:
        """Return the own and the included cases, with each bundled series that is needed.

        A series is needed if the selection names it or one of its cases, or if it has a case
        whose id is in `also`. Without own cases, a selection that names neither needs all.
        """
        own, bundled, selection = self._own, self._bundled, selection or Selection()
        if self._is_bundled:
            is_named = selection.series or selection.cases
            return bundled.catalog(bundled.needed(selection, also) if is_named else None)
        numbers = {*self._include, *selection.series} - own.series.keys()
        named = [id for id in selection.cases if not own.has(id)]
        ids = [*named, *(id for id in also if not own.has(id))]
        if not (numbers or ids):
            return own
        if missing := sorted(set(self._include) - own.series.keys() - bundled.numbers):
            raise InputError(f"`include` in suite.toml names {missing[0]}, no bundled series.")
        for id in named:
            if (case := self.case(id)).series in own.series:
                raise InputError(
                    f"{case.id} is in the bundled series {case.series}, which your own series "
                    f"{case.series} hides. Give yours a number from {FIRST_OWN_SERIES}."
                )
        known = bundled.numbers | own.series.keys()
        if missing := sorted(set(selection.series) - known):
            raise unknown("series", str(missing[0]), list(map(str, known)))
        return self._with(numbers | bundled.series_of(ids))

    def reported(self, ids: Collection[str]) -> Catalog:
        """Return the own cases, and each bundled series that has a case with one of these ids."""
        if self._is_bundled:
            return self._bundled.catalog(self._bundled.needed(Selection(), ids))
        return self.covering(also=ids)

    def everything(self) -> Catalog:
        """Return the own cases with every bundled series that they do not hide."""
        return self._with(self._bundled.numbers)

    def case(self, id: str) -> Case:
        """Return the own or bundled case with this id, also one of a hidden series."""
        if self._own.has(id):
            return self._own.case(id)
        if numbers := self._bundled.series_of([id]):
            return self._bundled.catalog(numbers).case(id)
        return Catalog(self._bundled.catalog().cases | self._own.cases).case(id)

    @cached_property
    def _own(self) -> Catalog:
        return Catalog({}) if self._is_bundled or not self._root else load_catalog(self._root)

    def _with(self, numbers: Collection[int]) -> Catalog:
        own = self._own
        added = self._bundled.catalog(set(numbers) - own.series.keys())
        return merged([added.only(lambda case: not own.has(case.id)), own])
