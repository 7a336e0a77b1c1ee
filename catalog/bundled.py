"""Loads the bundled catalogue one series at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from clinsuite.catalog.listing import BUNDLED, Listing, list_files, series_number
from clinsuite.catalog.loader import Catalog, load_catalog, merged
from clinsuite.catalog.selection import Selection
from clinsuite.catalog.series_cache import SeriesCache

FIRST_OWN_SERIES = 101


class Bundled:
    """A bundled case has its file's name and its folder's series, so neither needs reading.

    In a checkout, the folder may hold a user's cases too. It is then read as a whole.
    """

    def __init__(self, root: Path = BUNDLED) -> None:
        self._root = root
        self._loaded: dict[int, Catalog] = {}
        self._cache = SeriesCache(root)

    @cached_property
    def numbers(self) -> set[int]:
        return set(self._listings or self._whole.series)

    @cached_property
    def series_by_id(self) -> dict[str, int]:
        """Return the series of each case, by its id in folded letter case."""
        if not self._listings:
            return {id.casefold(): case.series for id, case in self._whole.cases.items()}
        return {p.stem.casefold(): n for n, own in self._listings.items() for p in own.cases}

    def series_of(self, ids: Iterable[str]) -> set[int]:
        return {self.series_by_id[id] for id in map(str.casefold, ids) if id in self.series_by_id}

    def catalog(self, numbers: Collection[int] | None = None) -> Catalog:
        """Return these series, as far as they exist, or all."""
        wanted = sorted(self.numbers if numbers is None else self.numbers & set(numbers))
        return merged(map(self._series, wanted))

    def needed(self, selection: Selection, also: Iterable[str] = ()) -> set[int]:
        """Return the series that the selection names or has these ids in, or else all."""
        ids = {id.casefold() for id in (*selection.cases, *also)}
        # An unknown id may be misspelt, or belong to a case that now has another.
        if ids <= self.series_by_id.keys() and self.numbers.issuperset(selection.series):
            return {*selection.series, *self.series_of(ids)} or self.numbers
        return self.numbers

    def part_for(self, selection: Selection) -> Listing | None:
        """Return the files of the needed series, or None if all must be read."""
        if not self._listings:
            return None
        parts = [self._listings[number] for number in self.needed(selection)]
        return Listing(
            [path for part in parts for path in part.cases],
            [path for part in parts for path in part.lone_texts],
        )

    def _series(self, number: int) -> Catalog:
        if not self._listings:
            return self._whole.only(lambda case: case.series == number)
        if number not in self._loaded:
            listing = self._listings[number]
            self._loaded[number] = self._cache.kept(
                number, lambda: load_catalog(self._root, listing)
            )
        return self._loaded[number]

    @cached_property
    def _whole(self) -> Catalog:
        return load_catalog(self._root)

    @cached_property
    def _listings(self) -> dict[int, Listing]:
        """Return the files of each series, or nothing if the folder is not as it was released."""
        whole = list_files(self._root)
        if whole.broken_links or whole.linked_folders:
            return {}
        if len({path.stem.casefold() for path in whole.cases}) < len(whole.cases):
            return {}
        listings: dict[int, Listing] = defaultdict(Listing)
        for path in whole.cases:
            listings[_number(path)].cases.append(path)
        for path in whole.lone_texts:
            listings[_number(path)].lone_texts.append(path)
        is_released = all(n < FIRST_OWN_SERIES and own.cases for n, own in listings.items())
        return dict(listings) if is_released else {}


def _number(path: Path) -> int:
    return int(series_number(path.parent) or FIRST_OWN_SERIES)
