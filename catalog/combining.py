"""Combines a user's own cases with the bundled ones that a command needs."""

from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import Catalog, load_catalog
from clinsuite.catalog.selection import Selection

FIRST_OWN_SERIES = 101


class Catalogs:
    """An own series hides the bundled one of its number, and an own case the one of its id."""

    def __init__(self, root: Path | None, include: Collection[int] = ()) -> None:
        self._root, self._include = root, include

    def covering(self, selection: Selection | None = None, also: Iterable[str] = ()) -> Catalog:
        """Return the own and the included cases, with each bundled series that is needed.

        A series is needed if the selection names it or one of its cases, or if it has a case
        whose id is in `also`.
        """
        own, selection = self._own, selection or Selection()
        numbers = {*self._include, *selection.series} - own.series.keys()
        own_ids = {id.casefold() for id in own.cases}
        named = [id for id in selection.cases if id.casefold() not in own_ids]
        ids = {id.casefold() for id in (*named, *also)} - own_ids
        if not (numbers or ids) or own is self._bundled:
            return own
        bundled = self._bundled
        if unknown := sorted(set(self._include) - own.series.keys() - bundled.series.keys()):
            raise InputError(f"`include` in suite.toml names {unknown[0]}, no bundled series.")
        everything = self.everything()
        for id in named:
            if (case := self.case(id)).id not in everything.cases:
                raise InputError(
                    f"{case.id} is in the bundled series {case.series}, which your own series "
                    f"{case.series} hides. Give yours a number from {FIRST_OWN_SERIES}."
                )
        if selection.series:
            everything.select(Selection(selection.series))  # names all series if one is unknown
        numbers |= {case.series for case in bundled.cases.values() if case.id.casefold() in ids}
        return _joined(own, bundled, numbers)

    def everything(self) -> Catalog:
        """Return the own cases with every bundled series that they do not hide."""
        return _joined(self._own, self._bundled, self._bundled.series.keys())

    def case(self, id: str) -> Case:
        """Return the own or bundled case with this id, also one of a hidden series."""
        if id.casefold() in map(str.casefold, self._own.cases):
            return self._own.case(id)
        return Catalog(self._bundled.cases | self._own.cases).case(id)

    @cached_property
    def _own(self) -> Catalog:
        if self._root is None:
            return Catalog({}) if self._include else self._bundled
        return self._bundled if self._root.resolve() == BUNDLED else load_catalog(self._root)

    @cached_property
    def _bundled(self) -> Catalog:
        return load_catalog()


def _joined(own: Catalog, bundled: Catalog, numbers: Collection[int]) -> Catalog:
    taken = {id.casefold() for id in own.cases}
    added = [
        case
        for case in bundled.cases.values()
        if case.series in numbers
        and case.series not in own.series
        and case.id.casefold() not in taken
    ]
    cases = sorted([*own.cases.values(), *added], key=lambda case: (case.series, case.id))
    return Catalog(
        {case.id: case for case in cases},
        {case.series: bundled.series[case.series] for case in added} | own.series,
        {case.id: bundled.paths[case.id] for case in added} | own.paths,
    )
