"""Says which cases of a catalogue are meant."""

from collections.abc import Sequence
from dataclasses import dataclass

from clinsuite.catalog.arguments import checked
from clinsuite.catalog.errors import InputError


@dataclass(frozen=True, init=False)
class Selection:
    """Selects the cases that fit every filter that is set, by any one of its values.

    A filter takes one value or several. `limit` keeps the first cases that fit.
    """

    series: tuple[int, ...]
    cases: tuple[str, ...]
    categories: tuple[str, ...]
    languages: tuple[str, ...]
    limit: int | None

    @checked
    def __init__(
        self,
        series: Sequence[int] | int | None = (),
        cases: Sequence[str] | str | None = (),
        categories: Sequence[str] | str | None = (),
        languages: Sequence[str] | str | None = (),
        limit: int | None = None,
    ) -> None:
        if limit is not None and limit < 1:
            raise InputError(f"`limit` takes a whole number from 1, not {limit}.")
        vars(self).update(
            series=series, cases=cases, categories=categories, languages=languages, limit=limit
        )
