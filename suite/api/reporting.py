"""Gives `Suite` the methods that read stored results. None of them calls a model."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BufferedIOBase, RawIOBase
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, cast

from clinsuite.api.base import ALL, Base, path_or_none
from clinsuite.catalog.arguments import checked
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.selection import Selection

if TYPE_CHECKING:
    from clinsuite.catalog.loader import Catalog
    from clinsuite.reporting.results import Comparison
    from clinsuite.reports.acceptance import Acceptance
    from clinsuite.reports.filters import Filter
    from clinsuite.store.reader import StoreReader


class WrittenReport(NamedTuple):
    """Names a report's overview page, and counts the runs that the report shows."""

    path: Path
    runs: int


class Reporting(Base):
    @checked
    def report(
        self,
        selection: Selection = ALL,
        *,
        models: Sequence[str] = (),
        lang: str | None = None,
        format: str = "md",
    ) -> Path:
        """Write the report's pages, and return the overview's path."""
        return self.write_report(selection, models=models, lang=lang, format=format).path

    @checked
    def write_report(
        self,
        selection: Selection = ALL,
        *,
        models: Sequence[str] = (),
        lang: str | None = None,
        format: str = "md",
    ) -> WrittenReport:
        """Write the report's pages, and return the overview's path and the number of runs.

        A filtered report goes to the folder `filtered` inside the usual one, unless `out=` names
        a folder that holds no full report.
        """
        from clinsuite.reports.folder import FILTERED_FOLDER, keep_report
        from clinsuite.reports.site import write_report

        settings, lang = self._settings, self._report_lang(lang)
        out = settings.out
        with self._to_report(selection, models) as (catalog, store, only):
            if only.is_set and self._given["out"] is None:
                out /= FILTERED_FOLDER
            keep_report(store, out)
            report = write_report(
                catalog, store, out, lang, format, settings.acceptance, only, settings.letterhead
            )
        return WrittenReport(report.path, report.runs)

    @checked
    def write_summary(
        self,
        file: str | Path,
        selection: Selection = ALL,
        *,
        models: Sequence[str] = (),
        lang: str | None = None,
    ) -> WrittenReport:
        """Write the report's first page as one `.html` or `.md` file that can be forwarded.

        It holds no link, and no text of any case, prompt or answer.
        """
        from clinsuite.reports.summary_file import write_summary

        settings, path, lang = self._settings, Path(file), self._report_lang(lang)
        with self._to_report(selection, models) as (catalog, store, only):
            runs = write_summary(
                catalog, store, path, lang, settings.acceptance, only, settings.letterhead
            )
        return WrittenReport(path, runs)

    @contextmanager
    def _to_report(
        self, selection: Selection, models: Sequence[str]
    ) -> "Iterator[tuple[Catalog, StoreReader, Filter]]":
        from clinsuite.reports.acceptance import check_requirements
        from clinsuite.reports.comparison import contestants_named
        from clinsuite.reports.filters import Filter
        from clinsuite.stores import catalog_to_report, open_for_reading

        if selection == ALL:
            catalog = catalog_to_report(self._settings, self._catalogs)
        else:
            catalog = self._with_runs(selection)
        check_requirements(self._settings.acceptance, self._catalogs)
        with open_for_reading(self._settings, catalog) as store:
            named = [c for name in models for c in contestants_named(name, store.contestants())]
            yield catalog, store, Filter(selection, list({c.slug: c for c in named}.values()))

    @checked
    def acceptance(self, *, models: Sequence[str] = ()) -> "list[Acceptance]":
        """Return the report's verdicts on the stored answers, whatever their age."""
        from clinsuite.reporting.results import acceptance
        from clinsuite.reports.acceptance import check_requirements
        from clinsuite.stores import open_for_reading

        catalog, required = self._with_runs(), self._settings.acceptance
        check_requirements(required, self._catalogs)
        with open_for_reading(self._settings, catalog) as store, store.snapshot():
            return acceptance(list(catalog.cases.values()), store, required, models)

    @checked
    def compare(
        self,
        a: str,
        b: str,
        selection: Selection = ALL,
        *,
        lang: str | None = None,
        detect: float | str | None = None,
        trust_judge: bool = False,
    ) -> "list[Comparison]":
        """Compare two models on the cases that both have, with one result for each kind.

        `detect` is the difference for which `cases_needed` is given, as 0.1 or "10%".
        Without `trust_judge`, it is one of the `shortfalls` that a model judged itself.
        """
        from clinsuite.reporting.results import compare
        from clinsuite.stores import open_for_reading

        catalog = self._with_runs(selection)
        with open_for_reading(self._settings, catalog) as store:
            cases, lang = catalog.select(selection), self._report_lang(lang)
            return compare(cases, store, a, b, lang, detect, trust_judge)

    @checked
    def export(
        self, selection: Selection = ALL, *, models: Sequence[str] = (), lang: str | None = None
    ) -> Iterator[dict[str, object]]:
        """Yield each current run as a dict, with the keys of `suite export`."""
        from clinsuite.reporting.results import export
        from clinsuite.stores import open_for_reading

        catalog = self._with_runs(selection)
        with open_for_reading(self._settings, catalog) as store, store.snapshot():
            yield from export(catalog.select(selection), store, models, self._report_lang(lang))

    @checked
    def write_export(
        self,
        file: Path | str | BufferedIOBase | RawIOBase,
        selection: Selection = ALL,
        *,
        format: str | None = None,
        models: Sequence[str] = (),
        lang: str | None = None,
    ) -> None:
        """Write the current runs to a file or a binary stream, as jsonl, csv, junit or xlsx."""
        from clinsuite.catalog.output_files import is_part_of_store
        from clinsuite.reporting.results import export
        from clinsuite.reports.export import WRITERS
        from clinsuite.reports.export_file import write_export
        from clinsuite.reports.phrases import phrase
        from clinsuite.stores import open_for_reading

        path = Path(file) if isinstance(file, Path | str) else None
        format, lang = self.export_format(path, format), self._report_lang(lang)
        catalog = self._with_runs(selection)
        with open_for_reading(self._settings, catalog) as store, store.snapshot():
            if path and is_part_of_store(path, self.store):
                raise InputError(f"{path} is the results store. Name another file with --out.")
            records = export(catalog.select(selection), store, models, lang, format == "junit")
            if not store.contestants():
                logging.getLogger("clinsuite").warning(
                    phrase("report.no_runs_in", store=self.store)
                )
            if path:
                write_export(path, records, format)
            else:
                WRITERS[format](records, cast(BinaryIO, file))

    @staticmethod
    @checked
    def export_format(file: Path | str | None, format: str | None = None) -> str:
        """Return the format that `write_export` takes: this one, the suffix's, or else jsonl."""
        from clinsuite.reporting.formats import export_format

        return export_format(path_or_none(file), format)

    @checked
    def salvage(self, file: Path | str) -> int:
        """Copy what can be read of a damaged store into a new one, and count its replies."""
        from clinsuite.store.salvage import salvage
        from clinsuite.store.store import Store

        salvage(self.store, Path(file))
        with Store.open(Path(file)) as store:
            return store.calls.count()
