"""`suite report`, `suite compare` and `suite export`."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from clinsuite.catalog.errors import InputError
from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, print_table, say

if TYPE_CHECKING:
    from clinsuite.catalog.loader import Catalog
    from clinsuite.runners.store import Store
    from clinsuite.settings import Settings

commands = typer.Typer()

_FORMAT_OF_SUFFIX = {".csv": "csv", ".xml": "junit"}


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
    from clinsuite.reporting import write_report

    with _opened(config, catalog, store, out) as (settings, cases, results):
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

    from clinsuite import reporting
    from clinsuite.catalog.loader import Selection
    from clinsuite.reports.comparison import changed_table, sentences
    from clinsuite.reports.wording import Words

    selection = Selection(series or (), case or (), category or (), language or ())
    with _opened(config, catalog, store) as (_, cases, results):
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
            "--format", metavar="jsonl|csv|junit", help="Default: by the file's suffix, or jsonl."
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
    """Print the current runs as JSON Lines, CSV or JUnit XML."""
    from clinsuite import reporting
    from clinsuite.catalog.loader import Selection
    from clinsuite.reports.export import WRITERS

    by_suffix = _FORMAT_OF_SUFFIX.get(out.suffix.lower()) if out else None
    name = (format or by_suffix or "jsonl").lower()
    if name not in WRITERS:
        raise InputError(f"Unknown export format {format!r}. Known: {', '.join(WRITERS)}.")
    if json and name != "jsonl":
        raise InputError(f"--json prints JSON Lines, not {name}. Leave one of them out.")
    selection = Selection(series or (), case or (), category or (), language or ())
    with _opened(config, catalog, store) as (settings, cases, results), results.snapshot():
        if out and out.exists() and settings.store.exists() and out.samefile(settings.store):
            raise InputError(f"{out} is the results store. Name another file with --out.")
        records = reporting.export(cases.select(selection), results, model or (), lang)
        if not results.contestants():
            note(f"{settings.store} has no results.")
        # Without a BOM, Excel misreads umlauts and Chinese.
        with _text_to(out, "utf-8-sig" if name == "csv" else "utf-8") as stream:
            WRITERS[name](records, stream)


@contextmanager
def _opened(
    config: Path | None, catalog: Path | None, store: Path | None, out: Path | None = None
) -> Iterator[tuple["Settings", "Catalog", "Store"]]:
    from clinsuite.catalog.loader import load_catalog
    from clinsuite.runners.store import Store
    from clinsuite.settings import load_settings

    settings = load_settings(config, catalog=catalog, store=store, out=out)
    cases = load_catalog(settings.catalog)
    with Store.open(settings.store, create=False) as results:
        yield settings, cases, results


@contextmanager
def _text_to(path: Path | None, file_encoding: str) -> Iterator[TextIO]:
    if path is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding=file_encoding, newline="") as stream:
            yield stream
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
