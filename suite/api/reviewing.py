"""Gives `Suite` the methods that overrule judges and measure them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from clinsuite.api.base import ALL, Base, path_or_none
from clinsuite.catalog.arguments import checked
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.selection import Selection

if TYPE_CHECKING:
    from clinsuite.judges.calibration import Calibration
    from clinsuite.reviewing.agreement import ReviewStatus


class ReviewSheet(NamedTuple):
    """Counts the runs in a sheet, and those at its top whose override is suspended."""

    runs: int
    suspended: int


class Reviewing(Base):
    @checked
    def export_review(
        self,
        file: Path | str,
        selection: Selection = ALL,
        *,
        models: Sequence[str] = (),
        blind: bool = False,
        reviewer: str = "",
        disagreements: bool = False,
        lang: str | None = None,
    ) -> ReviewSheet:
        """Write the labelled runs to a new CSV or xlsx file, or with `blind` the sample."""
        from clinsuite.reports.wording import Words
        from clinsuite.reviewing.blind_sheets import write_blind_sheet
        from clinsuite.reviewing.sheets import write_sheet
        from clinsuite.stores import open_for_reading

        if Path(file).exists():
            raise InputError(f"{file} exists, and may hold edits. Name another file.")
        if blind and (models or disagreements or selection != ALL):
            raise InputError(
                "A blind sheet holds the sample that all reviewers share. "
                "Choose its cases and models with `suite review sample`."
            )
        if reviewer and not blind:
            raise InputError("--reviewer is for a blind sheet. Add --blind.")
        catalog = self._with_runs(selection)
        cases = catalog.select(selection)
        with open_for_reading(self._settings, catalog) as store:
            if blind:
                words = Words(self._report_lang(lang))
                return ReviewSheet(
                    write_blind_sheet(Path(file), catalog, store, words, reviewer), 0
                )
            worded = Words(lang) if lang else None
            runs = write_sheet(Path(file), cases, store, models, worded, disagreements)
        return ReviewSheet(len(runs), sum(run.suspended is not None for run in runs))

    @checked
    def import_review(
        self,
        file: Path | str,
        *,
        encoding: str | None = None,
        reviewer: str = "",
        settle: bool = False,
    ) -> int:
        """Store a sheet's labels, all or none, and return how many changed."""
        from clinsuite.reviewing.sheets import read_sheet
        from clinsuite.store.store import Store
        from clinsuite.stores import open_for_reading

        catalog = self._with_runs()
        open_for_reading(self._settings, catalog).close()
        with Store.open(self.store) as store:
            return read_sheet(Path(file), catalog, store, encoding, reviewer.strip(), settle)

    @checked
    def sample_review(
        self,
        selection: Selection = ALL,
        *,
        models: Sequence[str] = (),
        size: int = 50,
        seed: int = 0,
    ) -> int:
        """Draw the reviewers' sample or enlarge it, and return how many answers it has."""
        from clinsuite.reviewing.sampling import fill_sample
        from clinsuite.stores import open_for_reading

        cases, catalog = self._with_runs(selection).select(selection), self._with_runs()
        with open_for_reading(self._settings, catalog) as store:
            if not (count := fill_sample(catalog, store, cases, models, size, seed)):
                raise InputError(f"{store.path} holds no labelled run of these cases and models.")
        return count

    @checked
    def review_status(self) -> "ReviewStatus":
        """Return how far each reviewer is, and how well they agree with others and the grades."""
        from clinsuite.reviewing.agreement import status_of
        from clinsuite.stores import open_for_reading

        catalog = self._with_runs()
        with open_for_reading(self._settings, catalog) as store, store.snapshot():
            return status_of(catalog, store)

    @checked
    def calibrate(
        self,
        judges: Sequence[str] = (),
        selection: Selection = ALL,
        *,
        file: Path | str | None = None,
        encoding: str | None = None,
        overrides: bool = False,
        reviews: bool = False,
        max_cost: float | None = None,
    ) -> "list[Calibration]":
        """Measure each judge against labelled answers, and with several judges, their panel."""
        from clinsuite.reviewing.calibrating import calibrate_judges, labelled_answers

        # A file's rows may name any case.
        catalog = self._catalogs.everything() if file else self._with_runs(selection)
        items = labelled_answers(
            catalog, selection, self._settings, path_or_none(file), overrides, encoding, reviews
        )
        return calibrate_judges(items, self._settings, judges, max_cost)
