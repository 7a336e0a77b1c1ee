"""Gives `Suite` the methods that overrule judges and measure them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from clinsuite.api.base import ALL, Base, path_or_none
from clinsuite.catalog.arguments import checked
from clinsuite.catalog.selection import Selection

if TYPE_CHECKING:
    from clinsuite.judges.calibration import Calibration


class ReviewSheet(NamedTuple):
    """Counts the runs in a sheet, and those at its top whose override is suspended."""

    runs: int
    suspended: int


class Reviewing(Base):
    @checked
    def export_review(
        self, file: Path | str, selection: Selection = ALL, *, models: Sequence[str] = ()
    ) -> ReviewSheet:
        """Write the labelled runs to a new CSV or xlsx file, for a person to overrule."""
        from clinsuite.reviewing.sheets import write_sheet
        from clinsuite.stores import open_for_reading

        catalog = self._with_runs(selection)
        cases = catalog.select(selection)
        with open_for_reading(self._settings, catalog) as store:
            runs = write_sheet(Path(file), cases, store, models)
        return ReviewSheet(len(runs), sum(run.suspended is not None for run in runs))

    @checked
    def import_review(self, file: Path | str, *, encoding: str | None = None) -> int:
        """Store a sheet's new labels as overrides, all or none, and return how many changed."""
        from clinsuite.reviewing.sheets import read_sheet
        from clinsuite.store.store import Store
        from clinsuite.stores import open_for_reading

        catalog = self._with_runs()
        open_for_reading(self._settings, catalog).close()
        with Store.open(self.store) as store:
            return read_sheet(Path(file), catalog, store, encoding)

    @checked
    def calibrate(
        self,
        judges: Sequence[str] = (),
        selection: Selection = ALL,
        *,
        file: Path | str | None = None,
        encoding: str | None = None,
        overrides: bool = False,
        max_cost: float | None = None,
    ) -> "list[Calibration]":
        """Measure each judge against labelled answers, and with several judges, their panel."""
        from clinsuite.reviewing.calibrating import calibrate_judges, labelled_answers

        # A file's rows may name any case.
        catalog = self._catalogs.everything() if file else self._with_runs(selection)
        items = labelled_answers(
            catalog, selection, self._settings, path_or_none(file), overrides, encoding
        )
        return calibrate_judges(items, self._settings, judges, max_cost)
