"""Declares `suite report`, `suite compare` and `suite export`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from clinsuite import InputError
from clinsuite.cli import options
from clinsuite.cli.output import note, print_json, print_table, say, standard_output

commands = typer.Typer()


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
    from clinsuite import Suite

    suite = Suite(config, catalog=catalog, store=store, out=out)
    written = suite.write_report(lang=lang, format=format)
    if not written.runs:
        note(f"{suite.store} has no current results, so the report shows only the cases.")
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

    from clinsuite import Selection, Suite

    suite = Suite(config, catalog=catalog, store=store)
    comparisons = suite.compare(a, b, Selection(series, case, category, language), lang=lang)
    for comparison in comparisons:
        if json:
            print_json(asdict(comparison))
            continue
        say(comparison.text(lang) + "\n")
        if comparison.changed:
            print_table(*comparison.table(lang))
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
    from clinsuite import Selection, Suite

    name = Suite.export_format(out, format)
    if json and name != "jsonl":
        raise InputError(f"--json prints JSON Lines, not {name}. Leave one of them out.")
    suite = Suite(config, catalog=catalog, store=store)
    selection = Selection(series, case, category, language)
    with nullcontext(out) if out else standard_output() as file:
        suite.write_export(file, selection, format=name, models=model or (), lang=lang)
