"""`suite report`, `suite compare` and `suite export`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clinsuite.catalog.errors import InputError
from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, print_table, say, standard_output

if TYPE_CHECKING:
    from clinsuite.catalog.loader import Catalog
    from clinsuite.catalog.selection import Selection
    from clinsuite.settings import Settings
    from clinsuite.store.store import Store

commands = typer.Typer()

_FORMAT_OF_SUFFIX = {".csv": "csv", ".xml": "junit", ".xlsx": "xlsx"}


@commands.command()
def report(
    lang: options.Lang = "de",
    format: options.Format = "md",
    out: options.OutDir = None,
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Write the report's pages from the store. Calls no model."""
    from clinsuite.reporting.results import write_report
    from clinsuite.reports.folder import keep_report

    with _opened(config, catalog, store, out=out) as (settings, cases, results):
        keep_report(results, settings.out)
        written = write_report(cases, results, settings.out, lang, format)
    if not written.runs:
        note(f"{settings.store} has no current results, so the report shows only the cases.")
    if json:
        print_json({"path": str(written.path), "runs": written.runs})
    else:
        say(f"Report: {written.path}")


@commands.command()
def compare(
    a: Annotated[str, typer.Argument(metavar="A", help="A model, as the report names it.")],
    b: Annotated[str, typer.Argument(metavar="B", help="The model to compare it with.")],
    series: options.Series = None,
    case: options.Cases = None,
    category: options.Categories = None,
    language: options.Languages = None,
    lang: options.Lang = "de",
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Compare two models on the cases that both have. Exit 1 where there is no finding yet."""
    from dataclasses import asdict

    from clinsuite.catalog.selection import Selection
    from clinsuite.reporting import results as reporting
    from clinsuite.reports.comparison import changed_table, sentences
    from clinsuite.reports.wording import Words

    selection = Selection(series or (), case or (), category or (), language or ())
    with _opened(config, catalog, store, selection) as (_, cases, results):
        comparisons = reporting.compare(cases.select(selection), results, a, b, lang)
    words = Words(lang)
    for comparison in comparisons:
        if json:
            print_json(asdict(comparison))
            continue
        say("\n".join(sentences(comparison, words)) + "\n")
        if comparison.changed:
            print_table(*changed_table(comparison, words), title=words("statistics.changed_cases"))
    if any(comparison.difference is None for comparison in comparisons):
        raise typer.Exit(1)


@commands.command()
def export(
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="jsonl|csv|junit|xlsx",
            help="Default: by the file's suffix, or jsonl.",
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help="Default: standard output.")
    ] = None,
    model: Annotated[
        list[str] | None, typer.Option("--model", metavar="NAME", help="Repeatable.")
    ] = None,
    series: options.Series = None,
    case: options.Cases = None,
    category: options.Categories = None,
    language: options.Languages = None,
    lang: options.Lang = "de",
    catalog: options.CatalogDir = None,
    store: options.StoreFile = None,
    config: options.ConfigFile = None,
    json: options.Json = False,
) -> None:
    """Write the current runs as JSON Lines, CSV, JUnit XML or a workbook."""
    from clinsuite.catalog.output_files import is_part_of_store
    from clinsuite.catalog.selection import Selection
    from clinsuite.reporting import results as reporting
    from clinsuite.reports.export import WRITERS
    from clinsuite.reports.export_file import write_export

    by_suffix = _FORMAT_OF_SUFFIX.get(out.suffix.lower()) if out else None
    name = (format or by_suffix or "jsonl").lower()
    if name not in WRITERS:
        raise InputError(f"Unknown export format {format!r}. Known: {', '.join(WRITERS)}.")
    if name == "xlsx" and not out:
        raise InputError("A workbook needs a file: --out runs.xlsx.")
    if by_suffix == "xlsx" and name != "xlsx":
        raise InputError(f"{out} names a workbook, not {name}. Name another file with --out.")
    if out and out.suffix.lower() in {".xls", ".xlsm", ".ods"}:
        raise InputError(f"{out}: the only kind of workbook written is .xlsx.")
    if json and name != "jsonl":
        raise InputError(f"--json prints JSON Lines, not {name}. Leave one of them out.")
    selection = Selection(series or (), case or (), category or (), language or ())
    opened = _opened(config, catalog, store, selection)
    with opened as (settings, cases, results), results.snapshot():
        if out and is_part_of_store(out, settings.store):
            raise InputError(f"{out} is the results store. Name another file with --out.")
        selected = cases.select(selection)
        records = reporting.export(selected, results, model or (), lang, name == "junit")
        if not results.contestants():
            note(f"{settings.store} has no results.")
        if out:
            write_export(out, records, name)
        else:
            with standard_output() as stream:
                WRITERS[name](records, stream)


@contextmanager
def _opened(
    config: Path | None,
    catalog: Path | None,
    store: Path | None,
    selection: "Selection | None" = None,
    out: Path | None = None,
) -> Iterator[tuple["Settings", "Catalog", "Store"]]:
    from clinsuite.settings import load_settings
    from clinsuite.stores import catalog_with_runs, open_for_reading

    settings = load_settings(config, catalog=catalog, store=store, out=out)
    cases = catalog_with_runs(settings, selection)
    with open_for_reading(settings, cases) as results:
        yield settings, cases, results
